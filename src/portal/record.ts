/** A game's record of finished games, shared by every page and tab of the site. */

import { openCollection } from './collection.js';
import { checkResult, type GameResult, groupResults, type RecordGroup } from './results.js';
import { resultsFormat } from './results.js';
import type { Trouble } from './store.js';

export type { GameResult, Outcome, RecordGroup } from './results.js';

/** One game's record. No method throws for a storage fault. */
export interface GameRecord {
  /** Records a finished game. False, and nothing changes, if its id is there already. */
  add(result: GameResult): boolean;
  /** Whether a game with this id has been recorded. */
  has(id: string): boolean;
  /** The results by rule set and then level, each in the order in which they were first played. */
  groups(): RecordGroup[];
  /** Removes every result, except those that a newer version wrote. */
  clear(): void;
  /** Reports changes that this object did not make. Gives a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** What the player should be told about the record, if anything. */
  trouble(): Trouble | undefined;
}

/** Opens the record of the game with this id. The game need not have joined. */
export function openRecord(gameId: string): GameRecord {
  const results = openCollection(resultsFormat(gameId));
  return {
    add(given) {
      const result = checkResult(given);
      if (results.get(result.id)) return false;
      results.add([result]);
      return true;
    },
    has: (id) => !!results.get(id),
    groups: () => groupResults(results.rows()),
    clear: () => results.remove(results.rows().map(({ id }) => id)),
    subscribe: results.subscribe,
    trouble: results.trouble,
  };
}
