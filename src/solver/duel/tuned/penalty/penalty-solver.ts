/**
 * The solver for a penalty. A bank or a farkle leads to a turn that is solved earlier, but a penalty
 * lowers a score, and so leads to one that is solved later. So the table is swept until it settles,
 * starting from the one without a penalty. Scores have no floor, so each sweep also goes deeper.
 *
 * The equations have one solution, so the start does not affect the result. Below its lowest score a
 * sweep extrapolates in log-odds, and what that gets wrong shows as change in the next sweep. The
 * rule for stopping estimates the error that is left, and is not a proof.
 */

import { UNIT } from '../../../../game/checks.js';
import { reachChance } from '../../../../game/reach.js';
import type { Rules } from '../../../../game/rules.js';
import { modelOf } from '../../../../game/turn-model.js';
import { LOWEST_EXACT, type Sides, sidesOf } from '../../penalty-sides.js';
import { emptyTable, type WinTable, withoutPenalty } from '../../win-table.js';
import type { TurnBatch } from '../turn-batch.js';
import { Draft } from './draft.js';
import { LinearTurns } from './linear-turns.js';
import { Sweeper } from './sweep.js';

/** What the sweeps that are left out may have changed an entry by, all told. */
const SWEEP_ERROR = 3e-6;
/** No sweep is trusted to have cut the error to less than this share. */
const BEST_RATIO = 0.1;
/** Changes this small are float32's rounding, which further sweeps do not shrink. */
const ROUNDING = 2e-7;
const MOST_SWEEPS = 40;
/** Each sweep adds as many penalties as befall a player who has yet to open with this chance. */
const DEEPER_CHANCE = 1 / 4;
/** The start is worst within this many units of the target, where sweeps cost next to nothing. */
const CORNER = 50;
const CORNER_SWEEPS = 2;

/** What the tuned solver lends to this one. */
export interface Tools {
  batchFor: (table: WinTable, sides: Sides) => TurnBatch;
  /** Solves a table without a penalty. */
  fill: (table: WinTable, onProgress: (fraction: number) => void) => Generator<void, void>;
}

/** The units by which each sweep goes deeper than the one before. */
function deepening(rules: Rules): number {
  if (rules.floorAtZero) return 0;
  const { penalty, counts, unopened } = sidesOf(rules);
  const fallsAgain = unopened
    ? (1 - reachChance(modelOf(rules), rules.opening / UNIT)) ** counts
    : 0;
  return penalty * Math.max(Math.ceil(Math.log(DEEPER_CHANCE) / Math.log(fallsAgain)), 1);
}

/** The largest difference among the entries that exact advice reads. */
function* largestChange(before: WinTable, after: WinTable): Generator<void, number> {
  const { rules, size, chances } = after;
  const { list } = sidesOf(rules);
  let largest = 0;
  for (let row = 0; row < chances.length; row += size) {
    if (list[(row / size) % size].score < LOWEST_EXACT) continue;
    for (let line = 0; line < size; line++) {
      if (list[line].farkles && list[line].score < LOWEST_EXACT) continue;
      largest = Math.max(largest, Math.abs(chances[row + line] - before.chances[row + line]));
    }
    yield;
  }
  return largest;
}

/** How far along the solve is taken to be. Most take three to five sweeps. */
function progressAfter(sweeps: number): number {
  return sweeps < 3 ? 0.06 + 0.26 * sweeps : 1 - 0.16 * 0.6 ** (sweeps - 3);
}

export function* solveWithPenalty(
  rules: Rules,
  { batchFor, fill }: Tools,
  onProgress?: (fraction: number) => void,
  tolerance = SWEEP_ERROR,
): Generator<void, WinTable> {
  const draft = new Draft(rules);
  const linear = new LinearTurns(draft);
  const sweeper = new Sweeper(draft, batchFor(draft.table, draft.sides), linear);
  const step = deepening(rules);
  const fall = rules.floorAtZero ? 0 : draft.sides.penalty;
  let bottom = sidesOf(rules).lowest;

  // Without a penalty, a lower first score is the same as a higher target.
  const target = rules.target - (bottom - fall) * UNIT;
  const start = emptyTable({ ...withoutPenalty(rules), opening: 0, target });
  yield* fill(start, (fraction) => onProgress?.(fraction * progressAfter(0)));
  yield* draft.startFrom(start, bottom - fall);
  for (let sweep = 0; sweep < CORNER_SWEEPS; sweep++) {
    yield* sweeper.sweep(Math.max(rules.target / UNIT - CORNER, 0));
  }

  let table = yield* draft.finish();
  let isRough = true;
  for (let sweeps = 0, change = 0; sweeps < MOST_SWEEPS; sweeps++) {
    yield* sweeper.sweep(bottom, (fraction) => onProgress?.(progressAfter(sweeps + fraction)));
    yield* linear.settle();
    const [before, lastChange] = [table, change];
    table = yield* draft.finish();
    change = yield* largestChange(before, table);
    // The changes shrink as a geometric series, whose sum is the error. Two make no series.
    const ratio = Math.max(change / lastChange || 0, BEST_RATIO);
    const isSettled = change <= ROUNDING || change * ratio <= tolerance * (1 - ratio);
    isRough = sweeps < 2 || !isSettled;
    if (!isRough || bottom - step - fall < draft.sides.lowest) break;
    yield* draft.extend(bottom, bottom - step);
    bottom -= step;
  }
  onProgress?.(1);
  return isRough ? { ...table, isRough } : table;
}
