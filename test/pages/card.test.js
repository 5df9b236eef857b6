import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from '../support/board-page.js';
import { newTab } from '../support/chromium.js';
import { button, press, until } from '../support/controls.js';

const shared = useSite();

async function pagesOf(page) {
  const pdf = await page.pdf({ format: 'letter', margin: { top: 40, bottom: 40 } });
  return Buffer.from(pdf)
    .toString('latin1')
    .match(/\/Type \/Page\b/g).length;
}

const textOf = (page, selector) =>
  page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' '));

test('Rules names no bank below the opening for a first bank, and prints the card alone on one page', async () => {
  const tab = await newTab(shared.profile);
  await tab.evaluateOnNewDocument(() => {
    window.print = () => {
      const rules = [...document.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText);
      top.printed = `<!doctype html><style>${rules.join('')}</style>${document.body.innerHTML}`;
    };
  });
  const rules = '{"preset":"boxed","target":1000,"piggyback":true,"extendSets":true}';
  const page = await shared.open(
    `<h1>Host</h1><farkle-board rules='${rules}'></farkle-board>`,
    tab,
  );
  await press(page, /^Rules/);
  await button(page, /^Strategy card/);
  assert.match(
    await textOf(page, 'farkle-board >>> dialog'),
    /First bank Bank from .* 2 44\.4% 500 300 /,
  );
  await press(page, /^Strategy card/);
  await press(page, /^Print/);
  await page.setContent(await until('printing', () => page.evaluate(() => window.printed)));
  assert.match(
    await textOf(page, 'body'),
    /^Farkle · Strategy card .*Boxed game.*What to keep.*When to bank.*When to take over.*against Expert/,
  );
  // As in a language that takes half as much room again.
  await page.$$eval('p, thead th', (all) =>
    all.forEach((one) => one.append(` ${one.innerText.slice(0, one.innerText.length / 2)}`)),
  );
  assert.deepEqual([await pagesOf(page), page.errors], [1, []]);
});

test('the guide makes the card when it is reached, and prints it on one page', async () => {
  const page = await newTab(shared.profile);
  await page.goto(`${shared.site.origin}/site/guide.html#card`);
  await page.waitForFunction(() => document.querySelector('canvas').width > 300);
  await page.select('::-p-aria([name="Card for"][role="combobox"])', 'greed');
  await page.evaluate(() => (window.print = () => {}));
  await press(page, /^Print the card/);
  assert.match(await textOf(page, '.strategy-card'), /Rules: Greed.*First bank/);
  assert.deepEqual([await pagesOf(page), page.errors], [1, []]);
});
