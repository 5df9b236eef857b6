/** Reads and writes one board's entry, and knows whether another tab is ahead. */

import type { Game } from '../../game/game.js';
import { type GameStore, joinPortal } from '../../portal/store.js';
import { readGame, SAVED_BOARDS, type SavedBoard, writeGame } from './saved-board.js';

/** All that a board keeps. */
export interface BoardState extends Pick<SavedBoard, 'host' | 'settings' | 'notes'> {
  game: Game;
}

export class StoredEntry {
  readonly store: GameStore<SavedBoard> = joinPortal(SAVED_BOARDS);
  #revision = 0;
  #savedAt = 0;
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  /** An entry that has fallen behind is ignored, and the next save puts it right. */
  readNewer(): BoardState | undefined {
    const saved = this.store.read(this.#key);
    if (!saved || saved.revision < this.#revision) return undefined;
    // Two tabs that saved at once have equal revisions, and the later write stands.
    if (saved.revision === this.#revision && saved.savedAt === this.#savedAt) return undefined;
    this.#revision = saved.revision;
    this.#savedAt = saved.savedAt;
    return { ...saved, game: readGame(saved.game) };
  }

  write(state: BoardState): void {
    this.#savedAt = Date.now();
    const stamp = { revision: ++this.#revision, savedAt: this.#savedAt };
    this.store.write(this.#key, { ...stamp, ...state, game: writeGame(state.game) });
  }
}
