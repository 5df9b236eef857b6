/** What a turn is played for when the aim is to win. All amounts are in units of 50. */

import { UNIT } from '../game/checks.js';
import { reachChance } from '../game/reach.js';
import { flatOdds } from '../game/roll-value.js';
import { leastBank } from '../game/rules.js';
import type { Stakes } from '../game/solve-turn.js';
import { onPoints, type TurnModel } from '../game/turn-model.js';

/** The error that a horizon may bring where no exact one exists. */
export const TAIL_ERROR = 1e-9;

/**
 * The chance that a player who trails by `gap` banks enough in a last turn to go strictly higher.
 * They may start from `offered` units and `hand` instead, if that is better.
 */
export function chaseChance(
  model: TurnModel,
  gap: number,
  opened: boolean,
  offered = 0,
  hand = 0,
): number {
  const need = Math.max(gap + 1, leastBank(model.rules, opened) / UNIT);
  return Math.max(reachChance(model, need), offered && reachChance(model, need - offered, hand));
}

/** The least chance that a roll which a player chooses farkles, or 0 if they can be made to roll. */
export function safestOdds(model: TurnModel): number {
  if (model.rules.forcedHotDice) return 0;
  return Math.min(...flatOdds(model).byHand.map(({ farkle }) => farkle));
}

/**
 * Adds the horizon to stakes that are chances of winning. `rising` is the turn points from which
 * a larger bank is never worse, which is where a bank reaches the target or takes the lead.
 *
 * A roll is worth at most 1 − farkleOdds × (1 − farkle). From `rising` on, once a bank is worth
 * that much at the safest odds, banking is right there and ever after: the horizon is exact. That
 * fails where all the dice never farkle (`noScore`) or may not be banked (`forcedHotDice`), and
 * where a bank's worth depends on its hand (`piggyback`). Then the horizon is where a bank is
 * within TAIL_ERROR of certain, or else where no play gets from `rising` with more than that chance.
 */
export function winStakes(
  model: TurnModel,
  outcomes: Pick<Stakes, 'bank' | 'farkle' | 'least' | 'room'>,
  rising: number,
): Stakes {
  const { bank, farkle, least, room = Infinity } = outcomes;
  if (room < Infinity) return { bank, farkle, least, room, ceiling: 1, horizon: room };
  const odds = model.rules.piggyback ? 0 : safestOdds(model);
  const enough = 1 - Math.max(odds * (1 - farkle), TAIL_ERROR);
  const first = Math.max(rising, least);
  const isInReach = (units: number): boolean =>
    reachChance(onPoints(model), units - first) > TAIL_ERROR;
  let horizon = first;
  while (bank(horizon, model.full) < enough && isInReach(horizon)) horizon++;
  return { bank, farkle, least, room, ceiling: 1, horizon };
}
