/** Games for two under `rounds`, with a penalty or an opening. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { act, bestMove, chooseMove, createGame, LEVEL_NAMES } from '../../../src/engine.ts';
import { rankMoves, resolveRules, reviewGame, winChance } from '../../../src/engine.ts';
import { solvePlain } from '../../../src/solver/duel/plain-solver.ts';
import { scriptKernel } from '../../../src/solver/duel/tuned/script-kernel.ts';
import { FULL_ONLY } from '../../support/depth.js';
import { fixture, playGame } from '../../support/engine.js';
import { assertNear, rankedBeside } from '../../support/ratings.js';
import { largestDifference, solveWith } from '../solver/tables.js';
import { watchWorkers } from '../tables/watch-workers.js';

const ITERATED = JSON.parse(fixture('rounds-iteration.json'));
const RELEASED = new URL('../../../table/tenRounds-no-penalty.bin', import.meta.url);

it('tenRounds is exact without a solve, with its penalty and without', async (t) => {
  const workers = watchWorkers(t);
  for (const rules of ['tenRounds', { preset: 'tenRounds', farklePenalty: 0 }]) {
    assert.equal((await bestMove({ scores: [0, 0], dice: [1, 2], rules })).exact, true);
  }
  assert.equal(workers.length, 0);
});

for (const { rules, positions } of JSON.parse(fixture('rounds-values.json'))) {
  it(`${JSON.stringify(rules)} has the chances of an independent solver`, async () => {
    for (const [position, chance] of positions) {
      assertNear(await winChance(position, { rules }), chance, 1e-5, JSON.stringify(position));
      assert.equal((await bestMove({ ...position, dice: [1, 2] }, { rules })).exact, true);
    }
  });
}

for (const name of [
  'a penalty and an opening',
  'a penalty at every farkle',
  'adjusted totals',
  'a floor in the last round',
]) {
  it(`every move is exact with ${name}, and certain just where the game is decided`, async () => {
    const { rules, positions } = ITERATED[name];
    for (const each of positions) {
      for (const { winChance, truth, exact } of await rankedBeside(each, { rules })) {
        assertNear(winChance, truth, 1e-5, JSON.stringify(each.position));
        assert.deepEqual([exact, winChance === 0, winChance === 1], [true, !truth, truth === 1]);
      }
    }
  });
}

it('the tuned solver agrees with the plain one on every entry', FULL_ONLY, () => {
  const rules = resolveRules({ ...ITERATED['a penalty and an opening'].rules, rounds: 1 });
  const [tuned, plain] = [solveWith(scriptKernel, rules), solvePlain(rules)];
  assert.ok(largestDifference(tuned.chances, plain.chances) <= 1e-5);
});

it('a review of tenRounds is exact, and its books balance', async () => {
  const game = await playGame(['beginner', 'beginner'], { rules: 'tenRounds', seed: 'books' });
  const { exact, seats, startChances } = await reviewGame(game);
  const [mine, theirs] = seats.map(({ luck, cost }) => luck - cost);
  assert.equal(exact, true);
  assertNear(Number(game.winner === 0) - startChances[0], mine - theirs, 1e-4);
});

it('before opening, a bank cannot be taken over', async () => {
  const rules = { preset: 'greed', rounds: 2, threeOnes: 300, opening: 50 };
  const position = { scores: [0, 0], turnsLeft: 2, turnPoints: 600, dice: [1, 2, 3, 4, 4] };
  const bankAgainst = async (isOpened) => {
    const opened = [true, isOpened];
    const moves = await rankMoves(
      { ...position, opened },
      { rules: { ...rules, piggyback: true } },
    );
    return moves.find(({ action }) => action === 'bank').winChance;
  };
  assert.ok((await bankAgainst(false)) > (await bankAgainst(true)) + 0.1);
});

describe('in the last round, a bank that trails one who is on two farkles', () => {
  const last = { scores: [3600, 4800], farkles: [0, 2], turnsLeft: 1, rules: 'tenRounds' };
  const position = { ...last, turnPoints: 600, dice: [1, 1, 3] };
  const bankOf = (moves) => moves.find(({ action, keep }) => action === 'bank' && keep[1]);

  it('wins 15.0%, even by a table without the penalty', async () => {
    for (const options of [{}, { tableUrl: RELEASED }]) {
      const { winChance, exact } = bankOf(await rankMoves(position, options));
      assert.deepEqual([(100 * winChance).toFixed(1), exact], ['15.0', true]);
    }
  });

  it('is reviewed at that chance', async () => {
    const turns = [3600, 4800, ...Array(12).fill(300), 0, 0, 0, 0];
    const start = createGame({ rules: 'tenRounds', seed: null });
    const game = [
      ...turns.map((points) => ({ action: 'enter', points })),
      { action: 'roll', dice: [6, 6, 6, 2, 3, 4] },
      { action: 'roll', keep: [6, 6, 6], dice: [1, 1, 3] },
      { action: 'bank', keep: [1, 1] },
    ].reduce(act, start);
    const { move, chances } = (await reviewGame(game)).steps.at(-1);
    for (const chance of [move.winChance, chances[0]]) assertNear(chance, 0.15, 5e-4);
  });

  it('is open to the levels, unless even the penalty leaves it behind', async () => {
    assert.equal((await chooseMove('easy', position)).action, 'bank');
    for (const level of LEVEL_NAMES) {
      for (const hopeless of [{ scores: [3450, 4800] }, { farkles: [0, 1] }, { place: 1 }]) {
        assert.equal((await chooseMove(level, { ...position, ...hopeless })).action, 'roll');
      }
    }
  });
});
