/** Compares a table for `piggyback` with one whose curves keep every point. */

import { resolveRules } from '../../dist/lib/engine.js';
import { runInSlices } from '../../dist/lib/platform/slices.js';
import { turnChance } from '../../dist/lib/solver/duel/turn-chance.js';
import { fastestKernel, solveTuned } from '../../dist/lib/solver/duel/tuned/tuned-solver.js';

const rules = resolveRules(JSON.parse(process.argv[2]));
const kernel = await fastestKernel();
const usual = await runInSlices(solveTuned(rules, kernel));
const whole = await runInSlices(solveTuned(rules, kernel, undefined, 0));
const difference = (...start) =>
  Math.abs(turnChance(usual, ...start) - turnChance(whole, ...start));

let [starts, banks] = [0, 0];
for (let mover = 0; mover < usual.size; mover++) {
  for (let opponent = 0; opponent < usual.size; opponent++) {
    const turn = { stage: 0, mover, opponent };
    starts = Math.max(starts, difference(turn));
    for (let units = 1; units <= opponent; units++) {
      for (let hand = 1; hand <= rules.dice; hand++) {
        banks = Math.max(banks, difference(turn, units, hand));
      }
    }
  }
}
console.log(JSON.stringify({ starts, banks }));
