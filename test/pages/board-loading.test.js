import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eagerFiles } from '../../scripts/eager-code.js';
import {
  eventsOf,
  gameOf,
  play,
  press,
  reload,
  until,
  untilShown,
  useSite,
} from '../support/board-page.js';
import { newTab } from '../support/chromium.js';
import { passTime, withClock } from '../support/clock.js';
import * as controls from '../support/controls.js';
import { PARTS, partsOf } from '../support/parts.js';

const shared = useSite();
const FIRST_LOAD = eagerFiles('dist/farkle-board.min.js').map(
  (file) => `/${file.replaceAll('\\', '/')}`,
);
const TABLE = '/dist/table/standard.bin';
const board = (attributes = '') =>
  `<farkle-board speed="instant" seed="a" ${attributes}></farkle-board>`;

const LAZY = PARTS.filter((path) => !FIRST_LOAD.includes(path));
const FAILURES = { 'is gone': (_request, response) => response.writeHead(404).end(), stalls() {} };

function fail(paths, answer = (_request, response) => response.writeHead(503).end()) {
  for (const path of paths) shared.site.routes.set(path, answer);
}

const recordedBatches = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes(':record:')).length);
const tablesFetched = () => shared.site.requests.filter((path) => path.endsWith('.bin'));

test('before the first roll a page loads only what the size budget counts', async () => {
  const page = await shared.open(board('level="expert"'));
  await page.waitForNetworkIdle();
  assert.deepEqual(
    shared.site.requests.filter((path) => path.startsWith('/dist')),
    FIRST_LOAD,
  );
});

test('the table loads only for Expert or a hint', async () => {
  const page = await shared.open(board('level="hard"'));
  await play(page, 4);
  await press(page, /^Roll/);
  await page.waitForNetworkIdle();
  assert.deepEqual(tablesFetched(), []);
  await until(page, () =>
    window.board.game.roll
      ? window.board.hint()
      : window.board.game.turn === 0 && window.board.roll(),
  );
  assert.deepEqual(tablesFetched(), [TABLE]);
});

for (const [how, answer] of Object.entries(FAILURES)) {
  test(`when every lazy file ${how}, a game is played, saved, resumed and recorded`, async () => {
    const page = await shared.open(board(`level="hard" rules='{target: 1000}'`));
    // Loosely written rules bring their reader along, before the game starts.
    const later = LAZY.filter((path) => !shared.site.requests.includes(path));
    const early = LAZY.filter((path) => !later.includes(path));
    assert.ok(early.some((path) => partsOf('parse-rules').includes(path)));
    assert.doesNotMatch(early.join(), /panels|review|expert|scorepad|statistics|rooms|sound/);
    fail(later, answer);
    await press(page, /^Roll/);
    await play(page, 2);
    const game = await gameOf(page);
    await reload(page);
    assert.deepEqual(await gameOf(page), game);
    await play(page);
    await untilShown(page, 'Final score');
    assert.deepEqual([await recordedBatches(page), await eventsOf(page, 'error')], [1, []]);
    await press(page, /^Play again/);
    await press(page, /^Roll/);
    await press(page, /^New game/);
    await press(page, /^Start a new game/);
    assert.deepEqual((await gameOf(page)).actions, []);
  });
}

test('without the reader of loosely written rules, the board says so and loses no game', async () => {
  const page = await shared.open(board(`players="Ann, Bo" rules='{target: 1000}'`));
  await play(page, 2);
  const game = await gameOf(page);
  fail(LAZY);
  await page.setCacheEnabled(false);
  await page.reload();
  await until(page, () => window.events.some(({ code }) => code === 'load-failed'));
  for (const path of LAZY) shared.site.routes.delete(path);
  await reload(page);
  assert.deepEqual(await gameOf(page), game);
});

test('with no lazy part to be had, the board says so, and Expert has a stand-in', async () => {
  fail(LAZY);
  const page = await shared.open(board(`level="expert" rules='{"target":1000}' lang="de"`));
  await press(page, /^Settings/);
  await untilShown(page, 'Part of the board could not load');
  await play(page);
  await untilShown(page, 'Medium for Expert');
  assert.deepEqual([(await eventsOf(page, 'end')).length, page.errors], [1, []]);
});

test('a table that never answers is shown as loading, until the stand-in moves', async () => {
  fail([TABLE], FAILURES.stalls);
  const tab = await withClock(await newTab(shared.profile));
  const page = await shared.open(board('level="expert" first-player="computer"'), tab);
  await untilShown(page, 'Loading');
  await controls.until('the request', () => tablesFetched().length);
  await passTime(page, 7000);
  await untilShown(page, 'Medium for Expert');
  await press(page, /^Roll/);
});

test('under rules that are too large to solve, Expert’s stand-in is named', async () => {
  const rules = JSON.stringify({ piggyback: true, extendSets: true, target: 20_000 });
  const page = await shared.open(board(`level="expert" rules='${rules}'`));
  await play(page, 2);
  await untilShown(page, 'Medium for Expert');
  assert.equal((await eventsOf(page, 'error'))[0].code, 'table-too-large');
});

test('while its table cannot load, Expert’s stand-in is named; then Expert is tried again', async () => {
  fail([TABLE, ...partsOf('standard-table'), ...partsOf('solve-table')]);
  const page = await shared.open(board('level="expert"'));
  await play(page, 2);
  await untilShown(page, 'Medium for Expert');
  await untilShown(page, 'Medium plays for it');
  const [error] = await eventsOf(page, 'error');
  assert.deepEqual([error.code, error.message.includes(TABLE)], ['load-failed', true]);

  shared.site.routes.delete(TABLE);
  await play(page);
  assert.doesNotMatch(await page.evaluate(() => window.board.shadowRoot.textContent), /Medium/);
  assert.equal(await recordedBatches(page), 0);
});

test('hints, panels and a language that failed to load work once the network is back', async () => {
  fail(LAZY);
  const page = await shared.open(board('lang="de"'));
  await press(page, /^Settings/);
  await untilShown(page, 'Part of the board could not load');
  await press(page, /^Roll/);
  await press(page, /^Hint/);
  await untilShown(page, 'The hint could not load');
  for (const path of LAZY) shared.site.routes.delete(path);
  await press(page, /^Hint/);
  await untilShown(page, 'Hint: ');
  await press(page, /^Settings/);
  await untilShown(page, 'While playing');
  await press(page, /^Close/);
  await press(page, /^Bank/);
  await untilShown(page, 'Du bist dran');
});

test('the player rolls while house rules are solved, and a hint that must wait shows progress', async () => {
  const page = await shared.open(board(`level="expert" rules='{"preset":"zilch","target":20000}'`));
  await press(page, /^Roll/);
  await until(
    page,
    () => window.board.hint() && window.board.shadowRoot.querySelector('progress')?.value > 0,
  );
  await untilShown(page, 'Working out these rules');
  assert.equal((await gameOf(page)).rollCount, 1);
  assert.equal(page.workers().length, 1);

  const stopped = new Promise((resolve) => page.once('workerdestroyed', resolve));
  await page.evaluate(() => (window.board.rules = 'standard'));
  await stopped;
  assert.equal(await page.evaluate(() => window.board.shadowRoot.querySelector('progress')), null);
  assert.deepEqual([await eventsOf(page, 'error'), page.errors], [[], []]);
});

test('under house rules with a penalty, the exact table is solved in the background and kept', async () => {
  const rules = { preset: 'greed', target: 1000, farklePenalty: 200 };
  const page = await shared.open(board(`level="expert" rules='${JSON.stringify(rules)}'`));
  let workers = 0;
  page.on('workercreated', () => workers++);
  await press(page, /^Roll/);
  await until(page, async () => {
    if (!(await indexedDB.databases()).some(({ name }) => name === 'farkle-board-tables'))
      return false;
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('farkle-board-tables'));
    const keys = await resultOf(database.transaction('tables').objectStore('tables').getAllKeys());
    database.close();
    return keys.some((key) => key.includes('farklePenalty'));
  });
  assert.equal(workers, 2);

  await reload(page);
  await page.evaluate(() => window.board.hint());
  await untilShown(page, '%');
  assert.doesNotMatch(await page.evaluate(() => window.board.shadowRoot.textContent), /estimate/);
  assert.deepEqual([workers, await eventsOf(page, 'error'), page.errors], [2, [], []]);
});
