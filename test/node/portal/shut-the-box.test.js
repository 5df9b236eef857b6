import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { computerAction } from '../../../demo/shut-the-box/computer.ts';
import { act, newGame, outcomeOf, sum, waysToShut } from '../../../demo/shut-the-box/rules.ts';
import { loadGame, saveGame } from '../../../demo/shut-the-box/saving.ts';
import { exportBackup, importBackup, openRecord } from '../../../src/portal.ts';
import { newDevice, resultsOf } from './fake-browser.js';

const sharedByPage = globalThis[Symbol.for('game-portal')];

/** The game joins once, when its module loads, so every device here keeps that page. */
function nextDevice() {
  newDevice();
  globalThis[Symbol.for('game-portal')] = sharedByPage;
}

function playOut(game) {
  while (game.turn === 'player') {
    game = act(game, game.due === null ? 'roll' : waysToShut(game.open.player, game.due)[0]);
  }
  while (game.turn) game = act(game, computerAction(game));
  return game;
}

describe('Shut the Box', () => {
  it('finds every way to match a roll', () => {
    const ways = waysToShut([1, 2, 3, 4, 5, 6, 7, 8, 9], 8).map((way) => way.join('+'));
    assert.deepEqual(ways, ['1+2+5', '1+3+4', '1+7', '2+6', '3+5', '8']);
  });

  it('refuses a second roll, and tiles that are shut, repeated or add up wrongly', () => {
    const game = { ...newGame('a'), open: { player: [1, 3, 4, 5], computer: [] }, due: 8 };
    for (const action of ['roll', [8], [4, 4], [1, 3], []]) assert.throws(() => act(game, action));
    assert.deepEqual(act(game, [3, 5]).open.player, [1, 4]);
  });

  it('ends each turn at a roll that cannot be matched, and the smaller total wins', () => {
    for (let seed = 0; seed < 30; seed++) {
      const game = playOut(newGame(`${seed}`));
      for (const side of ['player', 'computer']) {
        const totals = game.rolls[side].map(sum);
        if (game.open[side].length) assert.deepEqual(waysToShut(game.open[side], totals.pop()), []);
        assert.equal(sum(totals) + sum(game.open[side]), 45);
      }
    }
    const outcome = (player, computer) => outcomeOf({ open: { player, computer } });
    const outcomes = [outcome([1, 2], [4]), outcome([3], [1, 2]), outcome([1], [])];
    assert.deepEqual(outcomes, ['win', 'draw', 'loss']);
  });

  it('has the computer play for the total that it has to beat', () => {
    const choice = (player) => computerAction({ open: { player, computer: [2, 3, 4, 5] }, due: 7 });
    // Against 3, keeping 2 and 5 wins on a 5 or a 7, and keeping 3 and 4 at once only on a 7.
    assert.deepEqual(choice([3]), [3, 4]);
    // Against 1, all must be shut, and a 3 and a 4 (2 × 3 ways) come more often than 2 and 5 (1 × 4).
    assert.deepEqual(choice([1]), [2, 5]);
  });

  it('imports a game under way, unless one is under way here or it was finished here', async () => {
    const there = act(newGame('there'), 'roll');
    nextDevice();
    saveGame('game', there);
    const code = await exportBackup();
    const cases = [
      [playOut(newGame('here')), true],
      [act(newGame('here'), 'roll'), false],
      [playOut(there), false],
    ];
    for (const [here, replaced] of cases) {
      nextDevice();
      saveGame('game', here);
      assert.equal((await importBackup(code)).games, Number(replaced));
      assert.deepEqual(loadGame('game'), replaced ? there : here);
      assert.equal(resultsOf(openRecord('shut-the-box')).length, here.turn ? 0 : 1);
    }
  });
});
