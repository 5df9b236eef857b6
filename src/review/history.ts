/** A game unrolled into the states around each action. */

import type { Action, Game, GameState, TurnAction } from '../game/game.js';
import { isTableAction } from '../game/game.js';
import { listedPlaces, moverPosition } from '../game/position.js';
import { replay } from '../game/replay.js';

export interface Moment {
  before: GameState;
  action: Action;
  after: GameState;
}

export function historyOf(game: Game): Moment[] {
  const moments: Moment[] = [];
  replay(game.setup, game.actions, (after, action, before) =>
    moments.push({ before, action, after }),
  );
  return moments;
}

/** Whether an action stands for a whole turn, whose rolls and moves are unknown. */
export function isWholeTurn(action: Action): boolean {
  return action.action === 'enter' && !action.keep && !action.takeOver;
}

/**
 * The move that an action made, if it was one: a keep from a roll, or the answer to an offer. Its
 * places are those that the ranked moves have.
 */
export function moveIn(state: GameState, action: Action): TurnAction | undefined {
  if (!(state.roll ?? state.offer) || isTableAction(action) || isWholeTurn(action))
    return undefined;
  if (!action.places) return action;
  const { keep = [], places } = action;
  return { ...action, places: listedPlaces(moverPosition(state), { keep, places }) };
}
