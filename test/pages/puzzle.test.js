/** A puzzle in a post. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, until, untilShown, useSite } from '../support/board-page.js';
import { newTab } from '../support/chromium.js';

const shared = useSite();
/** The README's example: the best move keeps the 1 alone, and rolls. */
const OPENING = '{scores: [0, 0], dice: [1, 2, 3, 3, 4, 5]}';

async function visit(path) {
  const page = await newTab(shared.profile);
  await page.setViewport({ width: 360, height: 640 });
  await page.goto(shared.site.origin + path);
  await page.evaluate(() => (window.board = document.querySelector('farkle-board')));
  return page;
}

const textsOn = (page) =>
  page.$$eval('farkle-board', (boards) =>
    boards.map((board) => board.shadowRoot.textContent.replace(/\s+/g, ' ')),
  );

test('several on a page each take a move, answer it, offer another try and save nothing', async () => {
  const positions = [
    OPENING,
    '{scores: [9000, 100], dice: 155, turnPoints: 600}',
    '{dice: 223346}',
  ];
  shared.put(
    positions.map((position) => `<farkle-board position="${position}"></farkle-board>`).join(''),
  );
  const page = await visit('/');
  await untilShown(page, 'Pick the dice to keep');
  assert.ok(!shared.site.requests.some((path) => path.endsWith('.bin')));
  await press(page, /^Bank 150/);
  await untilShown(page, 'All the moves, best first');
  const [first, second, third] = await textsOn(page);
  assert.match(first, /Better: keep (only )?a 1, then roll \(51.1% to win\) Banking gives 150/);
  assert.match(second, /Bank 800/);
  assert.match(third, /cannot be shown. No die scores/);

  await press(page, /^Try again/);
  for (const key of '1r') await page.keyboard.press(key);
  await untilShown(page, 'Right!');
  const seen = await page.evaluate(() => [
    localStorage.length,
    window.board.game,
    window.events.map(({ code }) => code),
  ]);
  assert.deepEqual([seen, page.errors], [[0, null, ['invalid-position']], []]);
});

test('a board goes back to its own game when its position is removed', async () => {
  const page = await shared.open('<farkle-board seed="a"></farkle-board>');
  await press(page, /^Roll/);
  await page.evaluate(() => (window.board.position = { scores: [0, 0], dice: [1, 2, 3, 3, 4, 5] }));
  await untilShown(page, 'Bank 150');
  await assert.rejects(
    page.evaluate(() => window.board.roll()),
    /has no game/,
  );
  await page.evaluate(() => (window.board.position = null));
  await until(page, () => window.board.game?.rollCount === 1);
});

test('the guide’s calculator writes snippets that show its roll, by script and in a frame', async () => {
  const guide = await visit('/site/guide.html');
  await guide.locator('::-p-aria(Put this roll in a post, as a puzzle)').click();
  const snippets = await guide.$$eval('#as-puzzle textarea', (fields) =>
    fields.map(({ value }) => value),
  );
  for (const snippet of snippets) {
    shared.site.routes.set('/', `<!doctype html><meta charset="utf-8">${snippet}`);
    const frame = (await visit('/')).frames().at(-1);
    await frame.evaluate(() => (window.board = document.querySelector('farkle-board')));
    await untilShown(frame, 'Bank 400');
    assert.match((await textsOn(frame))[0], /You ?2,500 ?Opponent ?4,000 ?This turn ?200/);
  }
  assert.equal(snippets.length, 2);
});
