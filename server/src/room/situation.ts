/** A room at one moment, and who has the maker's rights then. */

import type { Game } from '../../../src/server-entry.js';
import type { Patience } from './patience.js';
import type { Table } from './state.js';

/** All that a decision rests on. */
export interface Situation extends Table {
  game: Game | null;
  /** The seat that was to act at each of the game's actions. */
  movers: readonly number[];
  patience: Patience;
  mostActions: number;
}

export function makerOf({ state, patience }: Situation): number | null {
  const index = state.seats.findIndex((seat) => seat.holder && !patience.isGone(seat));
  return index < 0 ? null : index;
}
