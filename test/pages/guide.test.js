import assert from 'node:assert/strict';
import { after, before, describe, it, test } from 'node:test';
import { ENGLISH } from '../../dist/lib/words/english/all.js';
import { launchChromium, newTab } from '../support/chromium.js';
import { serve } from '../support/server.js';

let site, browser, page;

const textOf = (selector) =>
  page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' '));

const MOVES = '[data-table="moves"] tbody';

const textbox = (name) => page.$(`.calculator ::-p-aria([name="${name}"][role="textbox"])`);

async function press(name) {
  await (await page.$(`.calculator ::-p-aria([name="${name}"][role="button"])`)).click();
}

async function fill(name, text) {
  await (await textbox(name)).click({ count: 3 });
  await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
}

async function enter(mine, theirs, turnPoints, dice) {
  await fill('Your score', mine);
  await fill('Their score', theirs);
  await fill('Turn points', turnPoints);
  await press('Clear dice');
  for (const face of dice) await press(`Add a ${face}`);
}

const rollShown = () =>
  page.$$eval('.roll button', (dice) => dice.map((die) => Number(die.ariaLabel.at(-1))));

function untilSaid(text) {
  const says = (wanted) =>
    document.querySelector('.calculator').innerText.replace(/\s+/g, ' ').includes(wanted);
  return page.waitForFunction(says, {}, text);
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
  assert.match(
    await textOf('article'),
    /brings 600 points.*first wins 53\.2%.*9,950 and win 59\.5%/,
  );

  const written = await page.evaluate(async () => {
    const source = await (await fetch(location.href)).text();
    return new DOMParser().parseFromString(source, 'text/html').querySelector('article')
      .textContent;
  });
  assert.doesNotMatch(written, /\d/);
});

test('the guide calls each set of rules what the board calls it', async () => {
  const titles = Object.keys(ENGLISH)
    .filter((key) => /^preset[A-Z]/.test(key))
    .map((key) => ENGLISH[key]);
  const textsOf = (selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
  const listed = await textsOf('[data-table=variants] tbody th');
  assert.equal(listed.length, 9);
  const named = [...listed, ...(await textsOf('.calculator option'))];
  assert.deepEqual(
    named.filter((title) => !titles.includes(title)),
    [],
  );
  assert.doesNotMatch(await textOf('article'), /[a-z][A-Z]|\bseed\b/);
});

describe('the calculator', () => {
  it('ranks every move for dice that are tapped in', async () => {
    await enter('9.500', ' 9350', '350', [1, 3]);
    await untilSaid('Keep 1 and bank. That takes you to 9,950. You win 59.53%');
    assert.match(await textOf(MOVES), /^\s?bank 450 59\.53% best roll 450 [\d.]+% [\d.]+%$/);
    assert.equal((await page.$$(`${MOVES} ::-p-aria([name="1"][role="image"])`)).length, 2);
  });

  it('takes dice away, takes no seventh, and keeps focus among the dice', async () => {
    await enter('0', '0', '0', [2, 2, 3, 3, 4, 1, 5]);
    assert.deepEqual(await rollShown(), [2, 2, 3, 3, 4, 1]);
    await press('Take away a 1');
    await untilSaid('A turn starts with 6 dice. Tap in 1 more');
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Take away a 4');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('746');
    assert.deepEqual(await rollShown(), [2, 2, 3, 3, 4, 6]);
    await untilSaid('That roll is a farkle.');
    await press('Clear dice');
    await untilSaid('Tap in the dice that you rolled.');
  });

  it('marks a blank field, and gives no advice until it is filled in', async () => {
    await enter('0', '0', '100', [1, 2, 3, 4, 4]);
    await untilSaid('Keep 1');
    await fill('Their score', '');
    await untilSaid('Enter their score, or 0 for none.');
    const field = await page.accessibility.snapshot({ root: await textbox('Their score') });
    assert.deepEqual(
      [field.invalid, field.description],
      ['true', 'Enter their score, or 0 for none.'],
    );
    assert.equal(await textOf(MOVES), '');
  });

  it('gives the risk of a roll', async () => {
    await enter('0', '0', '0', [1, 2, 3, 3, 4, 6]);
    await untilSaid('You risk 100 on 5 dice. The chance of a farkle is 8%.');
  });

  it('shows a slim chance as a chance', async () => {
    await enter('0', '14,000', '100', [1, 2, 3, 4, 4]);
    await untilSaid('This is your last turn to beat 14,000.');
    assert.match(await textOf(MOVES), /^\s?roll 200 <0\.01% best bank 200 0\.00%/);
  });

  it('takes the old answer down while other rules load, and can go back', async () => {
    site.routes.set('/site/dist/table/simple.bin', () => {});
    await enter('0', '0', '100', [1, 2, 3, 4, 4]);
    await untilSaid('Keep 1');
    await (await page.$('::-p-aria([name="Rules"][role="combobox"])')).focus();
    await page.keyboard.press('End');
    await untilSaid('Working out the best play under the Simple rules');
    assert.deepEqual([await textOf('#verdict'), await textOf(MOVES)], ['', '']);
    assert.ok(await page.$('.calculator ::-p-aria([role="progressbar"])'));
    await page.keyboard.press('Home');
    await untilSaid('Keep 1');
  });

  it('fits 320 px, with dice of 44 px', async () => {
    await page.setViewport({ width: 320, height: 640 });
    await enter('0', '9,000', '0', [1, 1, 1, 5, 5, 5]);
    await untilSaid('Keep 1');
    const misfits = await page.$eval('.calculator', (form) =>
      [...form.querySelectorAll('*')]
        .filter((part) => {
          const { right, width, height } = part.getBoundingClientRect();
          const isSmall = part.matches('button') && width > 0 && Math.min(width, height) < 44;
          return isSmall || right > form.getBoundingClientRect().right;
        })
        .map((part) => part.outerHTML.slice(0, 60)),
    );
    assert.deepEqual(misfits, []);
  });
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
