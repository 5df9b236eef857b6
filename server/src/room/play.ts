/** What an action changes in a room. */

import { act, type Action, type AskedAction, type Game } from '../../../src/server-entry.js';
import type { Situation } from './situation.js';
import type { Change } from './state.js';

export function play({ state, mostActions }: Situation, before: Game, action: Action): Change {
  const game = act(before, action);
  const checked = game.actions.at(-1);
  const { scores, turn, winner, left } = game;
  const next = { ...state, standing: { scores, turn, winner, left }, since: Date.now() };
  if (winner === null && game.actions.length < mostActions)
    return { state: next, action: checked, game };
  const seats = state.seats.map((seat) => ({ ...seat, standIn: undefined }));
  const stopped = winner === null || undefined;
  return { state: { ...next, seats, stopped }, action: checked, game };
}

/** Whether a stored action is what was asked for. */
export function isSameAction(
  stored: Action,
  { action, keep = [], takeOver }: AskedAction,
): boolean {
  if (stored.action !== action) return false;
  const isSameKeep = (stored.keep ?? []).join() === keep.toSorted().join();
  return isSameKeep && !stored.takeOver === !takeOver;
}
