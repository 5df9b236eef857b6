/** Advice for totals that an adjustment has taken below 0, or off the multiples of 50. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { act, bestMove, chooseMove, createGame, legalActions } from '../../../src/engine.ts';
import { positionOf, rankMoves, resolveRules, reviewGame } from '../../../src/engine.ts';
import { turnsToFinish, winChance } from '../../../src/engine.ts';
import { FULL_ONLY } from '../../support/depth.js';
import { assertNear } from '../../support/ratings.js';
import { fewestTurns } from '../solver/fewest-turns.js';
import { mostPoints, valueIteration } from '../solver/value-iteration.js';

const EXACT_TARGET = { target: 1000, exactTarget: true };
const adjust = (seat, points) => ({ action: 'adjust', seat, points });
const enter = (points) => ({ action: 'enter', points });
const roll = (...dice) => ({ action: 'roll', dice });
const played = (rules, ...actions) => actions.reduce(act, createGame({ rules, seed: null }));

describe('from −500 to an exact target of 1,000', () => {
  it('a bank of 1,000 is no win, and is worth what it is from 0 to 1,500', async () => {
    const position = positionOf(played(EXACT_TARGET, adjust(0, -500), roll(1, 1, 1, 2, 3, 4)));
    const higher = { ...position, scores: [0, 500], rules: { ...EXACT_TARGET, target: 1500 } };
    const [moves, expected] = [await rankMoves(position), await rankMoves(higher)];
    assert.deepEqual(position.scores, [-500, 0]);
    moves.forEach(({ winChance, exact }, index) => {
      assertNear(winChance, expected[index].winChance, 1e-5);
      assert.ok(exact && winChance < 0.9);
    });
  });

  it('a keep of 1,500 is legal, and wins', async () => {
    const rolled = played(EXACT_TARGET, adjust(0, -500), roll(2, 2, 3, 3, 4, 4));
    const { action, keep, winChance } = await bestMove(positionOf(rolled));
    assert.deepEqual([legalActions(rolled)[0], winChance], [{ action, keep }, 1]);
    const game = act(rolled, { action, keep });
    assert.deepEqual([game.winner, (await reviewGame(game)).steps.at(-1).move.exact], [0, true]);
  });
});

it('two totals below 0 have the chances that value iteration finds', async () => {
  const rules = { preset: 'greed', threeOnes: 300, opening: 0, exactTarget: true, target: 500 };
  const { chance } = valueIteration(resolveRules({ ...rules, target: 650 }), () => 0.5, 1e-7);
  const expected = chance({ stage: 0, mover: 0, opponent: 2 });
  assertNear(await winChance([-150, -50], { rules }), expected, 1e-5);
});

it('under floorAtZero, a penalty neither takes from a total below 0 nor adds to it', () => {
  const rules = { farklePenalty: 500, floorAtZero: true };
  const game = played(rules, adjust(0, -500), adjust(1, 125), ...Array(6).fill(enter(0)));
  assert.deepEqual(game.scores, [-500, 0]);
});

it('a last turn is won and lost by single points', async () => {
  for (const [rules, before] of [
    ['standard', [enter(10_000), adjust(0, 10)]],
    [{ rounds: 1 }, [enter(10_000), adjust(0, 10)]],
  ]) {
    for (const [total, wins] of [
      [9911, true],
      [9910, false],
    ]) {
      const game = played(rules, ...before, adjust(1, total), roll(1, 2, 3, 3, 4, 6));
      const position = positionOf(game);
      const bank = (await rankMoves(position)).find(({ action }) => action === 'bank');
      assert.deepEqual([bank.winChance, bank.exact], [Number(wins), true]);
      assert.equal(act(game, bank).winner === 1, wins);
      assert.equal((await chooseMove('beginner', position)).action, wins ? 'bank' : 'roll');
    }
  }
});

it('odd points are exact where no tie can decide, and otherwise an estimate', async () => {
  const bestAt = (scores, rules) => bestMove({ scores, dice: [1, 2], rules });
  assert.deepEqual(await bestAt([525, 140], 'tavern'), await bestAt([500, 100], 'tavern'));
  assert.equal((await bestAt([525, 140], 'standard')).exact, false);
});

describe('alone and below 0,', () => {
  const poor = { preset: 'greed', threeOnes: 300, opening: 0 };

  it('the turns to finish are those of a higher target', async () => {
    const rules = { ...poor, exactTarget: true, target: 500 };
    const expected = fewestTurns(resolveRules({ ...rules, target: 800 }));
    assertNear(await turnsToFinish([-300], { rules }), expected(0, 0, true), 1e-5);
  });

  it('a bank far short of the target is no finish, however low the total', FULL_ONLY, async () => {
    const position = { scores: [-50_000], turnPoints: 10_900, dice: [1, 2], rules: EXACT_TARGET };
    for (const { expectedTurns } of await rankMoves(position)) assert.ok(expectedTurns > 50);
  });

  it('the points to expect allow for a penalty that takes nothing', async () => {
    const rules = { ...poor, rounds: 3, farklePenalty: 200, penaltyAfter: 1, floorAtZero: true };
    const moves = await rankMoves({ scores: [-400], dice: [1, 2], rules });
    const { expectedScore } = moves.find(({ action }) => action === 'bank');
    assertNear(expectedScore, -300 + 50 * mostPoints(resolveRules(rules))(2, -6, 0, true), 0.01);
  });
});
