import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from '../support/board-page.js';

const shared = useSite();

/** Makes one move a frame, and gives whatever the browser saw shift. */
async function shiftsInPlay() {
  const { board } = window;
  const shifted = [];
  new PerformanceObserver((list) => {
    for (const { sources } of list.getEntries()) {
      shifted.push(...sources.map(({ node }) => node?.textContent));
    }
  }).observe({ type: 'layout-shift' });
  while (board.game.turnCount < 8) {
    const { setup, turn, roll } = board.game;
    if (!setup.seats[turn].level) board[roll ? 'bank' : 'roll']();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }
  return shifted;
}

for (const width of [320, 900]) {
  test(`nothing shifts during play at ${width} px`, async () => {
    const page = await shared.open(
      `<farkle-board seed="still" level="easy" speed="instant" style="width: ${width}px"></farkle-board>`,
    );
    await page.setViewport({ width: 1000, height: 900 });
    assert.deepEqual(await page.evaluate(shiftsInPlay), []);
  });
}
