/** Which tables for house rules are held or on their way, within the limits on their number and memory. */

import { setTimeout as sleep } from 'node:timers/promises';
import type { Move, Rules, SolveSize } from '../../../src/server-entry.js';
import { failure } from '../log.js';
import type { Settings } from '../options.js';
import type { Thread } from '../thread.js';
import type { Question } from './computer-thread.js';
import { Solves } from './solves.js';

export interface HouseTable {
  /** Expert's moves wait while it is `solving`, which they do only once. */
  status: 'solving' | 'ready' | 'unavailable';
  /** Resolves when the status is no longer `solving`. */
  solved: Promise<void>;
}

interface Entry extends HouseTable {
  /** What it holds, or has been promised. */
  bytes: number;
  usedAt: number;
  failures: number;
  /** When a solve that has failed may be tried again. */
  retryAt: number;
}

/** A table that has not been wanted for this long gives way to another. */
const IDLE_MS = 300_000;
const LONGEST_PAUSE_MS = 3_600_000;

export class HouseTables {
  readonly #settings: Settings;
  readonly #thread: Thread<Question, Move | null>;
  readonly #sizeOf: (rules: Rules) => Promise<SolveSize>;
  readonly #solves: Solves;
  readonly #entries = new Map<string, Entry>();

  constructor(
    settings: Settings,
    thread: Thread<Question, Move | null>,
    sizeOf: (rules: Rules) => Promise<SolveSize>,
  ) {
    this.#settings = settings;
    this.#thread = thread;
    this.#sizeOf = sizeOf;
    this.#solves = new Solves(settings.limits.solveSeconds);
  }

  get(key: string): HouseTable | undefined {
    return this.#entries.get(key);
  }

  /** The table, which is solved if it never was, or if a failure is long enough ago. */
  want(key: string, rules: Rules, bytes = 0): HouseTable {
    const known = this.#entries.get(key);
    if (known) {
      known.usedAt = Date.now();
      if (Date.now() >= known.retryAt) void this.#attempt(key, rules, known);
      return known;
    }
    const solved = Promise.resolve();
    if (this.makeSpace(bytes)) return { status: 'unavailable', solved };
    const entry: Entry = {
      status: 'solving',
      solved,
      bytes,
      usedAt: Date.now(),
      failures: 0,
      retryAt: 0,
    };
    this.#entries.set(key, entry);
    // A game does not wait for ever behind other solves. Its own is still made, in its turn.
    const late = sleep(1000 * this.#settings.limits.solveSeconds, undefined, { ref: false });
    entry.solved = Promise.race([this.#attempt(key, rules, entry), late]).then(() => {
      if (entry.status === 'solving') entry.status = 'unavailable';
    });
    return entry;
  }

  /** Whether a solve is within the limits, when nothing else is held. */
  allows({ peakBytes, tableBytes }: SolveSize): boolean {
    const { solveMegabytes, tableMegabytes } = this.#settings.limits;
    return peakBytes <= 1e6 * solveMegabytes && tableBytes <= 1e6 * tableMegabytes;
  }

  /** Gives 0 if there is space for a table now, and otherwise the seconds until there may be. */
  makeSpace(bytes: number, own?: HouseTable): number {
    const { houseTables, tableMegabytes } = this.#settings.limits;
    const others = [...this.#entries].filter(([, entry]) => entry !== own);
    others.sort(([, one], [, other]) => one.usedAt - other.usedAt);
    let [count, held] = [others.length, others.reduce((sum, [, entry]) => sum + entry.bytes, 0)];
    for (const [key, entry] of others) {
      if (count < houseTables && held + bytes <= 1e6 * tableMegabytes) break;
      const wait = entry.usedAt + IDLE_MS - Date.now();
      if (wait > 0) return Math.ceil(wait / 1000);
      this.forget(key);
      [count, held] = [count - 1, held - entry.bytes];
    }
    return 0;
  }

  forget(key: string): void {
    this.#free(key);
    this.#entries.delete(key);
  }

  /** Starts no more solves. Those under way end with the thread. */
  close(): void {
    this.#entries.clear();
  }

  #free(key: string): void {
    this.#thread.call({ type: 'forget', key }).catch(() => {}); // A thread that has ended holds nothing.
  }

  async #attempt(key: string, rules: Rules, entry: Entry): Promise<void> {
    const isWanted = (): boolean => this.#entries.get(key) === entry;
    entry.retryAt = Infinity;
    try {
      const size = await this.#sizeOf(rules);
      if (!isWanted()) return;
      if (!this.allows(size)) throw new Error('the solve is too large for the limits');
      if (this.makeSpace(size.tableBytes, entry))
        throw new Error('other tables take all the space');
      entry.bytes = size.tableBytes;
      await this.#solves.run({
        size,
        start: async () => isWanted() && this.#thread.call({ type: 'solve', key, rules }),
        stop: () => isWanted() && this.#free(key),
      });
      if (isWanted()) entry.status = 'ready';
    } catch (error) {
      if (!isWanted()) return;
      const { limits, log } = this.#settings;
      log(failure('solve-given-up', error));
      // The machine may only have been busy. Each pause is twice as long as the one before.
      const pause = 1000 * limits.solveSeconds * 2 ** entry.failures++;
      entry.retryAt = Date.now() + Math.min(pause, LONGEST_PAUSE_MS);
      entry.bytes = 0;
    }
  }
}
