/**
 * The step that every backward induction over a turn repeats: what a roll is worth, given what
 * each keep leads to. Sharing it also means that only one loop has to warm up for a first answer.
 *
 * States lie in one array, with a row for each amount of turn points, the highest first. A row
 * holds the value of hand h at h × CELL, and after it the chance that this ends in a farkle.
 */

import { handsOf } from './hand.js';
import { type RollOdds, rollOdds } from './odds.js';
import { perRules } from './rules.js';

export const CELL = 3;
export const FARKLES = 1;
/** Where a solved turn notes the most that rolling the hand is worth, even if it banks instead. */
export const ROLL = 2;

/** Rolling from some state, and playing on as well as possible. */
export interface RollOutcome {
  value: number;
  /** The chance that the turn ends in a farkle, which is also the slope of `value` in `farkle`. */
  farkleChance: number;
}

/** `RollOdds` with each keep as a fixed step from its row. Group g's steps end at `ends[g]`. */
export interface FlatOdds {
  farkle: number;
  win: number;
  chances: number[];
  ends: number[];
  steps: number[];
}

export function flatten(odds: RollOdds, width: number): FlatOdds {
  // Equal lengths in a run let the processor predict the loops.
  const groups = odds.groups.toSorted((a, b) => a.choices.length - b.choices.length);
  const steps: number[] = [];
  const ends = groups.map(({ choices }) =>
    steps.push(...choices.map(({ units, hand }) => hand * CELL - units * width)),
  );
  return {
    farkle: odds.farkle,
    win: odds.win,
    chances: groups.map(({ chance }) => chance),
    ends,
    steps,
  };
}

/** The flat odds of hand h at index h − 1, a row's length, and the most units that a keep adds. */
export const flatOdds = /* @__PURE__ */ perRules((rules) => {
  const width = (handsOf(rules).length + 1) * CELL;
  let richest = 0;
  const byHand = handsOf(rules).map((_hand, index) => {
    const odds = rollOdds(rules, index + 1);
    richest = Math.max(richest, ...odds.groups.map(({ choices }) => choices[0].units));
    return flatten(odds, width);
  });
  return { byHand, width, richest };
});

/**
 * Rolls from the row that starts at `row`. The `richest` rows before it must be filled in. An instant
 * win is worth 1, so play for points is solved `withoutInstantWin`.
 */
export function rollFrom(
  { farkle, win, chances, ends, steps }: FlatOdds,
  states: Float64Array,
  row: number,
  farkleValue: number,
): RollOutcome {
  let value = farkle * farkleValue + win;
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
