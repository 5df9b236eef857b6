/** Every level but Expert. None needs a table, so each answers at once. */

import { UNIT } from '../game/checks.js';
import type { Offer } from '../game/hand.js';
import {
  copyMove,
  farkleRisk,
  type FullPosition,
  handLeft,
  type Move,
  oddsAfter,
  sharedMoves,
} from '../game/position.js';
import type { LevelName } from '../game/setup.js';
import { afterTurn, bankLoses, bankWins } from '../game/turn-end.js';
import { meanKeep } from '../game/turn-model.js';
import { bestBy, expectedPoints } from './points-value.js';

/** Picks one of `moves`, which are in the order of `legalMoves` and never empty. */
export type Habit = (moves: Move[], position: FullPosition) => Move;

/** Takes a win when there is one, never banks a lost last turn, and otherwise follows the habit. */
export function followHabit(habit: Habit, position: FullPosition): Move | null {
  const moves = sharedMoves(position);
  if (!moves.length) return null;
  // If the richest keep's bank would decide nothing, no bank would.
  const { standing } = afterTurn(position, position.turnPoints + moves[0].points);
  return copyMove(
    standing === 'open' ? habit(moves, position) : nearTheEnd(habit, moves, position),
  );
}

function nearTheEnd(habit: Habit, moves: Move[], position: FullPosition): Move {
  const isBankThat = (test: typeof bankWins, { action, points }: Move): boolean =>
    action === 'bank' && test(position, position.turnPoints + points);
  const win = moves.find((move) => isBankThat(bankWins, move));
  return (
    win ??
    habit(
      moves.filter((move) => !isBankThat(bankLoses, move)),
      position,
    )
  );
}

/** Keeps all that scores, and banks from `bankAt(dice to roll)` on. It takes the offers that it `likes`. */
function bankingAt(bankAt: (dice: number) => number, likes: (offer: Offer) => boolean): Habit {
  return (moves, position) => {
    const richest = moves[0];
    const { turnPoints, offer } = position;
    if (offer) return likes(offer) ? richest : moves[1];
    const enough = bankAt(handLeft(position, richest).diceLeft);
    // When the richest keep may be banked, the next move is to roll on with it.
    return richest.action === 'bank' && turnPoints + richest.points < enough ? moves[1] : richest;
  };
}

/** What Hard charges itself for a farkle, beyond the points lost. It makes Hard too careful. */
const HARD_CHARGE = 750;

const hard: Habit = (moves, position) => bestBy(moves, expectedPoints(position, HARD_CHARGE));

/** Looks one roll ahead: what survives the farkle odds, plus the mean of the richest keep. */
const steady: Habit = (moves, position) =>
  bestBy(moves, (move) => {
    const total = position.turnPoints + move.points;
    if (move.action === 'bank') return total;
    return (1 - farkleRisk(position, move)) * total + meanKeep(oddsAfter(position, move)) * UNIT;
  });

export const HABITS: Record<Exclude<LevelName, 'expert'>, Habit> = {
  beginner: /* @__PURE__ */ bankingAt(
    () => 1000,
    () => true,
  ),
  easy: /* @__PURE__ */ bankingAt(
    () => 300,
    ({ diceLeft }) => diceLeft >= 3,
  ),
  medium: /* @__PURE__ */ bankingAt(
    (dice) => [300, 300, 350, 500, 800, 1500][dice - 1],
    ({ points, diceLeft }) => points >= [1200, 800, 500, 350, 200, 0][diceLeft - 1],
  ),
  hard,
  steady,
};
