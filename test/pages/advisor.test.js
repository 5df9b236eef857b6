/** The advisor on a phone: from the dice that one owns to the end of a game. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseCup } from '../../dist/dice.min.js';
import { bestMove, WILD } from '../../dist/engine.min.js';
import { press, until, untilShown, untilThere, useSite } from '../support/board-page.js';
import { brokenWords } from '../support/broken-words.js';
import { newTab } from '../support/chromium.js';
import { sample } from '../support/extent.js';
import { CATALOGUES } from '../support/languages.js';

const shared = useSite();

async function open(viewport = { width: 360, height: 640 }) {
  const page = await newTab(shared.profile);
  await page.setViewport(viewport);
  await page.goto(`${shared.site.origin}/site/advisor.html`);
  await until(page, () => (window.board = document.querySelector('farkle-advisor')).shadowRoot);
  return page;
}

async function startWith(page, ...dice) {
  for (const die of dice) await press(page, new RegExp(`^${die}`), 'checkbox');
  await press(page, /^Find my best/);
  await press(page, /^Start the game/);
  await untilShown(page, 'Win ');
}

async function tap(page, kind, ...faces) {
  for (const face of faces) await press(page, new RegExp(`^${face} \\(${kind}`));
}

const scoresOn = (page) =>
  page.$$eval('farkle-advisor >>> .scores b', (all) => all.map(({ textContent }) => textContent));

test('it finds the best dice, follows a game at one tap a die, and forgets nothing', async () => {
  let page = await open();
  await press(page, /^Odd die/, 'checkbox');
  await press(page, /^One more: Odd die/);
  await press(page, /^Devil/, 'checkbox');
  await press(page, /^Find my best/);
  await untilShown(page, "Devil's head die, Odd die ×2, Fair die ×3");
  await page.select('farkle-advisor >>> select[aria-label=Target]', '1,500');
  await press(page, /^Start the game/);

  await tap(page, 'Odd', 2, 3);
  await press(page, /^Correct: 2/);
  await tap(page, 'Odd', 3);
  await tap(page, 'Devil', 'wild');
  await tap(page, 'Fair', 3, 6, 4);
  // A slip in the last die is one Undo, and in any other one press on that die.
  await press(page, /^Undo/);
  await tap(page, 'Fair', 2);
  await press(page, /^Correct: 6/);
  await tap(page, 'Fair', 3);
  const best = await bestMove({
    scores: [0, 0],
    dice: [WILD, 3, 3, 3, 3, 2],
    rules: { preset: 'tavern', target: 1500 },
    cups: [parseCup("Devil's head, Odd x2"), null],
  });
  await untilShown(page, 'keep five 3s (one is wild), then bank');
  await untilShown(page, `Win ${(100 * best.winChance).toFixed(1)}%`);
  await press(page, /^4$/);

  await page.close();
  page = await open();
  await press(page, /^50$/);
  await press(page, /^Bank 450/);
  assert.deepEqual(await scoresOn(page), ['1,200', '450']);
  await page.keyboard.type('223346');
  await untilShown(page, 'Farkle!');
  await press(page, /^Farkle/);
  await page.keyboard.type('w44226');
  await untilShown(page, 'You win!');
  await press(page, /^New game/);
  await press(page, /^Start the game/);
  assert.deepEqual([await scoresOn(page), page.errors], [['0', '0'], []]);
});

test('another move can be followed, a double tap enters one die, and a new game asks first', async () => {
  const page = await open();
  await startWith(page);
  await tap(page, 'Fair', 1, 2, 3, 3, 4);
  const five = await page.$('farkle-advisor >>> .keys button:nth-child(5)');
  await five.click({ count: 2 });
  await untilShown(page, 'keep a straight (1–5), then');
  assert.equal(await page.$('farkle-advisor >>> .slots button'), null);
  await page.click('farkle-advisor >>> summary');
  await press(page, /^keep a 5, then roll/i);
  await untilShown(page, 'Throw 5 dice');
  await untilShown(page, 'Better: keep a straight');

  await press(page, /^Set up/, 'tab');
  await press(page, /^Start the game/);
  await press(page, /^Keep playing/);
  await untilShown(page, 'Throw 5 dice');
});

test('a long search shows its progress and can be stopped', async () => {
  const page = await open();
  await page.evaluate(async () => {
    for (const box of window.board.shadowRoot.querySelectorAll('[type=checkbox]')) {
      box.click();
      await window.board.updateComplete;
    }
  });
  await press(page, /^Find my best/);
  await until(page, () => window.board.shadowRoot.querySelector('progress')?.value > 0);
  await press(page, /^Stop/);
  await until(page, () => !window.board.shadowRoot.querySelector('progress'));
  assert.deepEqual(page.errors, []);
});

test('six different dice fit a phone, every page fits 280 px in each language, and axe finds nothing', async () => {
  const page = await open();
  await startWith(page, 'Aranka', 'Favourable', 'Heavenly', 'Lucky', 'Odd');
  const isAllInView = () => {
    const [keys, bar] = ['.kind:last-of-type', 'footer'].map((part) =>
      window.board.shadowRoot.querySelector(part).getBoundingClientRect(),
    );
    const isClear = keys.bottom <= bar.top + 1 || keys.left >= bar.right;
    return isClear && keys.bottom <= innerHeight && window.board.getBoundingClientRect().top > -1;
  };
  assert.ok(await page.evaluate(isAllInView));
  await page.keyboard.type('311642');
  await untilShown(page, 'keep a 1 (');
  for (const [width, height] of [
    [360, 640],
    [375, 553],
    [740, 360],
  ]) {
    await page.setViewport({ width, height });
    await press(page, /^Game/, 'tab');
    assert.ok(await page.evaluate(isAllInView), `${width} × ${height}`);
  }

  await page.setViewport({ width: 280, height: 560 });
  await page.addScriptTag({ url: '/node_modules/axe-core/axe.min.js' });
  const found = [];
  for (const tab of ['game', 'setUp', 'dice']) {
    await page.click(`farkle-advisor >>> #tab-${tab}`);
    const { violations } = await page.evaluate('axe.run(board)');
    found.push(...violations.map(({ id, nodes }) => `${tab}: ${id} ${nodes[0].html}`));
    for (const lang of [...sample([...new Set(['de', ...Object.keys(CATALOGUES)])], 1), 'en']) {
      await page.evaluate((tag) => (window.board.lang = tag), lang);
      await untilThere(page, `.board[lang=${lang}]`);
      const box = await page.$('farkle-advisor >>> .board');
      const cut = await box.$$eval('[role=tablist], .page, .pad, .keys, .felt, footer', (all) =>
        all
          .filter((one) => one.scrollWidth > one.clientWidth + 1)
          .map((one) => one.outerHTML.slice(0, 40)),
      );
      found.push(
        ...[...cut, ...(await box.evaluate(brokenWords))].map((what) => `${tab} ${lang}: ${what}`),
      );
    }
  }
  assert.deepEqual(found, []);
});
