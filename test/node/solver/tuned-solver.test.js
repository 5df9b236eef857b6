import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { fingerprint } from '../../../src/game/dice.ts';
import { reachChance } from '../../../src/game/reach.ts';
import { resolveRules } from '../../../src/game/resolve-rules.ts';
import { OPTIONS } from '../../../src/game/rule-options.ts';
import { changedOptions, rulesKey, STANDARD } from '../../../src/game/rules.ts';
import { modelOf } from '../../../src/game/turn-model.ts';
import { solvePlain } from '../../../src/solver/duel/plain-solver.ts';
import { scriptKernel } from '../../../src/solver/duel/tuned/script-kernel.ts';
import { compileSimdKernel } from '../../../src/solver/duel/tuned/kernel.ts';
import { withoutPenalty } from '../../../src/solver/duel/win-table.ts';
import { encodeTable } from '../../../src/tables/encode-table.ts';
import { decodeTable } from '../../../src/tables/table-format.ts';
import { oneIn } from '../../support/depth.js';
import { houseOptions } from '../../support/engine.js';
import { largestDifference, solveWith } from './tables.js';

/** A wider search: `SOLVER_SEED=2 SOLVER_CASES=500 node --import tsx --test <this file>`. */
const SEED = Number(process.env.SOLVER_SEED ?? 1);
const CASES = Number(process.env.SOLVER_CASES ?? 16);

/** The promise, less what a table's file rounds away. */
const TOLERANCE = 1e-5 - 2 ** -21;
const KERNELS = { WebAssembly: await compileSimdKernel(), JavaScript: scriptKernel };

const points = (least, most) => fc.integer({ min: least / 50, max: most / 50 }).map((n) => n * 50);
const optional = (most) => fc.oneof(fc.constant(0), points(50, most));
const ruleOptions = fc.record({
  dice: fc.constantFrom(5, 6),
  target: points(500, 1200),
  threeOnes: optional(1500),
  ofAKind: fc.oneof(
    fc.constantFrom('double', 'add', 'none'),
    fc.tuple(optional(1500), optional(2500), optional(4000)),
  ),
  straight: optional(3000),
  lowStraight: optional(1000),
  highStraight: optional(1000),
  threePairs: optional(1500),
  twoTriplets: optional(2500),
  fourAndPair: optional(1500),
  fullHouse: optional(1500),
  noScore: optional(1000),
  opening: optional(1000),
  minBank: optional(1000),
  forcedHotDice: fc.boolean(),
  farklePenalty: optional(1000),
  lastTurn: fc.boolean(),
});

/** The highest threshold that the rules allow, at which about 99% of turns farkle. */
function highestThreshold(options) {
  const rules = resolveRules(options);
  let units = 1;
  while (units < 200 && reachChance(modelOf(rules), units + 1) >= 0.01) units++;
  return units * 50;
}

/**
 * The plain solver's table. It is slow, so its tables for the usual cases are kept as fixtures.
 * Any other is solved now, and with `SOLVER_KEEP=1` is kept too.
 */
async function plainTable(rules) {
  const name = `plain-tables/${fingerprint(rulesKey(rules))}.bin`;
  const url = new URL(`../../fixtures/${name}`, import.meta.url);
  if (existsSync(url)) return decodeTable(readFileSync(url), rules, name);
  const table = solvePlain(rules);
  if (process.env.SOLVER_KEEP) writeFileSync(url, await encodeTable(table));
  return table;
}

/** The plain solver leaves out a penalty, which penalty.test.js covers. */
async function assertAgrees(given, t) {
  const rules = withoutPenalty(given);
  const expected = (await plainTable(given)).chances;
  for (const [name, kernel] of Object.entries(KERNELS)) {
    const difference = largestDifference(solveWith(kernel, rules).chances, expected);
    t.diagnostic(`${name} differs by ${difference.toExponential(1)}`);
    assert.ok(difference <= TOLERANCE, `${name} differs by ${difference}`);
  }
}

describe('both kernels of the tuned solver agree with the plain solver', () => {
  const samples = fc.sample(ruleOptions, { seed: SEED, numRuns: CASES, unbiased: true });
  const randomRules = samples.map((options) => resolveRules(options));

  it('on rules that between them change every option but those of mixtures.test.js', () => {
    const changed = new Set(randomRules.flatMap((rules) => Object.keys(changedOptions(rules))));
    assert.deepEqual(
      changed,
      new Set(Object.keys(STANDARD).filter((name) => !(name in houseOptions(0)))),
    );
  });
  for (const rules of oneIn(4, randomRules)) it(rulesKey(rules), (t) => assertAgrees(rules, t));

  const poor = { preset: 'greed', threeOnes: 0, opening: 0 };
  const atItsMost = (name) => [name, OPTIONS[name].range[1]];
  const rich = Object.fromEntries(
    ['threeOnes', 'straight', 'threePairs', 'noScore'].map(atItsMost),
  );
  const hardCases = {
    'where six dice never farkle': { preset: 'zilch', target: 1000 },
    'where hot dice must be rolled': { forcedHotDice: true, target: 1000 },
    'where both hold': { preset: 'zilch', forcedHotDice: true, target: 700 },
    'where nearly every turn farkles': { ...poor, target: 3500, minBank: highestThreshold(poor) },
    'where nearly every first turn farkles': { target: 1000, opening: highestThreshold({}) },
    'where the least bank is beyond the target': { target: 500, minBank: highestThreshold({}) },
    'where pairs of one sum fill several batches': { target: 2500 },
    'where no turn can cover the target': { ...poor, target: 5000, lastTurn: false },
    'with the most points that rules may give': { ...rich, ofAKind: 'double', target: 500 },
  };
  for (const [name, options] of oneIn(3, Object.entries(hardCases))) {
    it(name, (t) => assertAgrees(resolveRules(options), t));
  }
});
