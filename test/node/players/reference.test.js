/** The expected values are those of an independent solver, and published ones. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  bestMove,
  farkleOdds,
  loadStrategy,
  resolveRules,
  turnStats,
  winChance,
} from '../../../src/engine.ts';
import { solvePlain } from '../../../src/solver/duel/plain-solver.ts';
import { oneIn } from '../../support/depth.js';
import { fixture } from '../../support/engine.js';

const REFERENCE = JSON.parse(fixture('reference-values.json'));

function assertNear(actual, expected, tolerance, what = '') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual} is not ${expected}`);
}

for (const [preset, expected] of Object.entries(REFERENCE)) {
  const rules = { preset, farklePenalty: 0 };

  test(`${preset}: farkle odds, and a turn played for points`, () => {
    expected.farkleOdds.forEach((odds, index) =>
      assertNear(farkleOdds(index + 1, rules), odds, 1e-9),
    );
    const stats = turnStats(preset);
    assertNear(stats.points, expected.turnStats.points, 1e-4);
    assertNear(stats.farkleRate, expected.turnStats.farkleRate, 1e-6);
    assert.deepEqual(stats.bankAt, expected.turnStats.bankAt);
  });

  test(`${preset}: chances at the start of a turn, and best moves`, async () => {
    const strategy = await loadStrategy({ rules });
    for (const [mover, opponent, chance] of expected.startOfTurn) {
      assertNear(strategy.winChance([mover, opponent]), chance, 1e-6, [mover, opponent]);
    }
    for (const [scores, turnPoints, dice, chance, best] of expected.positions) {
      const move = strategy.bestMove({ scores, turnPoints, dice: [...dice].map(Number) });
      assert.ok(
        best.includes(`${move.action} ${move.keep.join('')}`),
        `${scores} ${turnPoints} ${dice}`,
      );
      assertNear(move.winChance, chance, 1e-6);
      assert.equal(move.exact, true);
    }
  });
}

test('the plain solver itself gives the values of greed, to nine places', () => {
  const { size, chances } = solvePlain(resolveRules('greed'));
  for (const [mover, opponent, chance] of REFERENCE.greed.startOfTurn) {
    assertNear(chances[(mover / 50) * size + opponent / 50], chance, 2e-9);
  }
});

test('simple has the figures of Busche and Neller', async () => {
  const { points, farkleRate } = turnStats('simple');
  const first = await winChance([0, 0], { rules: 'simple' });
  assert.deepEqual(
    [points, 100 * farkleRate, 100 * first].map((figure) => figure.toFixed(2)),
    ['446.57', '20.60', '53.70'],
  );
});

test('in standard the first player wins 53.2%, and opens by keeping a single 1', async () => {
  assert.equal((100 * (await winChance([0, 0]))).toFixed(1), '53.2');
  for (const dice of [
    [1, 2, 3, 3, 4, 5],
    [1, 1, 2, 3, 4, 6],
    [1, 2, 2, 2, 3, 4],
  ]) {
    const { keep, action } = await bestMove({ scores: [0, 0], dice });
    assert.deepEqual([keep, action], [[1], 'roll']);
  }
});

for (const { rules, startOfTurn } of oneIn(3, JSON.parse(fixture('house-values.json')))) {
  const tolerance = rules.piggyback ? 1e-3 : 1e-5;

  test(`${JSON.stringify(rules)}: chances at the start of a turn`, async () => {
    const strategy = await loadStrategy({ rules, exact: true });
    for (const [mover, opponent, chance] of startOfTurn) {
      assertNear(strategy.winChance([mover, opponent]), chance, tolerance, [mover, opponent]);
    }
    assert.equal(strategy.bestMove({ scores: [0, 0], dice: [1, 2] }).exact, tolerance === 1e-5);
  });
}

/** For each position, Expert's moves in its own order, each with the reference's chance beside it. */
async function rankedAgainst({ rules, positions }) {
  const strategy = await loadStrategy({ rules });
  return positions.map(({ position, moves }) => {
    const chances = new Map(moves.map(([keep, action, chance]) => [keep + action, chance]));
    const ranked = strategy.rankMoves(position);
    assert.equal(ranked.length, moves.length);
    return ranked.map((move) => ({
      ...move,
      truth: chances.get(move.keep.join('') + move.action),
    }));
  });
}

const givenUp = (moves) => Math.max(...moves.map(({ truth }) => truth)) - moves[0].truth;

test('additive, with its penalty: the first player wins 53.487%, and every move is exact', async () => {
  const reference = JSON.parse(fixture('penalty-values.json'));
  const first = await winChance([0, 0], { rules: 'additive' });
  assert.equal((100 * first).toFixed(3), '53.487');
  assertNear(first, reference.start, 1e-5);
  for (const moves of await rankedAgainst(reference)) {
    for (const move of moves) {
      assertNear(move.winChance, move.truth, 1e-5);
      assert.equal(move.exact, true);
    }
    assertNear(givenUp(moves), 0, 1e-5);
  }
});

test('three seats: the estimate is near a full solution, and picks its best moves', async (t) => {
  const reference = JSON.parse(fixture('three-seat-values.json'));
  const ranked = await rankedAgainst(reference);
  const errors = ranked.flat().map((move) => Math.abs(move.winChance - move.truth));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const figures = [errors, ranked.map(givenUp)].flatMap((each) => [mean(each), Math.max(...each)]);
  t.diagnostic(`mean and most, of the errors and of what is given up: ${figures.join(', ')}`);
  [0.002, 0.013, 1e-6, 1e-6].forEach((limit, index) => assertNear(figures[index], 0, limit));
});
