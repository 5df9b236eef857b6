/** Entries that a feature stores for the whole site. Under `storage-key="none"`, it lasts only as long as the board. */

import { type GameStore, joinPortal, type PortalGame, type Trouble } from '../../portal/store.js';
import type { BoardAccess } from '../session/session.js';
import { NO_STORAGE } from '../session/settings.js';

/** Tells whether the board may use storage, which the host can change at any time. */
export function storageAllowed({ session }: BoardAccess): () => boolean {
  return () => session.state.options?.storageKey !== NO_STORAGE;
}

export class SiteEntries<Data> {
  readonly #store: GameStore<Data>;
  readonly #unstored = new Map<string, Data>();
  readonly #mayStore: () => boolean;

  constructor(kind: PortalGame<Data>, mayStore: () => boolean) {
    this.#store = joinPortal(kind);
    this.#mayStore = mayStore;
  }

  all(): Data[] {
    return this.#mayStore()
      ? this.#store.keys().flatMap((key) => this.#store.read(key) ?? [])
      : [...this.#unstored.values()];
  }

  write(key: string, data: Data): void {
    if (this.#mayStore()) this.#store.write(key, data);
    else this.#unstored.set(key, data);
  }

  remove(key: string): void {
    if (this.#mayStore()) this.#store.remove(key);
    else this.#unstored.delete(key);
  }

  trouble(key: string): Trouble | undefined {
    return this.#mayStore() ? this.#store.trouble(key) : 'blocked';
  }
}
