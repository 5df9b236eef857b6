/** Solving and comparing win tables, for the tests beside this file. */

import { solveTuned } from '../../../src/solver/duel/tuned/tuned-solver.ts';

/** `error` is what the searches may leave in an entry, in place of the solver's own limit. */
export function solveWith(makeKernel, rules, error) {
  const work = solveTuned(rules, makeKernel, undefined, error);
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** NaN if the lengths differ or an entry is NaN, so that no comparison with a limit passes. */
export function largestDifference(chances, others) {
  if (chances.length !== others.length) return NaN;
  return chances.reduce(
    (most, chance, index) => Math.max(most, Math.abs(chance - others[index])),
    0,
  );
}
