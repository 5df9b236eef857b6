/**
 * The range in which the solver's time, memory and accuracy have been measured. It takes in all
 * that `resolveRules` accepts, so a wider rule option fails here until the solver is ready for it.
 */

import { FarkleError } from '../game/errors.js';
import type { Rules } from '../game/rules.js';
import { FACES, keepsOf } from '../game/scoring.js';

/** The table grows with the square of the target. */
const HIGHEST_TARGET = 20_000;
/** The length of a turn, and so the time for each entry, grows with the points of one roll. */
const RICHEST_COMBINATION = 80_000;

function richestCombination(rules: Rules): number {
  const { straight, lowStraight, highStraight, threePairs, twoTriplets, fourAndPair } = rules;
  const mixed = [straight, lowStraight, highStraight, threePairs, twoTriplets, fourAndPair];
  const alike = FACES.map((face) => keepsOf(Array<number>(rules.dice).fill(face), rules)[0].points);
  return Math.max(...mixed, rules.fullHouse, rules.noScore, ...alike);
}

function checkLimit(what: string, points: number, limit: number): void {
  if (points <= limit) return;
  const reason = `${what} is ${points} points, and the solver's limit is ${limit}`;
  throw new FarkleError('unsolvable', `cannot solve these rules: ${reason}`);
}

/** Throws `unsolvable`, with the reason, for rules beyond the solver's limits. */
export function checkSolvable(rules: Rules): void {
  checkLimit('the target', rules.target, HIGHEST_TARGET);
  checkLimit('the richest combination', richestCombination(rules), RICHEST_COMBINATION);
}
