/** Every seat's chance of winning, given the mover's. */

import type { GameState } from '../game/game.js';
import { modelAt, moverPosition } from '../game/position.js';
import { seatsFrom } from '../game/seating.js';
import { chasersLeft } from '../game/turn-end.js';
import type { Evaluator } from '../players/evaluator.js';
import { sidesIn } from '../players/last-turns.js';
import { quickHold } from '../solver/last-round/hold-chance.js';
import { chaseChance } from '../solver/win-stakes.js';

/** How strong each of the mover's opponents is, in order of play. Only the ratios count. */
function strengths(evaluator: Evaluator, state: GameState): number[] {
  const position = moverPosition(state);
  const { rules, opened } = position;
  const sides = sidesIn(position);
  const scores = sides.map(({ score }) => score);
  const left = chasersLeft(position);
  const lead = Math.max(...scores);
  const chasers = sides.slice(1, left + 1);
  return scores.slice(1).map((score, index) => {
    if (left < 0) return evaluator.duelsChance(position, index + 1);
    if (index < left)
      return chaseChance(modelAt(position, index + 1), lead - score, opened[index + 1]);
    const isLeader = seatsFrom(state)[index + 1] === state.leader;
    return isLeader ? quickHold(rules, chasers)(lead) : 0;
  });
}

/** A single opponent has the rest. Several share it by their strength, which is an estimate. */
export function seatChances(evaluator: Evaluator, state: GameState, movers: number): number[] {
  const seats = seatsFrom(state);
  const weights = seats.length > 2 ? strengths(evaluator, state) : [1];
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return state.scores.map((_score, seat) => {
    const after = seats.indexOf(seat);
    if (after < 0) return 0;
    return after ? ((1 - movers) * weights[after - 1]) / total : movers;
  });
}
