/**
 * The evaluator for a player alone, who has nobody to lose to and needs no table. They play for the
 * fewest turns or, under `rounds`, for the most points.
 */

import { UNIT } from '../game/checks.js';
import { type FullPosition, modelAt } from '../game/position.js';
import { solveStates } from '../game/solve-turn.js';
import { LOWEST_SOLO, soloTurns, turnsFrom } from '../solver/solo/fewest-turns.js';
import { prepareSolo, soloStakes, type SoloTurn, unitsFrom } from '../solver/solo/most-points.js';
import type { Evaluator, Outlook } from './evaluator.js';
import { oddPoints } from './last-turns.js';

function soloTurn({ rules, scores, farkles, opened, turnsLeft }: FullPosition): SoloTurn {
  return {
    turnsLeft: turnsLeft ?? rules.rounds ?? 0,
    score: Math.floor(scores[0] / UNIT),
    farkles: farkles[0],
    opened: opened[0],
  };
}

/** Only a floor makes the score count, and then an adjusted total may have been rounded or raised. */
function pointsError(position: FullPosition): number {
  const { rules, scores } = position;
  if (!rules.floorAtZero || !rules.farklePenalty) return 0;
  return soloTurn(position).score >= LOWEST_SOLO ? oddPoints(scores[0]) : rules.farklePenalty;
}

function forPoints(position: FullPosition, upTo: number): Outlook {
  const { rules, scores, turnPoints } = position;
  const stakes = soloStakes(rules, soloTurn(position), upTo);
  return {
    stakes,
    turn: solveStates(modelAt(position), stakes, turnPoints / UNIT, upTo),
    range: [0, upTo],
    error: () => pointsError(position),
    rating: (value) => ({ winChance: 1, expectedScore: scores[0] + unitsFrom(value) * UNIT }),
  };
}

function forTurns(position: FullPosition, upTo: number): Outlook {
  const { turnPoints } = position;
  const model = modelAt(position);
  const start = soloTurn(position);
  const solo = soloTurns(model, start);
  const stakes = solo.stakes(start);
  return {
    stakes,
    turn: solveStates(model, stakes, turnPoints / UNIT, upTo),
    range: [0, upTo],
    error: () => solo.error(start),
    rating: (value) => ({ winChance: 1, expectedTurns: turnsFrom(value) }),
  };
}

export const ALONE: Evaluator = {
  prepare(position) {
    const [{ rules }, turn] = [position, soloTurn(position)];
    return rules.rounds
      ? prepareSolo(rules, turn)
      : soloTurns(modelAt(position), turn).prepare(turn);
  },
  outlook: (position, upTo) => (position.rules.rounds ? forPoints : forTurns)(position, upTo),
  duelsChance: () => 1,
};
