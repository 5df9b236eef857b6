/** Seeded random mixtures of all options: the tuned solver, its file and the advice from it. */

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { checkStanding } from '../../../src/game/check-position.ts';
import { fingerprint } from '../../../src/game/dice.ts';
import { resolveRules } from '../../../src/game/resolve-rules.ts';
import { changedOptions, rulesKey } from '../../../src/game/rules.ts';
import { chanceOf, rateMoves } from '../../../src/players/expert.ts';
import { tableEvaluator } from '../../../src/players/table-evaluator.ts';
import { turnChance } from '../../../src/solver/duel/turn-chance.ts';
import { solvePlain } from '../../../src/solver/duel/plain-solver.ts';
import { scriptKernel } from '../../../src/solver/duel/tuned/script-kernel.ts';
import { compileSimdKernel } from '../../../src/solver/duel/tuned/kernel.ts';
import { encodeTable } from '../../../src/tables/encode-table.ts';
import { decodeTable } from '../../../src/tables/table-format.ts';
import { FULL_ONLY, oneIn } from '../../support/depth.js';
import { houseOptions, isPlayable } from '../../support/engine.js';
import { largestDifference, solveWith } from './tables.js';
import { valueIteration } from './value-iteration.js';

/** A wider search: `SOLVER_SEED=2 SOLVER_CASES=200 node --import tsx --test <this file>`. */
const SEED = Number(process.env.SOLVER_SEED ?? 3);
const CASES = Number(process.env.SOLVER_CASES ?? 12);
const simdKernel = await compileSimdKernel();

const optional = (most) => fc.constantFrom(0, 0, most / 2, most);
const { faces, extendSets, instantWin, toxicTwos, piggyback, exactTarget, equalTurns, rounds } =
  houseOptions(500);
const MIXED = {
  faces,
  extendSets,
  instantWin,
  toxicTwos,
  piggyback,
  exactTarget,
  equalTurns,
  rounds,
};
const mixtures = fc
  .record({
    dice: fc.constantFrom(5, 5, 6),
    target: fc.constant(500),
    threeOnes: optional(400),
    ofAKind: fc.constantFrom('none', [500, 600, 700]),
    straight: optional(500),
    threePairs: optional(300),
    fullHouse: optional(400),
    noScore: optional(100),
    opening: optional(300),
    minBank: optional(200),
    forcedHotDice: fc.boolean(),
    lastTurn: fc.boolean(),
    ...MIXED,
  })
  .filter(isPlayable)
  .map((options) => resolveRules(options));

function positionAt(rules, { stage, mover, opponent }, more) {
  const round = rules.rounds
    ? { place: stage % 2, turnsLeft: Math.ceil(stage / 2), opened: [true, true] }
    : { place: stage };
  return checkStanding({ scores: [mover * 50, opponent * 50], rules, ...round, ...more });
}

const KEPT_URL = new URL('../../fixtures/value-iteration.json', import.meta.url);
const kept = JSON.parse(readFileSync(KEPT_URL, 'utf8'));

/**
 * What value iteration finds: `[stage, mover, opponent, chance]` for turns, and the same with a hand
 * for taking over 150 points. It is slow, so its results for the usual cases are kept as a fixture.
 * Any other is worked out now, and with `SOLVER_KEEP=1` is kept too.
 */
function expectedFor(rules, solved) {
  const name = fingerprint(rulesKey(rules));
  if (kept[name]) return kept[name];
  const { turns, hands, rolls } = valueIteration(rules, (turn) => turnChance(solved, turn));
  const row = (turn, units, hand) => [
    ...[turn.stage, turn.mover, turn.opponent],
    Number(rolls(turn)[units][hand].toFixed(8)),
  ];
  const some = turns.filter((_, index) => rules.rounds || index % 3 === 0);
  const offers = some
    .filter(({ mover }) => rules.piggyback && mover > 0 && mover < 7)
    .map((turn, index) => {
      const hand = (5 * index) % hands.length;
      return [...row(turn, 3, hand), hands[hand].diceLeft, hands[hand].openSet];
    });
  kept[name] = { starts: some.map((turn) => row(turn, 0, 0)), offers };
  if (process.env.SOLVER_KEEP) writeFileSync(KEPT_URL, `${JSON.stringify(kept)}\n`);
  return kept[name];
}

async function assertAgrees(rules, t) {
  const solved = solveWith(simdKernel, rules);
  const { starts, offers } = expectedFor(rules, solved);
  const check = (what, rows, valueAt) => {
    const found = rows.map(([stage, mover, opponent, , diceLeft, openSet]) =>
      valueAt({ stage, mover, opponent }, { points: 150, diceLeft, openSet }),
    );
    const difference = largestDifference(
      found,
      rows.map((row) => row[3]),
    );
    if (process.env.SOLVER_CASES) t.diagnostic(`${what} differs by ${difference.toExponential(1)}`);
    assert.ok(difference <= (rules.piggyback ? 1e-3 : 1e-5), `${what} differs by ${difference}`);
  };

  const table = await decodeTable(await encodeTable(solved), rules, 'the file');
  check('WebAssembly', starts, (turn) => turnChance(table, turn));
  // The kernels know nothing of rounds, which have a hundred times as many rows to solve.
  if (!rules.rounds) {
    const scripted = solveWith(scriptKernel, rules);
    check('JavaScript', starts, (turn) => turnChance(scripted, turn));
  }
  const evaluator = tableEvaluator(table);
  check('advice', starts, (turn) => chanceOf(evaluator, positionAt(rules, turn)));
  check('taking over', offers, (turn, offer) => {
    const moves = rateMoves(evaluator, positionAt(rules, turn, { offer }));
    return moves.find((move) => move.takeOver).winChance;
  });
}

describe('the tuned solver and its advice agree with value iteration', () => {
  const randomRules = fc.sample(mixtures, { seed: SEED, numRuns: CASES, unbiased: true });

  it('on rules that between them use every option that a table depends on', () => {
    const changed = new Set(randomRules.flatMap((rules) => Object.keys(changedOptions(rules))));
    assert.deepEqual(
      Object.keys(MIXED).filter((name) => !changed.has(name)),
      [],
    );
  });
  for (const rules of oneIn(4, randomRules)) it(rulesKey(rules), (t) => assertAgrees(rules, t));

  const tiny = { preset: 'greed', target: 500, threeOnes: 300, opening: 0 };
  const hardCases = {
    'taking over in rounds': { piggyback: true, rounds: 1 },
    'taking over up to an exact target': {
      piggyback: true,
      exactTarget: true,
      forcedHotDice: true,
    },
    'taking over in equal turns': { piggyback: true, equalTurns: true, opening: 200 },
    'an exact target below the least bank': { exactTarget: true, minBank: 600, instantWin: 'any' },
  };
  for (const [name, options] of oneIn(3, Object.entries(hardCases))) {
    it(name, (t) => assertAgrees(resolveRules({ ...tiny, ...options }), t));
  }
});

describe('the tuned solver agrees with the plain solver on every entry', () => {
  const cases = [
    [{ preset: 'greed', rounds: 2, instantWin: 'any' }, 1e-5],
    [{ preset: 'greed', target: 750, piggyback: true }, 1e-3],
  ];
  for (const [options, tolerance] of cases) {
    it(JSON.stringify(options), FULL_ONLY, () => {
      const rules = resolveRules(options);
      const [tuned, plain] = [solveWith(simdKernel, rules), solvePlain(rules)];
      assert.ok(largestDifference(tuned.chances, plain.chances) <= tolerance);
    });
  }
});
