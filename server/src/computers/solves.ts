/**
 * The order and the time of solves. Rules do not tell how long one will take, so each that is small in
 * memory gets a short try in a lane of its own. No more than one quick and one slow solve run at once.
 */

import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { SolveSize } from '../../../src/server-entry.js';
import { within } from '../within.js';

const QUICK_MS = 5000;
const QUICK_BYTES = 48e6;

export interface Solve {
  size: SolveSize;
  /** Begins afresh. Rejects once it is stopped. */
  start(): Promise<unknown>;
  stop(): void;
}

export class Solves {
  readonly #quick = pLimit(1);
  readonly #slow = pLimit(1);
  readonly #mostMs: number;

  constructor(mostSeconds: number) {
    this.#mostMs = 1000 * mostSeconds;
  }

  /** Rejects if the solve fails, or has run for too long. */
  async run(solve: Solve): Promise<void> {
    const begin = (): Promise<unknown> => within(this.#mostMs, solve.start());
    try {
      const isSmall = solve.size.peakBytes <= QUICK_BYTES;
      const tried = isSmall ? await this.#quick(() => this.#try(begin(), solve)) : null;
      await (tried?.rest ?? this.#slow(begin));
    } catch (error) {
      solve.stop();
      throw error;
    }
  }

  /** Gives what is left to wait for, or `null` if the solve has to begin again in the slow lane. */
  async #try(running: Promise<unknown>, solve: Solve): Promise<{ rest: Promise<unknown> } | null> {
    const late = sleep(QUICK_MS, false, { ref: false });
    if (await Promise.race([running.then(() => true), late])) return { rest: running };
    if (!this.#slow.activeCount) return { rest: this.#slow(() => running) };
    solve.stop();
    return null;
  }
}
