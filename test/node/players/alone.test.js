import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bestMove, rankMoves, resolveRules, reviewGame } from '../../../src/engine.ts';
import { turnsToFinish } from '../../../src/engine.ts';
import { FULL_ONLY, oneIn } from '../../support/depth.js';
import { playGame } from '../../support/engine.js';
import { fewestTurns } from '../solver/fewest-turns.js';

function assertNear(actual, expected, tolerance, what = '') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} ${actual} is not ${expected}`);
}

describe('turnsToFinish', () => {
  it('gives the figures of an independent solver', async () => {
    for (const [rules, turns] of oneIn(
      3,
      Object.entries({ standard: 17.5265, simple: 23.004, boxed: 19.438 }),
    )) {
      assertNear(await turnsToFinish([0], { rules }), turns, 5e-5, rules);
    }
  });

  // Without a floor, the iteration follows a penalty down to −5,000, which takes seconds.
  for (const [options, depth] of [
    [{ farklePenalty: 500 }, FULL_ONLY],
    [{ farklePenalty: 100, penaltyAfter: 1, opening: 400, forcedHotDice: true }, FULL_ONLY],
    [{ farklePenalty: 300, penaltyAfter: 2, floorAtZero: true, minBank: 200 }],
    [{ exactTarget: true, extendSets: true, opening: 0, instantWin: 'any' }],
  ]) {
    it(`agrees with value iteration under ${JSON.stringify(options)}`, depth, async () => {
      const rules = resolveRules({ preset: 'greed', target: 600, ...options });
      const expected = fewestTurns(rules);
      const lowest = rules.farklePenalty && !rules.floorAtZero ? -300 : 0;
      const farkles = rules.farklePenalty ? rules.penaltyAfter - 1 : 0;
      for (const [score, opened] of [
        [lowest, false],
        [lowest, true],
        [550, true],
      ]) {
        const position = { rules, scores: [score], farkles: [farkles], opened: [opened] };
        assertNear(await turnsToFinish(position), expected(score, farkles, opened), 1e-5, score);
      }
    });
  }

  it('counts the turn under way, and the turns that are left of a game of rounds', async () => {
    assert.equal(await turnsToFinish({ scores: [9950], dice: [1, 2, 2, 3, 4, 6] }), 1);
    const farkle = await turnsToFinish({ scores: [9000], dice: [2, 2, 3, 3, 4, 6] });
    assertNear(farkle, 1 + (await turnsToFinish([9000])), 1e-9);
    assert.equal(await turnsToFinish({ scores: [0], rules: 'tenRounds', turnsLeft: 4 }), 4);
  });

  it('refuses two players, and rules under which scores fall for ever', async () => {
    await assert.rejects(turnsToFinish([0, 0]), { code: 'invalid-position' });
    const rules = { preset: 'greed', minBank: 1500, farklePenalty: 1000 };
    await assert.rejects(turnsToFinish([0], { rules }), { reason: 'scores-fall' });
    assert.equal((await bestMove({ rules, scores: [0], dice: [1, 2] })).exact, false);
  });
});

it('alone, Expert rates a bank by the turns that it leaves', async () => {
  // With 50 to go, the next turn fails only by a farkle of six dice.
  const [best] = await rankMoves({ scores: [9000], turnPoints: 850, dice: [1, 2, 3] });
  assert.equal(best.action, 'bank');
  assertNear(best.expectedTurns, 1 + 1 / (1 - 1080 / 46_656), 1e-9);
});

describe('the review of a game alone', () => {
  for (const [rules, measure, result] of [
    ['greed', 'turns', (game) => game.turnCount],
    ['tenRounds', 'points', (game) => game.scores[0]],
  ]) {
    it(`accounts for the result in ${measure}`, async () => {
      const game = await playGame(['beginner'], { rules, seed: 'alone' });
      const review = await reviewGame(game);
      const [{ luck, cost, playedLike }] = review.seats;
      const gained = (result(game) - review.startExpected) * (measure === 'turns' ? -1 : 1);
      assert.deepEqual([review.measure, review.exact, playedLike], [measure, true, 'beginner']);
      assert.ok(review.steps.some(({ grade }) => grade === 'blunder'));
      assertNear(luck - cost, gained, 1e-6);

      const best = await reviewGame(await playGame(['expert'], { rules, seed: 'alone' }));
      assertNear(best.seats[0].cost, 0, 1e-6);
    });
  }
});
