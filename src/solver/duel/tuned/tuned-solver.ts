/**
 * The tuned solver. It solves the equations of plain-solver.ts in the same order, by falling sum
 * of scores. Pairs with one sum do not depend on each other, so they go through each round of
 * their searches (pair.ts) together, and their turns fill the lanes of a kernel (turn-batch.ts).
 *
 * Its short cuts, and what each may cost:
 * - A roll is skipped where it would not beat the bank even if every scoring roll won. No error.
 * - Keeps that cannot be the best are left out, and those that bank are merged (plans.ts). Dips in
 *   a bank's worth of under 1e-9 are ignored, which costs 1e-9 a bank.
 * - The horizon is nearer (banks.ts): 1e-9 a turn.
 * - A pair's search stops by a bound on its error (pair.ts): 5e-6 in all. With a cup of several
 *   kinds it stops by an estimate of it.
 * - Gains are float32 (turn-batch.ts): about 2e-7 of each turn's gain.
 */

import { UNIT } from '../../../game/checks.js';
import type { Rules } from '../../../game/rules.js';
import { hasSeveralKinds, modelOf } from '../../../game/turn-model.js';
import { pointsTurn } from '../../solo/turn-points.js';
import type { Sides } from '../penalty-sides.js';
import { emptyRoundsTable, longestTakeOver, solveRounds } from '../solve-rounds.js';
import { CurveWriter } from '../take-overs.js';
import { turnChance } from '../turn-chance.js';
import {
  type Duel,
  emptyTable,
  hasSides,
  hasTwoStages,
  indexOf,
  modelIn,
  tableRules,
  type Turn,
  turnAfter,
  type WinTable,
} from '../win-table.js';
import { Banks, type Reach, reachOf, type Trial } from './banks.js';
import { compileSimdKernel, type MakeKernel } from './kernel.js';
import { Pair } from './pair.js';
import { solveWithPenalty, type Tools } from './penalty/penalty-solver.js';
import { makePlans, type Plans, type Row, rowOf } from './plans.js';
import { scriptKernel } from './script-kernel.js';
import { type TakeGains, TurnBatch } from './turn-batch.js';

/**
 * What the searches may leave in an entry, all told. An entry is an average of entries with a
 * higher sum, so it inherits no more than the worst of their errors, and adds its own. Each of
 * the sums therefore gets an equal share.
 */
const SEARCH_ERROR = 5e-6;
/** The same under `piggyback`, whose curves are rougher than that. */
const ROUGH_SEARCH_ERROR = 2e-4;
/** How far a curve of take-overs may be from its gains, in a game of up to USUAL_BANKS banks each. */
const CURVE_ERROR = 2.5e-4;
/** About as many as `standard` has. */
const USUAL_BANKS = 14;

/** The errors of a game's take-overs add up, so a longer game gets finer curves. */
function curveErrorFor(rules: Rules): number {
  const turn = pointsTurn(
    modelOf(rules),
    { least: rules.minBank / UNIT, charge: 0 },
    0,
  )(0, rules.dice);
  const banks = (rules.rounds || rules.target / UNIT / turn.value) * (1 - turn.farkleChance);
  return CURVE_ERROR * Math.min(USUAL_BANKS / banks, 1);
}

/** A table on its way, and what plays its turns. */
interface Work {
  table: WinTable;
  /** For the mover at stage 0 and, if their cup differs, for the other player. */
  batches: TurnBatch[];
  /** Under `piggyback`, writes a turn's curves. */
  takeGains?: TakeGains;
  onProgress?: (fraction: number) => void;
}

/** The WebAssembly kernel where it may run, and otherwise the one in JavaScript. */
export function fastestKernel(): Promise<MakeKernel> {
  return compileSimdKernel().catch(() => scriptKernel);
}

function* settlePairs(work: Work, pairs: Pair[], tolerance: number): Generator<void, void> {
  const [mine, theirs = mine] = work.batches;
  for (let open = pairs, round = 1; open.length > 0; round++) {
    // The first round is a guess, and not worth the curves. A later one replaces the one before.
    const takeGains = round > 1 ? work.takeGains : undefined;
    const mayEnd = takeGains === work.takeGains;
    const xs = yield* mine.play(
      open.map((pair) => pair.myTrial),
      takeGains,
    );
    open.forEach((pair, index) => pair.takeX(xs[index]));
    const ys = yield* theirs.play(
      open.map((pair) => pair.theirTrial),
      takeGains,
    );
    open = open.filter((pair, index) => !(pair.takeY(ys[index], tolerance) && mayEnd));
  }
}

function* solvePairs(work: Work): Generator<void, void> {
  const { table, onProgress } = work;
  const { rules, size, chances } = table;
  const tolerance = (rules.piggyback ? ROUGH_SEARCH_ERROR : SEARCH_ERROR) / (2 * size);
  /** At index b, the slope of the last pair solved with that score for the opponent. */
  const slopes = new Float64Array(size);
  const total = hasTwoStages(rules) ? size * size : (size * (size + 1)) / 2;

  const hasLongSums = [0, 1].some((stage) => hasSeveralKinds(modelIn(rules, stage)));

  let solved = 0;
  for (let sum = 2 * (size - 1); sum >= 0; sum--) {
    const pairs: Pair[] = [];
    // With two stages, the mirror of a pair is at the other one.
    const last = hasTwoStages(rules) ? Math.min(sum, size - 1) : sum / 2;
    for (let a = Math.max(0, sum - size + 1); a <= last; a++) {
      const mine = { stage: 0, mover: a, opponent: sum - a };
      const theirs = turnAfter(rules, mine, 0);
      pairs.push(
        new Pair(mine, theirs, firstGuess(table, theirs), slopes[mine.opponent], hasLongSums),
      );
    }
    yield* settlePairs(work, pairs, tolerance);
    for (const { myTurn, theirTurn, x, y, slope } of pairs) {
      chances[indexOf(table, myTurn)] = x;
      chances[indexOf(table, theirTurn)] = y;
      slopes[myTurn.opponent] = slope;
    }
    solved += pairs.length;
    onProgress?.(solved / total);
  }
}

function solveStages({ table, batches: [batch], takeGains, onProgress }: Work): Generator<void> {
  const trialOf = (turn: Turn): Trial => ({
    turn,
    afterFarkle: turnChance(table, turnAfter(table.rules, turn, 0)),
  });
  return solveRounds(table, (turns) => batch.play(turns.map(trialOf), takeGains), onProgress);
}

/**
 * Solves the two-player game of any rules, but for what `tableRules` leaves out. It yields every
 * millisecond or so, so that it can be run in slices. `error` replaces what is usually allowed to
 * the curves of `piggyback`, or to the sweeps of a penalty.
 */
export function* solveTuned(
  given: Duel,
  makeKernel: MakeKernel,
  onProgress?: (fraction: number) => void,
  error?: number,
): Generator<void, WinTable> {
  const rules = tableRules(given);
  const players: { row: Row; plans: Plans; reach: Reach }[] = [];
  for (let stage = 0; stage < (rules.cups?.length ?? 1); stage++) {
    const model = modelIn(rules, stage);
    const row = rowOf(model);
    players.push({ row, plans: yield* makePlans(model, row), reach: yield* reachOf(model) });
  }
  const batchFor = (table: WinTable, sides?: Sides, stage = 0): TurnBatch => {
    const { row, plans, reach } = players[stage];
    const banks = new Banks(table, reach, players[players.length - 1 - stage].reach, sides);
    return new TurnBatch(reach.model, row, plans, banks, makeKernel);
  };
  if (hasSides(rules)) {
    const fill: Tools['fill'] = (table, onProgress) =>
      solvePairs({ table, batches: [batchFor(table)], onProgress });
    return yield* solveWithPenalty(rules, { batchFor, fill }, onProgress, error);
  }

  const table = rules.rounds ? emptyRoundsTable(rules) : emptyTable(rules);
  const curves = rules.piggyback ? new CurveWriter(table, longestTakeOver(rules)) : undefined;
  if (curves) table.takeOvers = curves;
  const curveError = error ?? (curves ? curveErrorFor(given) : 0);
  const takeGains: TakeGains | undefined =
    curves &&
    (({ turn }, hand, gains, last): void =>
      curves.fit(indexOf(table, turn), hand, gains, last, curveError));

  const batches = players.map((_player, stage) => batchFor(table, undefined, stage));
  yield* (rules.rounds ? solveStages : solvePairs)({ table, batches, takeGains, onProgress });
  if (curves) table.takeOvers = curves.finish();
  return table;
}

/** Weights of the entries 0, 1, 2… further on, in a difference of the order that is the index. */
const DIFFERENCES = [[1], [1, -1], [1, -2, 1]];

/** Higher orders guess no better: they amplify the kinks where the best play changes. */
const ORDER = 2;

/**
 * Where the search for an entry starts. It extrapolates from higher scores, supposing that the
 * table's mixed difference here is 0. A poor guess costs another round, never accuracy.
 */
function firstGuess(table: WinTable, turn: Turn): number {
  const { size, chances } = table;
  const { mover, opponent } = turn;
  const index = indexOf(table, turn);
  const down = DIFFERENCES[Math.min(size - 1 - mover, ORDER)];
  const across = DIFFERENCES[Math.min(size - 1 - opponent, ORDER)];
  let guess = 0;
  for (let row = 0; row < down.length; row++) {
    for (let column = row ? 0 : 1; column < across.length; column++) {
      guess -= down[row] * across[column] * chances[index + row * size + column];
    }
  }
  return guess;
}
