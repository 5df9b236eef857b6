/** One board's entry in the site's storage. */

import { fingerprint } from '../../game/dice.js';
import { rulesKey } from '../../game/rules.js';
import { joinPortal } from '../../portal/store.js';
import { SAVED_BOARDS, type SavedBoard } from './saved-board.js';
import type { Settings } from './settings.js';

/** Default keys start with this. Only they are ever pruned. */
export const DEFAULT_KEY = 'auto:';

/** The boards that are on the page now. */
const live = new Set<BoardStorage>();

export function isKeyInUse(key: string): boolean {
  return [...live].some((storage) => storage.key === key);
}

/** From the page, the host's set-up, and the element's id or else its place among its like. */
export function defaultKey(path: string, host: Settings, id: string): string {
  const { level, firstPlayer, seed, rules, players, dice } = host;
  const setup = [path, level, firstPlayer, seed, rulesKey(rules), players, dice];
  const prefix = `${DEFAULT_KEY}${fingerprint(JSON.stringify(setup))}:`;
  if (id) return `${prefix}#${id}`;
  let place = 1;
  while (isKeyInUse(prefix + place)) place++;
  return prefix + place;
}

export class BoardStorage {
  readonly key: string;
  readonly store = joinPortal(SAVED_BOARDS);
  #revision = 0;
  #savedAt = 0;
  #unsubscribe?: () => void;

  constructor(key: string) {
    this.key = key;
  }

  /** Calls `changed` when another tab or an import writes this entry, until `close`. */
  open(changed: () => void): void {
    if (live.has(this)) return;
    if (isKeyInUse(this.key)) {
      console.warn(`farkle-board: two boards share the storage key "${this.key}", and so one game`);
    }
    live.add(this);
    this.#unsubscribe = this.store.subscribe((key) => key === this.key && changed());
  }

  close(): void {
    live.delete(this);
    this.#unsubscribe?.();
  }

  /** What is stored, if it is ahead of what this board last read or wrote. */
  readNewer(): SavedBoard | undefined {
    const saved = this.store.read(this.key);
    if (!saved || saved.revision < this.#revision) return undefined;
    // Two tabs that saved at once have equal revisions, and the later write stands.
    if (saved.revision === this.#revision && saved.savedAt === this.#savedAt) return undefined;
    this.#revision = saved.revision;
    this.#savedAt = saved.savedAt;
    return saved;
  }

  write(board: Omit<SavedBoard, 'revision' | 'savedAt'>): void {
    this.#savedAt = Date.now();
    this.store.write(this.key, { revision: ++this.#revision, savedAt: this.#savedAt, ...board });
  }
}
