/** All that a request is judged by. */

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
