/** Whether games under some rules, or with some cup, come to an end. */

import { MAX_POINTS, UNIT } from './checks.js';
import type { Cups } from './cup.js';
import { type ErrorReason, FarkleError } from './errors.js';
import { memo } from './memo.js';
import { NEGLIGIBLE_CHANCE, reachChance, unreachableGain } from './reach.js';
import { LEAST_CHANCE_TO_BANK, resolveRules } from './resolve-rules.js';
import { hasLastTurn, hasOwnFaces, leastBank, penaltyFarkle, perRules } from './rules.js';
import type { Rules, RulesInput } from './rules.js';
import { solveTurn } from './solve-turn.js';
import { modelOf, onPoints, type TurnModel } from './turn-model.js';

/**
 * Up to this `minBank`, the poorest of the usual scoring outweighs the highest penalty at a third
 * farkle, so no odds are needed.
 */
export const SURELY_RISING = 300;

/**
 * The most points to be expected from a run of turns that ends in a bank or a penalty. A game is a
 * series of such runs, so scores rise in the long run exactly if this is above 0. `opening` holds
 * only until the first bank, and so plays no part.
 */
export const gainOfARun = /* @__PURE__ */ perRules((rules) => {
  const model = onPoints(modelOf(rules));
  const least = rules.minBank / UNIT;
  const stakes = { bank: (units: number) => units, least, horizon: least + unreachableGain(model) };
  // From the last turn of a run back to its first: a farkle is worth what the next turn is.
  let farkle = -rules.farklePenalty / UNIT;
  for (let turn = 0; turn < penaltyFarkle(rules); turn++) {
    farkle = solveTurn(model, { ...stakes, farkle })(0, model.full).value;
  }
  return farkle * UNIT;
});

/** Refuses rules under which even the best play loses more to penalties than it banks. */
export function checkPlayable(rules?: RulesInput): void {
  const checked = resolveRules(rules);
  const { minBank, farklePenalty, rounds } = checked;
  const isMild = minBank <= SURELY_RISING && penaltyFarkle(checked) === 3 && !hasOwnFaces(checked);
  if (!farklePenalty || rounds || isMild || gainOfARun(checked) > 0) return;
  throw new FarkleError(
    'invalid-rules',
    `scores would fall for ever: with minBank ${minBank}, even the best play loses more to farklePenalty ${farklePenalty} than it banks`,
    { reason: 'scores-fall', values: { minBank, farklePenalty } },
  );
}

/** In units: more than the richest keep, so that from here on the chance of more falls at a steady rate. */
const LONG_TURN = 200;

/** Whether a turn could pass the limit on points. Working that out in full would take seconds. */
function isEndless(model: TurnModel): boolean {
  if (reachChance(model, LONG_TURN / 2) < 0.1) return false;
  const [long, longer] = [1, 2].map((times) => reachChance(model, times * LONG_TURN));
  return (longer / long) ** (MAX_POINTS / UNIT / LONG_TURN) > NEGLIGIBLE_CHANCE;
}

/** A gap above the least bank can be made smaller, so only those up to it have to be met in one turn. */
function unmetGap(model: TurnModel, least: number): number | undefined {
  const isMet = (room: number): boolean =>
    solveTurn(model, { bank: () => 1, farkle: 0, least: room, horizon: room, room })(0, model.full)
      .value > 0;
  return Array.from({ length: least }, (_, index) => index + 1).find((room) => !isMet(room));
}

const whyUnplayable = /* @__PURE__ */ memo(
  (model: TurnModel): [ErrorReason, string] | undefined => {
    const least = Math.max(leastBank(model.rules, false) / UNIT, 1);
    if (reachChance(model, least) < LEAST_CHANCE_TO_BANK) {
      return ['nothing-scores', 'the best play banks in under 1% of turns'];
    }
    const gap = model.rules.exactTarget && unmetGap(model, least);
    if (gap) return ['cannot-finish', `no turn makes just ${gap * UNIT}, as exactTarget may ask`];
    if (!hasLastTurn(model.rules) || !isEndless(model)) return undefined;
    return ['endless-turn', `a turn could pass ${MAX_POINTS} points before a last turn`];
  },
);

/** Refuses a cup with which a game might never end. */
export function checkCupsPlayable(rules: Rules, cups: Cups = []): void {
  cups.forEach((cup, seat) => {
    const why = cup && whyUnplayable(onPoints(modelOf(rules, cup)));
    if (!why) return;
    const [reason, message] = why;
    throw new FarkleError('invalid-cup', `with the cup of seat ${seat}, ${message}`, { reason });
  });
}
