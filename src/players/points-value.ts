/** Moves measured by expected points. */

import { UNIT } from '../game/checks.js';
import { type FullPosition, handAt, modelAt, type Move } from '../game/position.js';
import { leastBank } from '../game/rules.js';
import { roomLeft } from '../game/turn-end.js';
import { pointsTurn } from '../solver/solo/turn-points.js';

/** The exact expected points of each move, when a farkle costs `charge` beyond the turn's points. */
export function expectedPoints(position: FullPosition, charge = 0): (move: Move) => number {
  const { rules, turnPoints, opened } = position;
  const room = (turnPoints + roomLeft(position)) / UNIT;
  const aim = { least: leastBank(rules, opened[0]) / UNIT, charge: charge / UNIT, room };
  const model = modelAt(position);
  return (move) => {
    const total = turnPoints + move.points;
    if (move.action === 'bank') return total;
    const turn = pointsTurn(model, aim, (move.takeOver ? total : turnPoints) / UNIT);
    return turn(total / UNIT, handAt(position, move)).value * UNIT;
  };
}

/** The moves, highest value first. Equal ones keep their order. */
export function byValue<Item extends Move>(moves: Item[], valueOf: (move: Item) => number): Item[] {
  return moves
    .map((move) => ({ move, value: valueOf(move) }))
    .sort((a, b) => b.value - a.value)
    .map(({ move }) => move);
}

/** The first of `byValue`, without the sorting. There must be a move. */
export function bestBy(moves: Move[], valueOf: (move: Move) => number): Move {
  let best = moves[0];
  let most = -Infinity;
  for (const move of moves) {
    const value = valueOf(move);
    if (value <= most) continue;
    best = move;
    most = value;
  }
  return best;
}
