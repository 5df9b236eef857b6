/** The board fits: each position of a game, looked over in windows of every size. */

import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { press, started, untilThere } from '../support/board-page.js';
import { brokenWords } from '../support/broken-words.js';
import { launchChromium, newTab } from '../support/chromium.js';
import { sample } from '../support/extent.js';
import { misfits } from '../support/misfits.js';
import { seedWith } from '../support/seeds.js';
import { pageWith, serve } from '../support/server.js';

const SCRIPT = '<script type="module" src="/dist/farkle-board.min.js"></script>';
const EIGHT = 'human, computer, computer, Alexandra Smith, Alexander Smith, Bo, Cy, computer:hard';
const TABLES = [
  { lang: 'en', players: 'human, computer' },
  { lang: 'de', players: EIGHT },
  { lang: 'fr', players: 'Bartholomew Fitzgerald-Smythe, computer, computer, computer' },
  { lang: 'es', players: 'Wilhelmina Montgomery, computer', rules: 'zilch' },
];
const OTHER_TABLES = ['ru', 'cs', 'nl', 'pl', 'pt', 'ja', 'zh-CN', 'ar'].map((lang) => ({
  lang,
  players: 'human, computer',
  rules: 'zilch',
}));
const HOUSE_TABLE = {
  lang: 'de',
  players: 'Wilhelmina Montgomery, computer',
  options: {
    piggyback: true,
    extendSets: true,
    exactTarget: true,
    toxicTwos: true,
    farklePenalty: 50,
    penaltyAfter: 1,
  },
};
const WINDOWS = [
  [740, 360],
  [568, 320],
  [360, 560],
  [375, 553],
  [1366, 657],
  [280, 320],
  [280, 600],
];

/** The first roll is hot dice and reaches the target, so one round shows a game from start to end. */
const PREPARED = seedWith('111555');

let site, browser, page;
before(async () => {
  [site, browser] = await Promise.all([serve(), launchChromium()]);
  page = await newTab(browser);
});
after(async () => {
  await browser.close();
  site.close();
});

function boardTag({ lang, players, rules = 'standard', options, seed = lang }, style = '') {
  return `<farkle-board lang="${lang}" players="${players}" seed="${seed}" speed="instant" style="${style}"
    storage-key="none" rules='${JSON.stringify({ preset: rules, target: 1000, ...options })}'></farkle-board>`;
}

/** Runs in a frame: gives it each size in turn, and lists what does not fit. */
function misfitsAt(sizes, mustBeWhole) {
  const board = document.querySelector('farkle-board');
  const boxes = (parts) =>
    [...board.shadowRoot.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
  window.shapes ??= {};
  return sizes.flatMap(([width, height]) => {
    Object.assign(frameElement, { width, height });
    document.body.style.margin = width > 280 ? '8px' : '0';
    const size = `${innerWidth} × ${innerHeight}`;
    const found = [...window.misfits(board), ...window.brokenWords(board)];
    if (mustBeWhole && boxes('[part=board]')[0].bottom > height) found.push('scrolls');
    const shape = JSON.stringify(boxes('[part=circle], [part~=settings], [part=board]'));
    if (shape !== (window.shapes[board.lang + size] ??= shape)) found.push('something has shifted');
    return found.map((misfit) => `${board.lang} at ${size}: ${misfit}`);
  });
}

/** Runs in a frame: plays by the hints, and gives all that `misfitsAt` ever found. */
async function lookThroughGame(...how) {
  const { board } = window;
  const pause = () => new Promise((resume) => setTimeout(resume));
  while (board.shadowRoot.querySelector('[data-blank]')) await pause();
  const found = new Set();
  const look = async () => {
    await board.updateComplete;
    for (const misfit of window.misfitsAt(...how)) found.add(misfit);
  };
  for (await look(); board.game.winner === null; await look()) {
    const { game } = board;
    const { setup, turn, roll, offer } = game;
    if (setup.seats[turn].level) {
      while (board.game.turn === turn && board.game.actions.length === game.actions.length)
        await pause();
    } else if (offer) {
      await board.hint();
      await look();
      board.takeOver();
    } else if (!roll) board.roll();
    else {
      const { keep, action } = await board.hint();
      await look();
      if (roll.includes(1) && keep.length > 1 && !setup.rules.exactTarget) {
        board.select([1]);
        await look();
      }
      board.select(keep);
      await look();
      board.act({ action, keep });
    }
  }
  return [...found];
}

async function open([width, height], body) {
  await page.setViewport({ width, height });
  site.routes.set('/', pageWith(body, `<style>body { margin: 0 }</style>${SCRIPT}`));
  await page.goto(site.origin);
}

/**
 * A frame is a window that a script can resize and measure at once. Nothing is painted in between,
 * so a position is looked over in every window for little more than the cost of one.
 */
async function openInFrame(body) {
  site.routes.set(
    '/board',
    pageWith(body, `<script>${misfits};${brokenWords};${misfitsAt}</script>${SCRIPT}`),
  );
  site.routes.set('/', pageWith('<iframe src="/board"></iframe>'));
  await page.goto(site.origin);
  const frame = page.frames().at(-1);
  await started(frame);
  return frame;
}

/** The prepared round at a table and, under TEST_ALL, a whole game as the dice fall. */
async function assertFits(table, sizes, mustBeWhole = true) {
  for (const seed of sample([PREPARED, table.lang], 1)) {
    const frame = await openInFrame(boardTag({ ...table, seed }));
    assert.deepEqual(await frame.evaluate(lookThroughGame, sizes, mustBeWhole), []);
  }
}

const boxOf = (where) =>
  where.$eval('farkle-board >>> [part=board]', (part) => part.getBoundingClientRect().toJSON());

for (const table of [...TABLES, ...sample(OTHER_TABLES, 1)]) {
  it(`the whole board is in every window, in ${table.lang}`, () => assertFits(table, WINDOWS));
}

it('the whole board is in every window under house rules', () => assertFits(HOUSE_TABLE, WINDOWS));

for (const percent of sample([200, 150], 1)) {
  it(`nothing overflows with text at ${percent}%`, async (test) => {
    const session = await page.createCDPSession();
    const setText = (standard) => session.send('Page.setFontSizes', { fontSizes: { standard } });
    await setText(0.16 * percent);
    test.after(() => setText(16));
    for (const table of sample([TABLES[2], TABLES[1], TABLES[0]], 1)) {
      await assertFits(
        table,
        [
          [320, 560],
          [1366, 657],
        ],
        false,
      );
    }
    const text = await page
      .frames()
      .at(-1)
      .$eval('body', (body) => getComputedStyle(body).fontSize);
    assert.equal(text, `${0.16 * percent}px`);
  });
}

it('the tools of every feature fit at once, in every language', async () => {
  const found = [];
  for (const features of ['daily practice', 'dice="host" practice', 'hints="off"']) {
    const frame = await openInFrame(`<farkle-board ${features}></farkle-board>`);
    await untilThere(frame, features.includes('practice') ? '[part~=practice]' : '.tools');
    for (const { lang } of [...TABLES, ...OTHER_TABLES]) {
      await frame.$eval('farkle-board', (board, wanted) => (board.lang = wanted), lang);
      await untilThere(frame, `[lang=${lang}]`);
      for (const misfit of await frame.evaluate(misfitsAt, WINDOWS, true))
        found.push(`${features} in ${misfit}`);
    }
  }
  assert.deepEqual(found, []);
});

it('a board has the height that its host sets, by any means, and is not stretched', async () => {
  const cases = {
    [boardTag(TABLES[0], 'height: 320px')]: 320,
    [boardTag(TABLES[0], 'display: block; height: 1200px')]: 1200,
    [boardTag(TABLES[0], 'max-height: 350px')]: 350,
    [boardTag(TABLES[0], 'min-height: 800px')]: 800,
    [`<div style="height: 410px">${boardTag(TABLES[0], 'height: 100%')}</div>`]: 410,
    [`<div style="display: flex; height: 3000px">${boardTag(TABLES[0])}</div>`]: 558,
  };
  for (const [body, height] of Object.entries(cases)) {
    await open([1000, 900], body);
    await page.waitForSelector('farkle-board >>> [part=lid]');
    assert.equal(Math.round((await boxOf(page)).height), height, body);
    assert.deepEqual(await page.$eval('farkle-board', misfits), []);
  }
});

it('a notice hides no score, die or button, and moves nothing', async () => {
  const PIECES = 'farkle-board >>> :is([part~=seat], [part=turn], [part~=die], [part~=button])';
  const boxes = (selector) =>
    page.$$eval(selector, (parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  for (const size of sample(WINDOWS, 2)) {
    await open(size, boardTag({ ...TABLES[0], seed: PREPARED }).replace('"none"', '"key"'));
    await started(page);
    await page.evaluate(() => window.board.roll() ?? window.board.updateComplete);
    const circle = await boxes('farkle-board >>> [part=circle]');
    await page.$eval('farkle-board', (board) => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
      localStorage.clear();
      board.select([1, 1, 1]);
    });
    await page.waitForSelector('farkle-board >>> [part=notice]');
    const [notice] = await boxes('farkle-board >>> [part=notice]');
    const isCovered = ({ left, right, top, bottom }) =>
      left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
    assert.deepEqual((await boxes(PIECES)).filter(isCovered), [], `${size}`);
    assert.deepEqual(await boxes('farkle-board >>> [part=circle]'), circle);
  }
});

it('a remark leaves the status line, the scores and the roll’s pips in view', async () => {
  for (const size of sample(WINDOWS, 2)) {
    await open(size, boardTag({ ...TABLES[0], seed: seedWith('111552', '15...') }));
    await started(page);
    await press(page, /^Settings/);
    const chance = '::-p-aria(Show the chance of winning[role="checkbox"])';
    await (await page.waitForSelector(chance)).press('Space');
    // On to "Point out my mistakes".
    for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
    await page.keyboard.press('Escape');
    // The coach has loaded.
    await untilThere(page, '.chance');
    await page.evaluate(
      () => window.board.roll() ?? window.board.act({ action: 'roll', keep: [5] }),
    );
    await untilThere(page, '[part=notice]');
    const covered = await page.evaluate(() => {
      const all = (selector) => [...window.board.shadowRoot.querySelectorAll(selector)];
      const note = all('.remarks')[0].getBoundingClientRect();
      return all('[part=status], [part~=seat], [part=turn], button.die path').filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < note.right && right > note.left && top < note.bottom && bottom > note.top;
      }).length;
    });
    assert.equal(covered, 0, `${size}`);
  }
});

it('a board fills an iframe, which does not scroll', async () => {
  for (const [width, height] of [
    [280, 320],
    [700, 320],
    [900, 680],
  ]) {
    const tag = `<iframe src="/dist/embed.html" width="${width}" height="${height}"></iframe>`;
    await open([1000, 900], tag);
    const frame = page.frames().at(-1);
    await frame.waitForSelector('farkle-board >>> [part=lid]');
    assert.equal((await boxOf(frame)).height, height);
    assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight), height);
    assert.deepEqual(await frame.$eval('farkle-board', misfits), []);
  }
});

it('the demo’s pages show their first board whole on load', async () => {
  await open(WINDOWS[0], '');
  const paths = ['index.html', 'portal.html#/classic', 'scorepad.html'];
  for (const path of sample(paths, 1)) {
    await page.goto(`${site.origin}/site/${path}`);
    await page.waitForSelector('farkle-board >>> [part=lid]');
    for (const [width, height] of WINDOWS.slice(0, 5)) {
      await page.setViewport({ width, height });
      assert.ok((await boxOf(page)).bottom <= height, `${path} at ${width} × ${height}`);
      assert.deepEqual(await page.$eval('farkle-board', misfits), []);
    }
  }
});
