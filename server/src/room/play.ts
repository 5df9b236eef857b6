/** A game's actions, with the server's dice. */

import { randomInt } from 'node:crypto';
import {
  act,
  type Action,
  type AskedAction,
  diceToRoll,
  type Game,
} from '../../../src/server-entry.js';
import type { Change, Situation } from './state.js';

/** Draws any roll now. If the action is then refused or is not stored, nobody has seen its dice. */
export function withDice(game: Game, { action, keep = [], takeOver }: AskedAction): Action {
  if (action === 'bank') return { action, keep, takeOver };
  const length = takeOver && game.offer ? game.offer.diceLeft : diceToRoll(game, keep);
  return { action, keep, takeOver, dice: Array.from({ length }, () => randomInt(1, 7)) };
}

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
