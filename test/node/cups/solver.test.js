/** Seeded random cups and rules: both solvers, both kernels, the table's file and the advice from it. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { cupPoints, resolveRules } from '../../../src/engine.ts';
import { checkPosition, checkStanding } from '../../../src/game/check-position.ts';
import { rulesKey } from '../../../src/game/rules.ts';
import { chanceOf, rateMoves } from '../../../src/players/expert.ts';
import { tableEvaluator } from '../../../src/players/table-evaluator.ts';
import { solvePlain } from '../../../src/solver/duel/plain-solver.ts';
import { compileSimdKernel } from '../../../src/solver/duel/tuned/kernel.ts';
import { scriptKernel } from '../../../src/solver/duel/tuned/script-kernel.ts';
import { duelOf } from '../../../src/solver/duel/win-table.ts';
import { encodeTable } from '../../../src/tables/encode-table.ts';
import { decodeTable } from '../../../src/tables/table-format.ts';
import { sample, SLOW, TEST_ALL } from '../../support/extent.js';
import { solveWith } from '../solver/tables.js';
import { cupIteration, turnPoints } from './cup-iteration.js';
import { anyCup, assertClose, canPlay, cupOf, DEVIL, FAIR, FAVOURABLE } from './cups.js';
import { ODD, sidesOf } from './cups.js';

/** A wider search: `TEST_ALL=1 SOLVER_SEED=2 SOLVER_CASES=20 node --import tsx --test <this file>`. */
const SEED = Number(process.env.SOLVER_SEED ?? 1);
const CASES = Number(process.env.SOLVER_CASES ?? 2);

/** The promise, less what a table's file rounds away. */
const TOLERANCE = 1e-5 - 2 ** -21;
const simdKernel = await compileSimdKernel();

const SIX = cupOf(DEVIL, ODD, FAVOURABLE, { ...ODD, wild: 4 }, { weights: [6, 1, 3, 3, 0, 0] });

const optional = (most) => fc.constantFrom(0, 0, most / 2, most);
const seldom = fc.constantFrom(false, false, true);
const POOR_SCORING = {
  dice: fc.constantFrom(5, 5, 6),
  target: fc.constant(500),
  threeOnes: optional(400),
  ofAKind: fc.constantFrom('none', [500, 600, 700]),
  straight: optional(500),
  lowStraight: optional(300),
  threePairs: optional(300),
  fullHouse: optional(400),
  opening: optional(300),
  minBank: optional(200),
  forcedHotDice: seldom,
  lastTurn: fc.constant(false),
  instantWin: fc.constantFrom('none', 'ones', 'any'),
  toxicTwos: seldom,
};

/** Random rules with these options, and two cups of which one may be fair dice. */
function duelsWith(options, seed, numRuns) {
  const duels = fc
    .record(POOR_SCORING)
    .map((random) => ({ ...random, ...options }))
    .chain((rules) => {
      const other = fc.option(anyCup(rules.dice, 2), { freq: 4 });
      const cups = fc.shuffledSubarray([0, 1], { minLength: 2 }).chain((order) => {
        const kinds = [anyCup(rules.dice, rules.lastTurn ? 2 : 3), other];
        return fc.tuple(...order.map((index) => kinds[index]));
      });
      return fc.record({ rules: fc.constant(rules), cups });
    })
    .filter(canPlay)
    .map(({ rules, cups }) => ({ rules: resolveRules(rules), cups }));
  return fc.sample(duels, { seed: 100 * SEED + seed, numRuns, unbiased: true });
}

const fewestDice = (a, b) => a.rules.dice - b.rules.dice;

function positionAt({ rules, cups }, { seat, mover, opponent }) {
  const place = rules.equalTurns ? seat : 0;
  return { rules, scores: [mover * 50, opponent * 50], cups: [cups[seat], cups[1 - seat]], place };
}

/** Every move's rated and iterated chance, after a random roll of some of the mover's dice. */
function movesAt(duel, evaluator, turn, picks) {
  const cup = duel.cups[turn.seat] ?? Array(duel.rules.dice).fill(FAIR);
  const thrown = [...cup.keys()].filter((index) => !index || picks[index] % 4).reverse();
  const dice = thrown.map((index) => {
    const sides = sidesOf(cup[index]);
    return sides[(picks[index] >> 2) % sides.length].face;
  });
  const before = thrown.length < cup.length && turn.mover < 8 ? 2 : 0;
  const position = { ...positionAt(duel, turn), turnPoints: before * 50, dice, thrown };
  return rateMoves(evaluator, checkPosition(position)).map((move) => {
    const units = before + move.points / 50;
    if (move.action === 'bank') return [move.winChance, turn.bank(units)];
    const left = move.places
      ? thrown.filter((_index, place) => !move.places.includes(place))
      : thrown.slice(move.keep.length);
    return [move.winChance, (turn.rolls[units] ?? turn.rolls.at(-1))[turn.handOf(left)]];
  });
}

function entries(table, other) {
  assert.equal(table.chances.length, other.chances.length);
  return Array.from(table.chances, (chance, index) => [chance, other.chances[index]]);
}

async function assertAgrees(duel, t) {
  const solved = duelOf(duel.rules, ...duel.cups);
  const table = solveWith(simdKernel, solved);
  const plain = solvePlain(solved);
  assertClose(t, 'WebAssembly', entries(table, plain), TOLERANCE);
  assertClose(t, 'JavaScript', entries(solveWith(scriptKernel, solved), plain), TOLERANCE);

  const evaluator = tableEvaluator(await decodeTable(await encodeTable(table), solved, 'the file'));
  const advised = (turn) => chanceOf(evaluator, checkStanding(positionAt(duel, turn)));
  const turns = cupIteration(duel.rules, duel.cups, advised);
  const starts = turns.map((turn) => [advised(turn), turn.rolls[0][0]]);
  assertClose(t, 'value iteration', starts, 1e-5);

  const sixPicks = fc.array(fc.nat(239), { minLength: 6, maxLength: 6 });
  const moves = fc
    .sample(sixPicks, { seed: SEED, numRuns: 40, unbiased: true })
    .flatMap((picks, index) => movesAt(duel, evaluator, turns[(37 * index) % turns.length], picks));
  assertClose(t, 'advice', moves, 1e-5);
}

describe('with cups, both solvers, both kernels and value iteration agree', () => {
  const families = {
    'a sudden end': { opening: 300, instantWin: 'any', toxicTwos: true },
    'hot dice that must be rolled': { dice: 5, forcedHotDice: true, instantWin: 'ones' },
    'an exact target': { exactTarget: true },
    'a last turn': { lastTurn: true, forcedHotDice: false },
    'equal turns': { lastTurn: true, equalTurns: true },
  };
  for (const [seed, [name, options]] of Object.entries(families).entries()) {
    for (const duel of sample(duelsWith(options, seed, CASES).sort(fewestDice), 1)) {
      it(`${name}: ${rulesKey(duel.rules)}`, (t) => assertAgrees(duel, t));
    }
  }

  const tavern = (options) => resolveRules({ preset: 'tavern', target: 500, ...options });
  const cup = cupOf(DEVIL, ODD);
  it('one cup for both, in another order', SLOW, (t) =>
    assertAgrees({ rules: tavern(), cups: [cup, cup.toReversed()] }, t),
  );

  it('one cup for both, in equal turns', SLOW, (t) => {
    const rules = { preset: 'greed', target: 500, threeOnes: 300, equalTurns: true };
    return assertAgrees({ rules: resolveRules(rules), cups: Array(2).fill(cup.slice(1)) }, t);
  });

  it('six different dice, two with a wild', SLOW, (t) => {
    return assertAgrees({ rules: tavern(), cups: [SIX, cup] }, t);
  });
});

it('both kernels add up the many rolls of six different dice alike', SLOW, (t) => {
  const solved = duelOf(resolveRules({ preset: 'tavern', target: 500 }), SIX, SIX);
  const tables = [simdKernel, scriptKernel].map((kernel) => solveWith(kernel, solved, 1e-7));
  assertClose(t, 'JavaScript', entries(...tables), 1e-6);
});

describe('cupPoints agrees with value iteration', () => {
  const families = [
    { dice: 5 },
    { forcedHotDice: true, minBank: 350 },
    { dice: 6, ofAKind: 'double', noScore: 200 },
  ];
  for (const [seed, options] of sample(families, 2).entries()) {
    it(`on random cups, with ${JSON.stringify(options)}`, (t) => {
      const duels = duelsWith({ target: 2000, ...options }, 10 + seed, TEST_ALL ? CASES : 1);
      const pairs = duels.flatMap(({ rules, cups }) =>
        cups.filter(Boolean).map((cup) => [cupPoints(cup, rules), turnPoints(rules, cup)]),
      );
      assertClose(t, 'points', pairs, 1e-6);
    });
  }
});
