/**
 * The step that every backward induction over a turn repeats: what a roll is worth, given what
 * each keep leads to. Sharing it also means that only one loop has to warm up for a first answer.
 *
 * States lie in one array, with a row for each amount of turn points, the highest first. A row
 * holds the value of rolling n dice at n, and the chance that it ends in a farkle at n + FARKLES.
 */

import { rollOdds } from './odds.js';
import { perRules } from './rules.js';

export const ROW = 16;
export const FARKLES = 8;

/** Rolling from some state, and playing on as well as possible. */
export interface RollOutcome {
  value: number;
  /** The chance that the turn ends in a farkle, which is also the slope of `value` in `farkle`. */
  farkleChance: number;
}

/** `RollOdds` with each keep as a fixed step from its row. Group g's steps end at `ends[g]`. */
interface FlatOdds {
  farkle: number;
  /** The most units of 50 that one keep adds. */
  richest: number;
  chances: number[];
  ends: number[];
  steps: number[];
}

/** The flat odds for n dice, at index n − 1. */
export const flatOdds = /* @__PURE__ */ perRules((rules) =>
  Array.from({ length: rules.dice }, (_, index): FlatOdds => {
    const { farkle, groups } = rollOdds(rules, index + 1);
    const steps: number[] = [];
    return {
      farkle,
      richest: Math.max(...groups.map(({ choices }) => choices[0].units)),
      chances: groups.map(({ chance }) => chance),
      ends: groups.map(({ choices }) =>
        steps.push(...choices.map(({ units, dice }) => dice - units * ROW)),
      ),
      steps,
    };
  }),
);

/** Rolls from the row that starts at `row`. The `richest` rows before it must be filled in. */
export function rollFrom(
  { farkle, chances, ends, steps }: FlatOdds,
  states: Float64Array,
  row: number,
  farkleValue: number,
): RollOutcome {
  let value = farkle * farkleValue;
  let farkleChance = farkle;
  for (let group = 0, step = 0; group < chances.length; group++) {
    let best = row + steps[step++];
    let bestValue = states[best];
    for (const end = ends[group]; step < end; step++) {
      const state = row + steps[step];
      const stateValue = states[state];
      if (stateValue > bestValue) {
        best = state;
        bestValue = stateValue;
      }
    }
    value += chances[group] * bestValue;
    farkleChance += chances[group] * states[best + FARKLES];
  }
  return { value, farkleChance };
}
