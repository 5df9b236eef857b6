/** What a first game teaches: a line at each first, which stays until the player has moved past it. */

import { farkleCause, turnEndOf } from '../../game/events.js';
import { choicesOf } from './choices.js';
import { isChoosing, isDecisionDue, isOver, isPerson, type Match } from './match.js';

/** An offer needs the status line for itself. */
function isToRoll(match: Match): boolean {
  return isPerson(match) && !isDecisionDue(match.game);
}

/** When each tip applies. Of two at once, the earlier is given. */
const OCCASIONS = {
  tipLastTurn: (match) => isToRoll(match) && match.game.leader !== null,
  // The computer soon moves on, so this one is back when the player is next to roll.
  tipFarkle(match) {
    const end = turnEndOf(match.game);
    const hasFarkled = end?.type === 'farkle' && isPerson(match, end.seat);
    // Toxic twos and an exact target make a farkle of dice that score, and the status line says so.
    const { rules } = match.game.setup;
    if (end && farkleCause(end, rules, match.openSet)) return false;
    return hasFarkled || (isToRoll(match) && match.game.farkles[match.game.turn] > 0);
  },
  tipHotDice: (match) => isChoosing(match) && match.selected.length === match.game.roll?.length,
  tipKeep: (match) => isChoosing(match) && !match.selected.length,
  tipChoice: (match) =>
    isChoosing(match) &&
    !!choicesOf(match).keep &&
    !!choicesOf(match).bank &&
    !choicesOf(match).loses,
} satisfies Record<string, (match: Match) => boolean>;

export type Tip = keyof typeof OCCASIONS;

export const TIPS = Object.keys(OCCASIONS) as readonly Tip[];

/** Of the tips that are still to be given, the one for this moment. People with real dice need none. */
export function tipFor(match: Match, tips: readonly Tip[]): Tip | undefined {
  if (match.source === 'taps' || isOver(match) || choicesOf(match).isOnTarget) return undefined;
  return tips.find((tip) => OCCASIONS[tip](match));
}

/** The tips that are left when the game has gone from one point to the next. */
export function tipsAfter(before: Match, after: Match, tips: readonly Tip[]): readonly Tip[] {
  const tip = isPerson(before) && tipFor(before, tips);
  return tip && !OCCASIONS[tip](after) ? tips.filter((other) => other !== tip) : tips;
}
