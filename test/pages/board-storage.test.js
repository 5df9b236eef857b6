import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  eventsOf,
  gameOf,
  play,
  press,
  reload,
  until,
  untilSaved,
  untilShown,
  useSite,
} from '../support/board-page.js';

const site = useSite();
const ITEM = 'game-portal:game:farkle-board:mine';
const board = (attributes = '') => `<farkle-board speed="instant" ${attributes}></farkle-board>`;
const SHORT = `rules='{"target":1000}' seed="a" level="easy"`;

async function withItem(text, attributes) {
  const page = await site.open('');
  await page.evaluate((name, value) => localStorage.setItem(name, value), ITEM, text);
  return site.open(board(`storage-key="mine" ${attributes}`), page);
}

async function untilRecordReads(page, text) {
  await press(page, /^Settings/);
  await press(page, /^Record/, 'tab');
  const reads = (wanted) =>
    window.board.shadowRoot.querySelector('game-record')?.shadowRoot?.textContent.includes(wanted);
  await until(page, reads, text);
}

test('a reload returns to the same roll and selection, and cannot undo the roll', async () => {
  const page = await site.open(board('seed="a"'));
  await press(page, /^Roll/);
  await untilSaved(page);
  await press(page, /^Die showing 1/);
  const game = await gameOf(page);
  await reload(page);
  assert.deepEqual(await gameOf(page), game);
  assert.deepEqual(
    (await eventsOf(page, 'start')).map((event) => event.resumed),
    [true],
  );
  await untilShown(page, 'You keep a 1: 100');
  await press(page, /^Undo/);
  await page.evaluate(() => window.board.undo());
  assert.deepEqual(await gameOf(page), game);
});

test('a call made before the saved game has loaded waits for it', async () => {
  const page = await site.open(board('storage-key="mine"'));
  await press(page, /^Roll/);
  await untilSaved(page);
  const script = `<script type="module">document.querySelector('farkle-board').newGame()</script>`;
  await site.open(board('storage-key="mine"') + script, page);
  assert.deepEqual(
    (await eventsOf(page, 'start')).map((event) => event.resumed),
    [true, false],
  );
  assert.deepEqual(page.errors, []);
});

test('boards that are alike keep their own games, and a shared key gets a warning', async () => {
  const page = await site.open(board('players="Ann, Bo"').repeat(3));
  await page.evaluate(() => (window.board = document.querySelectorAll('farkle-board')[1]).roll());
  await untilSaved(page);
  await reload(page);
  const games = await Promise.all([0, 1, 2].map((index) => gameOf(page, index)));
  assert.deepEqual(
    games.map((game) => game.rollCount),
    [0, 1, 0],
  );

  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  await site.open(board('storage-key="mine"').repeat(2), page);
  assert.match(warnings.join(), /two boards share the storage key "mine"/);
});

test('a second tab follows the first', async () => {
  const first = await site.open(board('players="Ann, Bo"'));
  const second = await site.open(board('players="Ann, Bo"'));
  await play(second, 3);
  await until(first, () => window.board.game.turnCount === 3);
  assert.deepEqual(await gameOf(first), await gameOf(second));
});

test('two windows play the computer’s turn once between them', async () => {
  const markup = '<farkle-board seed="a" speed="fast" level="hard"></farkle-board>';
  const windows = [await site.open(markup), await site.open(markup)];
  await play(windows[1], 2);
  await until(windows[0], () => window.board.game.turnCount === 2);
  assert.deepEqual(await gameOf(windows[0]), await gameOf(windows[1]));
});

test('a board that outlives a pushState has its game at the new address', async () => {
  const page = await site.open(board('players="Ann, Bo"'));
  await play(page, 2);
  const game = await gameOf(page);
  site.site.routes.set('/next', site.site.routes.get('/'));
  await page.evaluate(() => history.pushState(null, '', '/next'));
  await reload(page);
  assert.deepEqual(await gameOf(page), game);
});

test('a tab that missed the news catches up instead of overwriting', async () => {
  const deaf = `<script>
    for (const type of ['storage', 'visibilitychange']) {
      addEventListener(type, (event) => event.stopImmediatePropagation());
    }
  </script>`;
  const stale = await site.open(deaf + board('players="Ann, Bo" seed="a"'));
  await press(stale, /^Roll/);
  await untilSaved(stale);
  const ahead = await site.open(board('players="Ann, Bo" seed="a"'));
  await play(ahead, 3);
  const game = await gameOf(ahead);
  await stale.bringToFront();
  await until(
    stale,
    (text) => Object.values(localStorage).includes(text),
    await ahead.evaluate(() => Object.values(localStorage)[0]),
  );
  await press(stale, /^Bank/);
  assert.deepEqual([await gameOf(stale), await gameOf(ahead)], [game, game]);
});

test('a game ends once and counts once, through reloads and replays of its seed', async () => {
  const page = await site.open(board(SHORT));
  await untilRecordReads(page, 'No finished games against the computer yet');
  await page.keyboard.press('Escape');
  await play(page);
  const totals = (await gameOf(page)).winner ? '0 won, 1 lost' : '1 won, 0 lost';
  await untilRecordReads(page, totals);
  await reload(page);
  assert.deepEqual(await eventsOf(page, 'end'), []);

  await press(page, /^Play again/);
  await untilShown(page, 'this game will not count');
  await play(page);
  await untilRecordReads(page, totals);
  await press(page, /^Clear record/);
  await press(page, /^Yes, clear/);
  await reload(page);
  await untilRecordReads(page, 'No finished games');
});

test('a damaged game is set aside and told of, and play goes on', async () => {
  const page = await withItem('{"format":1,"version":1,"data":{"game":"cut o', SHORT);
  await untilShown(page, 'could not be opened');
  await press(page, /^Roll/);
  await untilSaved(page);
  assert.ok(
    await page.evaluate(() => Object.values(localStorage).some((text) => text.endsWith('cut o'))),
  );
});
