/** When the richest keep need not be the best one to bank. Buttons and hints both ask. */

import { type FullPosition, handLeft, oddsAfter, type Move } from '../game/position.js';
import {
  bankLoses,
  bankStartsLastTurn,
  bankWins,
  mayTakeOver,
  roomLeft,
} from '../game/turn-end.js';
import type { Phrase } from './translator.js';

/** From this many points before an exact target, the way to it matters more than the points. */
export const NEAR_FINISH = 1000;

/** What may speak for the smaller of two banks: the last turn, the hand that it leaves, or the finish. */
export function reasonToBankLess(
  position: FullPosition,
  richest: Move,
  smaller: Move,
): Phrase | undefined {
  const { rules, scores, opened, turnPoints } = position;
  const startsLastTurn = ({ points }: Move): boolean =>
    !rules.rounds && bankStartsLastTurn(position, turnPoints + points);
  if (startsLastTurn(richest) && !startsLastTurn(smaller)) return ['staysShort'];
  const points = turnPoints + smaller.points;
  if (bankWins(position, turnPoints + richest.points) || bankLoses(position, points))
    return undefined;
  // The next player's risk, which the mover's own distance from an exact target has no part in.
  const risk = (move: Move): number => oddsAfter(position, move).farkle;
  const isOffered = scores.length > 1 && mayTakeOver(rules, scores[1], opened[1], points);
  if (isOffered && risk(smaller) > risk(richest)) {
    return ['leavesDice', { count: handLeft(position, smaller).diceLeft }];
  }
  const room = roomLeft(position);
  const isNear = room - richest.points <= NEAR_FINISH && smaller.points < richest.points;
  return isNear ? ['toGo', { points: room - smaller.points }] : undefined;
}
