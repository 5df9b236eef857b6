/** Where a board is kept, and when its entry there is read and written. */

import { fingerprint } from '../../game/dice.js';
import { rulesKey } from '../../game/rules.js';
import { CHANGE, type ChangeEvent, page } from '../../portal/page.js';
import { getItem, itemName, WAITING } from '../../portal/items.js';
import type { Trouble } from '../../portal/store.js';
import type { Settings } from './settings.js';
import type { BoardState, StoredEntry } from './stored-entry.js';

interface StorageHost {
  /** There may be something newer to read. */
  stored(): void;
  failed(error: unknown): void;
}

/** The id under which all boards join the portal. */
export const STORE_ID = 'farkle-board';

const CHANGE_EVENTS = ['storage', CHANGE];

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

/**
 * A first visit has nothing to read, and nothing to write until the first roll. So the code that
 * reads and writes loads only when an entry turns up, or when there is something to save.
 */
export class BoardStorage {
  readonly key: string;
  /** Present once its code has loaded. */
  entry?: StoredEntry;
  #loading?: Promise<void>;
  #hasFailed = false;
  #unsaved?: BoardState;
  readonly #name: string;
  readonly #host: StorageHost;

  constructor(key: string, host: StorageHost) {
    this.key = key;
    this.#name = itemName('game', STORE_ID, key);
    this.#host = host;
  }

  /** Whether there is an entry that cannot be read yet. */
  get isLoading(): boolean {
    return !this.entry && !this.#hasFailed && this.#hasEntry;
  }

  /** What the player should be told, if anything. */
  get trouble(): Trouble | undefined {
    if (this.entry) return this.entry.store.trouble(this.key);
    return this.#hasFailed || getItem(this.#name) === undefined ? 'blocked' : undefined;
  }

  get #hasEntry(): boolean {
    return !!(
      getItem(this.#name) ??
      getItem(WAITING + this.#name) ??
      page().unsaved.get(this.#name)
    );
  }

  /** Follows other tabs and imports, until `close`. */
  open(): void {
    if (live.has(this)) return;
    if (isKeyInUse(this.key)) {
      console.warn(`farkle-board: two boards share the storage key "${this.key}", and so one game`);
    }
    live.add(this);
    page().latecomers.add(this.load);
    for (const type of CHANGE_EVENTS) globalThis.addEventListener?.(type, this);
  }

  close(): void {
    live.delete(this);
    page().latecomers.delete(this.load);
    for (const type of CHANGE_EVENTS) globalThis.removeEventListener?.(type, this);
  }

  handleEvent({ key, writer }: ChangeEvent): void {
    if (key?.endsWith(this.#name) && (!writer || writer !== this.entry?.store)) this.#host.stored();
  }

  /** What is stored, if it is ahead of what this board last read or wrote. */
  readNewer(): BoardState | undefined {
    if (this.isLoading) void this.load();
    return this.entry?.readNewer();
  }

  write(state: BoardState): void {
    if (this.entry) return this.entry.write(state);
    this.#unsaved = state;
    void this.load();
  }

  /** After a failure, the next save tries again. */
  readonly load = (): Promise<void> => (this.#loading ??= this.#load());

  async #load(): Promise<void> {
    try {
      const { StoredEntry } = await import('./stored-entry.js');
      this.entry = new StoredEntry(this.key);
      // An entry that another tab wrote in the meantime stands.
      if (this.#unsaved && !this.entry.store.read(this.key)) this.entry.write(this.#unsaved);
    } catch (error) {
      if (!this.#hasFailed) this.#host.failed(error);
      this.#hasFailed = true;
      this.#loading = undefined;
    }
    this.#host.stored();
  }
}
