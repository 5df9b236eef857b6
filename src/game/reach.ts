/**
 * The best chance of banking at least some amount in one turn. It decides a last turn, and whether
 * rules can be played at all. With `need` units to go and hand h to roll:
 *
 *   reach(need, h) = Σ over rolls of chance × max over keeps of
 *     1                                  if the keep covers the need and may be banked
 *     reach(need − units, hand left)     otherwise
 *
 * An instant win covers any need.
 */

import { MAX_POINTS, UNIT } from './checks.js';
import { memo } from './memo.js';
import { CELL, flatOdds, rollFrom } from './roll-value.js';
import { onPoints, type TurnModel } from './turn-model.js';

/** The needs worked out so far. Need 0 is at row `richest`, and up to it all needs are covered. */
const knownNeeds = /* @__PURE__ */ memo((model: TurnModel) => {
  const { richest, width } = flatOdds(model);
  const hotDice = model.rules.forcedHotDice ? escapeChance(model) : 1;
  const states = new Float64Array((richest + 1) * width).fill(1);
  for (let row = 0; row <= richest; row++) states[row * width + model.full * CELL] = hotDice;
  return { states, solved: 0 };
});

/** The chance that forced hot dice lead to a keep that may be banked, after any number of repeats. */
export const escapeChance = /* @__PURE__ */ memo((model: TurnModel) => {
  const { farkle, win, groups, chances } = model.odds(model.full);
  let escapes = win;
  groups.forEach((choices, group) => {
    if (choices.some(({ hand }) => hand !== model.full)) escapes += chances[group];
  });
  return escapes && escapes / (escapes + farkle);
});

/** The best chance of banking at least `need` more units of 50, with `hand` about to be rolled. */
export function reachChance(model: TurnModel, need: number, hand = model.full): number {
  const { byHand, richest, width } = flatOdds(model);
  const known = knownNeeds(model);
  // A roll must score to be banked, so every need up to one unit is alike.
  const units = Math.max(need, 1);
  while (known.solved < units) {
    const row = (richest + ++known.solved) * width;
    if (row === known.states.length) {
      const larger = new Float64Array(2 * row);
      larger.set(known.states);
      known.states = larger;
    }
    byHand.forEach((odds, index) => {
      known.states[row + (index + 1) * CELL] = rollFrom(odds, known.states, row, 0).value;
    });
  }
  return known.states[(richest + units) * width + hand * CELL];
}

export const NEGLIGIBLE_CHANCE = 1e-9;

/** A gain, in units of 50, that no play makes in one turn but with a negligible chance. */
export const unreachableGain = /* @__PURE__ */ memo((model: TurnModel) => {
  let units = 1;
  const isInReach = (): boolean => reachChance(onPoints(model), units) > NEGLIGIBLE_CHANCE;
  while (units * UNIT <= MAX_POINTS && isInReach()) units++;
  return units;
});
