/** The panels in the smallest window, in every language, and with text at twice its size. */

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { act, createGame, makeReplayCode } from '../../dist/engine.min.js';
import { startRoomServer } from '../../server/dist/lib/server/index.js';
import { play, press, tabOn, until, untilThere, useSite } from '../support/board-page.js';
import { brokenWords } from '../support/broken-words.js';
import { sample } from '../support/extent.js';
import { fixture } from '../support/fixture.js';
import { CATALOGUES, ENGLISH, latinWordsOf } from '../support/languages.js';

const shared = useSite();
const BOARD = `<farkle-board statistics speed="instant" seed="a" rules='{"target":1500,"fullHouse":750}'
  players="Wilhelmina-Augusta, computer:hard, computer:beginner"></farkle-board>`;

/** Runs in the page: what is wrong with the open panel, once all its folds are open. */
async function faults() {
  const dialog = window.board.shadowRoot.querySelector('dialog');
  for (let fold; (fold = dialog.querySelector('details:not([open])'));) {
    await new Promise((opened) => {
      fold.addEventListener('toggle', opened);
      fold.open = true;
    });
    await window.board.updateComplete;
  }
  const page = dialog.querySelector('.page, .question');
  const { left, right } = page.getBoundingClientRect();
  const height = page.offsetHeight + (dialog.querySelector('.lines')?.offsetHeight ?? 0);
  const outside = [...page.querySelectorAll(':not(table, table *, option)')].filter((element) => {
    const box = element.getBoundingClientRect();
    return box.width && (box.left < left || box.right > right + 0.5);
  });
  const isLarge = parseFloat(getComputedStyle(page).fontSize) > 20;
  const scrolling = [page, ...(isLarge ? [] : page.querySelectorAll('.figures'))].filter(
    (element) => element.scrollWidth > element.clientWidth + 1 && !element.closest('details'),
  );
  const cut = [
    ...dialog.querySelectorAll(isLarge ? 'h2' : 'h2, [role=tablist], button, dt, dd'),
  ].filter((element) => element.scrollWidth > element.clientWidth + 1);
  return [
    ...[...outside, ...scrolling, ...cut].map((element) =>
      element.textContent.replace(/\s+/g, ' ').slice(0, 60),
    ),
    ...(height < Math.min(190, page.scrollHeight - 1)
      ? [`only ${height} px are left for the page`]
      : []),
  ];
}

/** Runs in the page: all that the board shows or says, without what is for copying. */
function allText() {
  const within = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches?.('textarea, code, pre, style, .live, select:has([lang])')) return [];
    const labels = ['aria-label', 'placeholder', 'title'].map((name) => node.getAttribute?.(name));
    return [...labels, ...[...(node.shadowRoot ?? node).childNodes].flatMap(within)];
  };
  return within(window.board).join(' ');
}

const ENGLISH_WORDS = latinWordsOf(ENGLISH);
const NAMES = new Set(['wilhelmina', 'augusta', 'augu', 'ann', 'bo', 'omas', 'würfel', 'farkle']);

/** In a language of Latin letters, English words that it lacks. In any other, all such words. */
function strangeWords(text, lang) {
  const own = latinWordsOf(CATALOGUES[lang]);
  const isLatin = new Intl.Locale(lang).maximize().script === 'Latn';
  const words = new Set(text.toLowerCase().match(/\p{Script=Latin}{2,}/gu));
  return [...words].filter(
    (word) => !own.has(word) && !NAMES.has(word) && (!isLatin || ENGLISH_WORDS.has(word)),
  );
}

/** German has the longest words. English comes last, since the tests press buttons by its names. */
const LANGUAGES = [...sample([...new Set(['de', ...Object.keys(CATALOGUES)])], 1), 'en'];

/** Checks the panel that has this in it, in each language. */
async function check(page, selector) {
  await untilThere(page, `dialog[open] ${selector}`);
  const session = await page.createCDPSession();
  const found = [];
  for (const standard of [32, 16]) {
    await session.send('Page.setFontSizes', { fontSizes: { standard } });
    for (const lang of LANGUAGES) {
      await page.evaluate((tag) => (window.board.lang = tag), lang);
      await untilThere(page, `.board[lang=${lang}]`);
      const cut = await page.evaluate(faults);
      // With large text a long word has to wrap.
      if (standard === 16) cut.push(...(await page.$eval('farkle-board >>> dialog', brokenWords)));
      const strange = lang === 'en' ? [] : strangeWords(await page.evaluate(allText), lang);
      found.push(...[...cut, ...strange].map((what) => `${lang} at ${standard} px: ${what}`));
    }
  }
  assert.deepEqual(found, [], selector);
}

/** On a date whose month is no English word in any of the languages. */
async function openSmall(markup) {
  const tab = await tabOn(shared.profile, '2027-02-10');
  await tab.setViewport({ width: 280, height: 320 });
  return shared.open(markup, tab);
}

async function close(page) {
  await page.keyboard.press('Escape');
  await until(page, () => !window.board.shadowRoot.querySelector('dialog'));
}

describe('at 280 × 320, with nothing cut off and no English', () => {
  it('Settings and its tabs, the review, a link to rules, New game and a question', async () => {
    const page = await openSmall(BOARD);
    await play(page);
    await page.evaluate(() => (window.board.seed = 'b'));
    await play(page);
    await press(page, /^Settings/);
    await check(page, 'game-backup');
    for (const [tab, content] of [
      [/^Rules/, 'table'],
      [/^Record/, '.chart'],
      [/^Turns/, '.keeps'],
    ]) {
      await press(page, tab, 'tab');
      await check(page, content);
    }
    await close(page);
    await press(page, /^Review game/);
    await check(page, '.chart');
    await page.evaluate((hash) => (location.hash = hash), fixture('rules-link-v1.txt').trim());
    await check(page, '.primary');
    await close(page);
    await page.evaluate(() => window.board.newGame() ?? window.board.roll());
    await press(page, /^New game/);
    await check(page, '.picks');
    await press(page, /^Change the rules/);
    await check(page, '.rule');
    await press(page, /^Start/);
    await check(page, '.question');
  });

  it('the daily challenge and practice', async () => {
    const page = await openSmall('<farkle-board daily practice speed="instant"></farkle-board>');
    await play(page);
    await press(page, /^Your result/);
    await check(page, '.marks');
    await page.evaluate((hash) => (location.hash = hash), fixture('practice-link-v1.txt').trim());
    await check(page, '.lesson');
    await press(page, /^Bank 500/);
    await check(page, 'table');
  });

  it('the scorepad’s', async () => {
    const page = await openSmall('<farkle-board dice="real" players="Ann, Bo"></farkle-board>');
    await page.evaluate(() =>
      [300, 0, 450].forEach((points) => window.board.act({ action: 'enter', points })),
    );
    await press(page, /^Sheet/);
    await press(page, /^Players/);
    await check(page, 'input');
    await close(page);
    await press(page, /^Sheet/);
    await check(page, '.ledger');
    await press(page, /^Adjust a total/);
    await check(page, 'input');
    await close(page);
    await press(page, /^Sheet/);
    await press(page, /^Ann, round 2/);
    await check(page, 'input');
  });

  it('a room’s', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'farkle-rooms-'));
    const server = await startRoomServer({ port: 0, database: join(folder, 'rooms.db'), log() {} });
    test.after(async () => {
      await server.close();
      rmSync(folder, { recursive: true });
    });
    const page = await openSmall(`<farkle-board server="${server.url}"></farkle-board>`);
    await press(page, /^New game/);
    await check(page, '[part~=friends]');
    await press(page, /^Play with friends/);
    await check(page, '.room input');
    await page.locator('::-p-aria(Your name[role="textbox"])').fill('Ann');
    await press(page, /^Make a room/);
    await press(page, /^Add a computer/);
    await check(page, '.qr');
    await press(page, /^Start the game/);
    await until(page, () => !window.board.shadowRoot.querySelector('dialog'));
    await press(page, /^Play with friends/);
    await check(page, 'details');
  });
});

it('New game and Settings are no longer than two screens of a phone, and Start is in view', async () => {
  const page = await shared.open('<farkle-board practice server="/rooms"></farkle-board>');
  await page.setViewport({ width: 360, height: 640 });
  for (const name of [/^New game/, /^Settings/]) {
    await press(page, name);
    for (const lang of LANGUAGES) {
      await page.evaluate((tag) => (window.board.lang = tag), lang);
      await untilThere(page, `.board[lang=${lang}] dialog[open] fieldset`);
      const [screens, bottom] = await page.$eval('farkle-board >>> dialog', (dialog) => [
        dialog.querySelector('.page').scrollHeight / dialog.querySelector('.page').clientHeight,
        dialog.lastElementChild.getBoundingClientRect().bottom,
      ]);
      assert.ok(screens <= 2 && bottom <= 640, `${name} in ${lang}: ${screens} screens`);
    }
    await close(page);
  }
});

it('shows no English in a linked panel while the language loads', async () => {
  const code = await makeReplayCode(act(createGame(), { action: 'roll' }));
  const page = await shared.open('');
  await page.setRequestInterception(true);
  page.on('request', (request) => /german/.test(request.url()) || request.continue());
  await page.evaluate((hash) => {
    // The board waits only a moment for its language, so time has to pass slowly.
    const { setTimeout } = window;
    window.setTimeout = (call, ms) => setTimeout(call, ms < 100 ? ms : 100 * ms);
    location.hash = hash;
    document.body.innerHTML = '<farkle-board lang="de"></farkle-board>';
    window.board = document.body.firstChild;
  }, `farkle-replay=${code}`);
  await untilThere(page, 'dialog[open] .page');
  const shown = await page.evaluate(
    () =>
      [...window.board.shadowRoot.querySelectorAll('dialog *')].filter((element) =>
        element.checkVisibility({ opacityProperty: true }),
      ).length,
  );
  assert.equal(shown, 0);
});
