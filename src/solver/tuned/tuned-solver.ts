/**
 * The tuned solver. It solves the equations of plain-solver.ts in the same order, by falling sum
 * of scores. Pairs with one sum do not depend on each other, so they go through each round of
 * their searches (pair.ts) together, and their turns fill the lanes of a kernel (turn-batch.ts).
 */

import type { Rules } from '../../game/rules.js';
import { emptyTable, type WinTable } from '../win-table.js';
import { Banks, reachTable } from './banks.js';
import { firstGuess } from './first-guess.js';
import type { MakeKernel } from './kernel.js';
import { Pair } from './pair.js';
import { makePlans } from './plans.js';
import { scriptKernel } from './script-kernel.js';
import { compileSimdKernel } from './simd-kernel.js';
import { TurnBatch } from './turn-batch.js';

/**
 * What the searches may leave in an entry, all told. An entry is an average of entries with a
 * higher sum, so it inherits no more than the worst of their errors, and adds its own. Each of
 * the sums therefore gets an equal share.
 */
const SEARCH_ERROR = 5e-6;

/** The WebAssembly kernel where it may run, and otherwise the one in JavaScript. */
export function fastestKernel(): Promise<MakeKernel> {
  return compileSimdKernel().catch(() => scriptKernel);
}

function* settlePairs(pairs: Pair[], batch: TurnBatch, tolerance: number): Generator<void, void> {
  for (let open = pairs; open.length > 0;) {
    const xs = yield* batch.play(open.map((pair) => pair.myTurn));
    open.forEach((pair, index) => pair.takeX(xs[index]));
    const ys = yield* batch.play(open.map((pair) => pair.theirTurn));
    open = open.filter((pair, index) => !pair.takeY(ys[index], tolerance));
  }
}

/**
 * Solves the two-player game of any rules, leaving out `farklePenalty`. It yields every
 * millisecond or so, so that it can be run in slices.
 */
export function* solveTuned(
  rules: Rules,
  makeKernel: MakeKernel,
  onProgress?: (fraction: number) => void,
): Generator<void, WinTable> {
  const table = emptyTable(rules);
  const { size, chances } = table;
  const plans = yield* makePlans(rules);
  const banks = new Banks(table, yield* reachTable(rules));
  const batch = new TurnBatch(rules, plans, banks, makeKernel);
  const tolerance = SEARCH_ERROR / (2 * size);
  /** At index b, the slope of the last pair solved with that higher score. */
  const slopes = new Float64Array(size);

  let solved = 0;
  for (let sum = 2 * (size - 1); sum >= 0; sum--) {
    const pairs: Pair[] = [];
    for (let a = Math.max(0, sum - size + 1), b = sum - a; a <= b; a++, b--) {
      pairs.push(new Pair(a, b, firstGuess(table, b, a), slopes[b]));
    }
    yield* settlePairs(pairs, batch, tolerance);
    for (const { a, b, x, y, slope } of pairs) {
      chances[a * size + b] = x;
      chances[b * size + a] = y;
      slopes[b] = slope;
    }
    solved += pairs.length;
    onProgress?.(solved / ((size * (size + 1)) / 2));
  }
  return table;
}
