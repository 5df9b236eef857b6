/** Moves measured by expected points. */

import { UNIT } from '../game/checks.js';
import type { FullPosition, Move } from '../game/position.js';
import { leastBank } from '../game/rules.js';
import { diceAfter } from '../game/scoring.js';
import { pointsTurn } from '../solver/points.js';

/** The exact expected points of each move, when a farkle costs `charge` beyond the turn's points. */
export function expectedPoints(position: FullPosition, charge = 0): (move: Move) => number {
  const { rules, turnPoints, dice, opened } = position;
  const aim = { least: leastBank(rules, opened[0]) / UNIT, charge: charge / UNIT };
  const turn = pointsTurn(rules, aim, turnPoints / UNIT);
  return ({ keep, points, action }) => {
    const total = turnPoints + points;
    if (action === 'bank') return total;
    return turn(total / UNIT, diceAfter(rules, dice.length, keep.length)).value * UNIT;
  };
}

/** The moves, highest value first. Equal ones keep their order. */
export function byValue<Item extends Move>(moves: Item[], valueOf: (move: Item) => number): Item[] {
  return moves
    .map((move) => ({ move, value: valueOf(move) }))
    .sort((a, b) => b.value - a.value)
    .map(({ move }) => move);
}
