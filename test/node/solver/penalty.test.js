/** Seeded mixtures of the house options with a penalty, against an independent value iteration. */

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { checkStanding } from '../../../src/game/check-position.ts';
import { fingerprint } from '../../../src/game/dice.ts';
import { gainOfARun } from '../../../src/game/playable.ts';
import { resolveRules } from '../../../src/game/resolve-rules.ts';
import { changedOptions, rulesKey } from '../../../src/game/rules.ts';
import { ratePosition } from '../../../src/players/expert.ts';
import { tableEvaluator } from '../../../src/players/table-evaluator.ts';
import { sidesChance } from '../../../src/solver/duel/turn-chance.ts';
import { scriptKernel } from '../../../src/solver/duel/tuned/script-kernel.ts';
import { compileSimdKernel } from '../../../src/solver/duel/tuned/kernel.ts';
import { encodeTable } from '../../../src/tables/encode-table.ts';
import { decodeTable } from '../../../src/tables/table-format.ts';
import { oneIn } from '../../support/depth.js';
import { houseOptions, isPlayable } from '../../support/engine.js';
import { largestDifference, solveWith } from './tables.js';
import { penaltyIteration } from './value-iteration.js';

/** A wider search: `SOLVER_SEED=2 SOLVER_CASES=50 node --import tsx --test <this file>`. */
const SEED = Number(process.env.SOLVER_SEED ?? 1);
const CASES = Number(process.env.SOLVER_CASES ?? 10);
const TURNS_COMPARED = 60;
/** By `penaltyAfter`, the penalties below −1,500 that the iteration follows. More are too rare to count. */
const DEPTHS = { 1: 16, 2: 8, 3: 5 };
const simdKernel = await compileSimdKernel();

const optional = (most) => fc.constantFrom(0, 0, most / 2, most);
const { faces, extendSets, instantWin, toxicTwos, exactTarget, equalTurns } = houseOptions(500);
const MIXED = {
  faces,
  extendSets,
  instantWin,
  toxicTwos,
  exactTarget,
  equalTurns,
  opening: optional(300),
  minBank: optional(200),
  forcedHotDice: fc.boolean(),
  lastTurn: fc.boolean(),
  floorAtZero: fc.boolean(),
  penaltyAfter: fc.integer({ min: 1, max: 3 }),
  farklePenalty: fc.constantFrom(50, 100),
};
const POOR = { preset: 'greed', target: 500, threeOnes: 300, opening: 0 };
const mixtures = fc
  .record(MIXED)
  // Each penalty deepens the iteration, unless there is a floor.
  .map((mix) => ({ ...POOR, ...mix, farklePenalty: mix.farklePenalty * (mix.floorAtZero ? 3 : 1) }))
  .filter(isPlayable)
  .map((options) => resolveRules(options))
  .filter((rules) => gainOfARun(rules) > 0);

const KEPT_URL = new URL('../../fixtures/penalty-iteration.json', import.meta.url);
const kept = JSON.parse(readFileSync(KEPT_URL, 'utf8'));

/**
 * `[stage, mover, opponent, chance]` for turns all over the exact part of the table, with a side as
 * `[score, farkles, opened]`. The iteration is slow, so its results for the usual cases are kept as
 * a fixture. Any other is worked out now, and with `SOLVER_KEEP=1` is kept too.
 */
function expectedFor(rules, solved, { lowest = -30, penalties = DEPTHS[rules.penaltyAfter ?? 3] }) {
  const name = fingerprint(rulesKey(rules));
  if (kept[name]) return kept[name];
  const depth = (penalties * rules.farklePenalty) / 50;
  const turns = penaltyIteration(rules, rules.floorAtZero ? 0 : lowest - depth, (...turn) =>
    sidesChance(solved, ...turn),
  ).filter(([, mover, opponent]) => Math.min(mover.score, opponent.score) >= lowest);
  const error = ([stage, mover, opponent, chance]) =>
    Math.abs(sidesChance(solved, stage, mover, opponent) - chance);
  const worst = turns.reduce((most, turn) => (error(turn) > error(most) ? turn : most));
  const some = fc.sample(fc.nat(turns.length - 1), {
    seed: 1,
    numRuns: TURNS_COMPARED,
    unbiased: true,
  });
  const brief = ({ score, farkles, opened }) => [score, farkles, opened];
  kept[name] = [worst, ...some.map((index) => turns[index])].map(([stage, a, b, chance]) => [
    ...[stage, brief(a), brief(b)],
    Number(chance.toFixed(8)),
  ]);
  if (process.env.SOLVER_KEEP) writeFileSync(KEPT_URL, `${JSON.stringify(kept)}\n`);
  return kept[name];
}

async function assertAgrees(rules, t, { kernel = simdKernel, ...range } = {}) {
  const solved = solveWith(kernel, rules);
  const expected = expectedFor(rules, solved, range);
  const check = (what, valueAt) => {
    const difference = largestDifference(
      expected.map(([stage, mover, opponent]) => valueAt(stage, [mover, opponent])),
      expected.map((row) => row[3]),
    );
    t.diagnostic(`${what} differs by ${difference.toExponential(1)}`);
    assert.ok(difference <= 1e-5, `${what} differs by ${difference}`);
  };

  const table = await decodeTable(await encodeTable(solved), rules, 'the file');
  check('the table', (stage, sides) =>
    sidesChance(
      table,
      stage,
      ...sides.map(([score, farkles, opened]) => ({ score, farkles, opened })),
    ),
  );
  check('advice', (place, sides) => {
    const [units, farkles, opened] = [0, 1, 2].map((field) => sides.map((side) => side[field]));
    const scores = units.map((score) => score * 50);
    const position = checkStanding({ rules, scores, farkles, opened, place });
    const { winChance, exact } = ratePosition(tableEvaluator(table), position);
    assert.equal(exact, true);
    return winChance;
  });
}

describe('with a penalty, the solver and its advice agree with value iteration', () => {
  const randomRules = fc.sample(mixtures, { seed: SEED, numRuns: CASES, unbiased: true });

  it('on rules that between them use every option that goes with it', () => {
    const changed = new Set(randomRules.flatMap((rules) => Object.keys(changedOptions(rules))));
    assert.deepEqual(
      Object.keys(MIXED).filter((name) => !changed.has(name)),
      [],
    );
  });
  for (const rules of oneIn(4, randomRules)) it(rulesKey(rules), (t) => assertAgrees(rules, t));

  const hardCases = {
    'a penalty before opening': { farklePenalty: 100, penaltyAfter: 2, opening: 300 },
    'a penalty beyond the target': { farklePenalty: 1000, floorAtZero: true, opening: 400 },
  };
  for (const [name, options] of Object.entries(hardCases)) {
    it(name, (t) => assertAgrees(resolveRules({ ...POOR, ...options }), t));
  }

  // Its iteration takes minutes, so it compares scores from −1,000 and follows them to −2,500.
  it('zilch, to a target of 500', (t) =>
    assertAgrees(resolveRules({ preset: 'zilch', target: 500 }), t, { lowest: -20, penalties: 3 }));

  it('without WebAssembly', (t) =>
    assertAgrees(resolveRules({ ...POOR, farklePenalty: 50, penaltyAfter: 1 }), t, {
      kernel: scriptKernel,
    }));
});
