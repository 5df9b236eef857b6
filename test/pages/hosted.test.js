/** A game that a page's own script referees. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameOf, press, untilShown, useSite } from '../support/board-page.js';

const shared = useSite();

async function referee() {
  const { act, createGame, serializeGame } = await import('/dist/engine.min.js');
  let game = createGame({ seats: [{ name: 'Ann' }, { name: 'Bo' }], seed: null });
  window.asked = [];
  window.move = (action) => window.board.show(serializeGame((game = act(game, action))));
  addEventListener('farkle-request', ({ detail: { action, index } }) => {
    const isRefused = window.asked.push(`${index} ${action.action}`) === 1;
    if (isRefused) window.board.show(game);
    else window.move({ ...action, dice: [1, 2, 3, 3, 4, 6] });
  });
  window.board.show(game);
}

test('a refused move is made again, and another seat’s turn is read out', async () => {
  const page = await shared.open(
    '<farkle-board dice="host" my-seats="1" speed="fast"></farkle-board>',
  );
  await page.evaluate(referee);
  for (const name of [/^Roll/, /^Roll/, /^Bank 100/]) await press(page, name);
  await untilShown(page, 'Bo to roll');
  await page.keyboard.press('r');
  await page.evaluate(() => {
    window.move({ action: 'roll', dice: [5, 2, 3, 3, 4, 6] });
    window.move({ action: 'bank', keep: [5] });
  });
  await untilShown(page, 'Bo banks 50');
  assert.match(
    await page.$eval('farkle-board >>> [aria-live=polite]', (live) => live.textContent),
    /Bo banks 50/,
  );
  assert.deepEqual(await page.evaluate(() => window.asked), ['0 roll', '0 roll', '1 bank']);
  assert.deepEqual([(await gameOf(page)).scores, page.errors], [[100, 50], []]);
});

test('after the end a player asks the host for another game', async () => {
  const page = await shared.open('<farkle-board dice="host" my-seats="1"></farkle-board>');
  await page.evaluate(referee);
  await page.evaluate(() => {
    addEventListener('farkle-rematch', ({ detail }) => window.asked.push(detail));
    window.move({ action: 'leave', seat: 1 });
  });
  await press(page, /^Play again/);
  await untilShown(page, 'Asked. Please wait');
  const { id } = await gameOf(page);
  assert.deepEqual(await page.evaluate(() => window.asked), [{ gameId: id, seat: 0 }]);
  await page.evaluate(referee);
  await untilShown(page, 'Your roll');
});
