/** What every level below Expert has in common, and the three that bank at fixed totals. */

import { bankLoses, bankWins, type FullPosition, legalMoves, type Move } from '../game/position.js';
import { diceAfter } from '../game/scoring.js';

/** Picks one of `moves`, which are in the order of `legalMoves` and never empty. */
export type Habit = (moves: Move[], position: FullPosition) => Move;

/** Takes a win when there is one, never banks a lost last turn, and otherwise follows the habit. */
export function followHabit(habit: Habit, position: FullPosition): Move | null {
  const moves = legalMoves(position);
  const isBankThat = (test: typeof bankWins, { action, points }: Move): boolean =>
    action === 'bank' && test(position, position.turnPoints + points);
  const win = moves.find((move) => isBankThat(bankWins, move));
  const sensible = moves.filter((move) => !isBankThat(bankLoses, move));
  return win ?? (sensible.length ? habit(sensible, position) : null);
}

/** Keeps all that scores, and banks from `bankAt(dice to roll)` on. */
function bankingAt(bankAt: (dice: number) => number): Habit {
  return ([richest, next], { rules, dice, turnPoints }) => {
    const enough = bankAt(diceAfter(rules, dice.length, richest.keep.length));
    // When the richest keep may be banked, the next move is to roll on with it.
    return richest.action === 'bank' && turnPoints + richest.points < enough ? next : richest;
  };
}

export const RULES_OF_THUMB = {
  beginner: /* @__PURE__ */ bankingAt(() => 1000),
  easy: /* @__PURE__ */ bankingAt(() => 300),
  medium: /* @__PURE__ */ bankingAt((dice) => [300, 300, 350, 500, 800, 1500][dice - 1]),
};
