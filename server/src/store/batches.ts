/** Commits that come close together share one transaction, which costs little more than one alone. */

import { setTimeout as sleep } from 'node:timers/promises';
import type { Commit, Database } from './database.js';

/** Under load, batches begin at least this far apart. A commit that comes alone does not wait. */
const GATHER_MS = 5;
const MOST_AT_ONCE = 500;

interface Waiting {
  commit: Commit;
  resolve: (isStored: boolean) => void;
  reject: (error: unknown) => void;
}

export class Batches {
  /** When the latest batch failed, unless it was stored. */
  failedAt = -Infinity;
  readonly #database: Database;
  readonly #waiting: Waiting[] = [];
  #isWriting = false;

  constructor(database: Database) {
    this.#database = database;
  }

  commit(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      if (!this.#isWriting) void this.#writeAll();
    });
  }

  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length) {
      const next = performance.now() + GATHER_MS;
      const batch = this.#waiting.splice(0, MOST_AT_ONCE);
      await this.#write(batch);
      const isBusy = batch.length > 1 || this.#waiting.length > 0;
      if (isBusy && next > performance.now()) await sleep(next - performance.now());
    }
    this.#isWriting = false;
  }

  /** A failure is the store's, and so is everybody's. */
  async #write(batch: Waiting[]): Promise<void> {
    try {
      const stored = await this.#database.commit(batch.map(({ commit }) => commit));
      this.failedAt = -Infinity;
      batch.forEach(({ resolve }, index) => resolve(stored[index]));
    } catch (error) {
      this.failedAt = performance.now();
      for (const { reject } of batch) reject(error);
    }
  }
}
