/**
 * The step that every backward induction over a turn repeats: what a roll is worth, given what
 * each keep leads to. Sharing it also means that only one loop has to warm up for a first answer.
 *
 * States lie in one array, with a row for each amount of turn points, the highest first. A row
 * holds the value of hand h at h × CELL, and after it the chance that this ends in a farkle.
 */

import { memo } from './memo.js';
import type { Groups } from './roll-groups.js';
import type { RollOdds, TurnModel } from './turn-model.js';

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

/** Each keep as a fixed step from its row. Group g's steps end at `ends[g]`. */
interface Steps {
  ends: Int32Array;
  steps: Int32Array;
  /** The most units that a keep adds. */
  richest: number;
}

export type FlatOdds = Steps & Omit<RollOdds, 'groups'>;

export function rowWidth({ hands }: TurnModel): number {
  return (hands.length + 1) * CELL;
}

function stepsOf(groups: Groups, width: number): Steps {
  const steps: number[] = [];
  let richest = 0;
  const ends = groups.map((choices) => {
    richest = Math.max(richest, choices[0].units);
    return steps.push(...choices.map(({ units, hand }) => hand * CELL - units * width));
  });
  return { ends: Int32Array.from(ends), steps: Int32Array.from(steps), richest };
}

const knownSteps = new WeakMap<Groups, Steps>();

/** Some odds of this model, in the form that `rollFrom` takes. */
export function flatten(model: TurnModel, { farkle, win, groups, chances }: RollOdds): FlatOdds {
  if (!knownSteps.has(groups)) knownSteps.set(groups, stepsOf(groups, rowWidth(model)));
  const { ends, steps, richest } = knownSteps.get(groups) as Steps;
  return { farkle, win, chances, ends, steps, richest };
}

/** The flat odds of hand h at index h − 1, a row's length, and the most units that a keep adds. */
export const flatOdds = /* @__PURE__ */ memo((model: TurnModel) => {
  const byHand = model.hands.map((_hand, index) => flatten(model, model.odds(index + 1)));
  const richest = Math.max(...byHand.map((odds) => odds.richest));
  return { byHand, width: rowWidth(model), richest };
});

/**
 * Rolls from the row that starts at `row`. The `richest` rows before it must be filled in. An instant
 * win is worth 1, so play for points is solved `onPoints`.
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
