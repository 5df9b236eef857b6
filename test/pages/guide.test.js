import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launchChromium, newTab } from '../support/chromium.js';
import { serve } from '../support/server.js';

let site, browser, page;

const textOf = (selector) =>
  page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' '));

async function fill(name, text) {
  await (await page.$(`::-p-aria([name="${name}"][role="textbox"])`)).click({ count: 3 });
  await page.keyboard.type(text);
}

function untilVerdict(text) {
  return page.waitForFunction(
    (wanted) => document.querySelector('#verdict').textContent.includes(wanted),
    {},
    text,
  );
}

before(async () => {
  [site, browser] = await Promise.all([serve(), launchChromium()]);
  page = await newTab(browser);
  await page.goto(`${site.origin}/site/guide.html`);
  await page.waitForFunction(() => document.querySelector('canvas').width > 300, {
    timeout: 120_000,
  });
});

after(async () => {
  await browser.close();
  site.close();
});

test('every figure and table of the guide is filled in, and none is written into its text', async () => {
  const empty = await page.$$eval('[data-figure], [data-table]', (places) =>
    places.filter((place) => !place.textContent).map((place) => place.outerHTML),
  );
  assert.deepEqual([empty, page.errors, await textOf('#failure')], [[], [], '']);
  assert.match(await textOf('article'), /brings 600 points.*first wins 53\.2%.*9,950, wins 59\.5%/);

  const written = await page.evaluate(async () => {
    const source = await (await fetch(location.href)).text();
    return new DOMParser().parseFromString(source, 'text/html').querySelector('article')
      .textContent;
  });
  assert.doesNotMatch(written, /\d/);
});

test('the calculator ranks every move, and says what is wrong with a position', async () => {
  for (const [name, text] of Object.entries({
    'Your score': '9,500',
    'Their score': ' 9350',
    'Turn points': '350',
    'The roll': '1,1 346',
  })) {
    await fill(name, text);
  }
  await untilVerdict('Keep 1 and bank.');
  assert.match(
    await textOf('[data-table="moves"] tbody'),
    /^Keep 1 and bank 450 59\.53% best( Keep [^K]+){3}$/,
  );
  await fill('The roll', '2 3');
  await untilVerdict('farkle');
  await fill('Their score', '125');
  await untilVerdict('Their score must be a multiple of 50');
});

test('axe finds nothing on the guide, in light or dark', async () => {
  await page.addScriptTag({ url: '/node_modules/axe-core/axe.min.js' });
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
});
