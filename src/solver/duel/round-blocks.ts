/**
 * Under `rounds`, only the lead counts of the two scores. The rest of a player's side, which is their
 * farkles in a row and whether they have opened, is numbered as a **block**. A table has a row for
 * each stage and pair of blocks. Block 0 is where every bank leads: opened, and without farkles.
 */

import { UNIT } from '../../game/checks.js';
import { penaltyFarkle, type Rules } from '../../game/rules.js';

/** Whether a player who has yet to open may do less than one who has. */
export function hasOpening({ opening, minBank, piggyback }: Rules): boolean {
  return opening > (piggyback ? 0 : Math.max(minBank, UNIT));
}

/** How many counts of farkles the rules tell apart. */
function countsOf(rules: Rules): number {
  return rules.farklePenalty ? penaltyFarkle(rules) : 1;
}

export function blockCount(rules: Rules): number {
  return countsOf(rules) * (hasOpening(rules) ? 2 : 1);
}

export function blockOf(rules: Rules, farkles: number, opened: boolean): number {
  const counts = countsOf(rules);
  return (farkles % counts) + (opened || !hasOpening(rules) ? 0 : counts);
}

export function isOpenedIn(rules: Rules, block: number): boolean {
  return block < countsOf(rules);
}

/** The block that a farkle leads to, and the units that it costs. */
export function afterFarkleIn(rules: Rules, block: number): { block: number; penalty: number } {
  const counts = countsOf(rules);
  if ((block + 1) % counts) return { block: block + 1, penalty: 0 };
  return { block: block + 1 - counts, penalty: rules.farklePenalty / UNIT };
}

/** The most points that penalties can take in some turns, from a player with these farkles in a row. */
export function mostPenalties(rules: Rules, turns: number, farkles: number): number {
  return rules.farklePenalty * Math.floor((turns + farkles) / countsOf(rules));
}
