/**
 * Totals that were adjusted to below 0, where a table without a penalty has no rows. Adding the same
 * points to every score and to the target changes nothing, so the table of a higher target is exact.
 */

import type { FullPosition } from '../game/position.js';
import { resolveRules } from '../game/resolve-rules.js';
import { OPTIONS } from '../game/rule-options.js';
import type { Rules } from '../game/rules.js';
import { hasOpening } from '../solver/duel/round-blocks.js';
import type { Evaluator } from './evaluator.js';

/** Targets are raised by multiples of this, so that one table serves a player's whole way back to 0. */
const STEP = 1000;

/** The rules of the table that reaches down to a score below 0, if one is needed and can be solved. */
export function raisedRules(rules: Rules, lowest: number): Rules | undefined {
  if (rules.farklePenalty || rules.rounds) return undefined;
  const target = rules.target + STEP * Math.ceil(-lowest / STEP);
  return target <= OPTIONS.target.range[1]
    ? resolveRules({ ...rules, target, opening: 0 })
    : undefined;
}

/** Asks `deep`, which plays the `raised` rules, where the `usual` evaluator has no rows. */
export function belowZeroEvaluator(usual: Evaluator, deep: Evaluator, raised: Rules): Evaluator {
  const choose = (position: FullPosition): [Evaluator, FullPosition] => {
    const { rules, scores, opened } = position;
    // A table knows who has yet to open by a score of 0, which the raised one has elsewhere.
    const awaitsOpening = hasOpening(rules) && opened.includes(false);
    if (awaitsOpening || Math.min(...scores) >= 0) return [usual, position];
    const shifted = scores.map((score) => score + raised.target - rules.target);
    return [deep, { ...position, rules: raised, scores: shifted }];
  };
  return {
    prepare(position) {
      const [evaluator, asked] = choose(position);
      return evaluator.prepare(asked);
    },
    outlook(position, upTo) {
      const [evaluator, asked] = choose(position);
      return evaluator.outlook(asked, upTo);
    },
    duelsChance(position, seat) {
      const [evaluator, asked] = choose(position);
      return evaluator.duelsChance(asked, seat);
    },
  };
}
