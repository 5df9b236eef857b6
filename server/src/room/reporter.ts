/**
 * Tells the host of each finished game, through `onGameEnd`. The debt is stored with the game, and is
 * struck off only once the hook has returned, so a crash or a throw means another call.
 */

import { setTimeout as sleep } from 'node:timers/promises';
import { failure } from '../log.js';
import type { Settings } from '../options.js';
import type { GameStore, OwedGame } from '../store/game-store.js';
import { within } from '../within.js';
import { resultOf } from './finished.js';

const POLL_MS = 1000;
/** Other processes leave a result to the one that stored it for this long, and a hook may take as long. */
const PATIENCE_MS = 30_000;
const LONGEST_PAUSE_MS = 600_000;
const MOST_AT_ONCE = 20;
/** How long a shutdown waits for hooks that are running. */
const FAREWELL_MS = 5000;

export class Reporter {
  readonly #settings: Settings;
  readonly #games: GameStore;
  /** The calls under way, by room and number. */
  readonly #calls = new Map<string, Promise<void>>();
  readonly #closing = new AbortController();
  readonly #polling?: Promise<void>;

  constructor(settings: Settings, games: GameStore) {
    this.#settings = settings;
    this.#games = games;
    if (settings.onGameEnd) this.#polling = this.#poll();
  }

  /** The time to store with a game that ends now. Without a hook, nothing is owed. */
  get dueAt(): number | null {
    return this.#settings.onGameEnd ? Date.now() + PATIENCE_MS : null;
  }

  report(owed: OwedGame): void {
    const key = `${owed.room} ${owed.number}`;
    if (!this.#polling || this.#calls.has(key) || this.#closing.signal.aborted) return;
    const call = this.#call(owed).catch((error: unknown) =>
      this.#log('report-failed', error, owed),
    );
    this.#calls.set(
      key,
      call.finally(() => this.#calls.delete(key)),
    );
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#polling;
    await within(FAREWELL_MS, Promise.all(this.#calls.values())).catch(() => {});
  }

  async #poll(): Promise<void> {
    const { signal } = this.#closing;
    for (let isFirst = true; !signal.aborted;) {
      try {
        if (isFirst) await this.#games.makeAllDue();
        isFirst = false;
        const owed = await this.#games.owed(Date.now(), MOST_AT_ONCE);
        if (this.#calls.size < MOST_AT_ONCE) for (const game of owed) this.report(game);
      } catch (error) {
        this.#log('report-failed', error);
      }
      await sleep(POLL_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #call(owed: OwedGame): Promise<void> {
    const record = await this.#games.record(owed.room, owed.number);
    if (!record) return;
    try {
      await within(PATIENCE_MS, this.#settings.onGameEnd?.(resultOf(owed, record)));
    } catch (error) {
      this.#log('hook-failed', error, owed);
      // Each pause is as long as all those before it.
      const pause = Math.min(Date.now() - owed.endedAt, LONGEST_PAUSE_MS);
      return this.#games.setDue(owed, Date.now() + pause);
    }
    await this.#games.setDue(owed, null);
  }

  #log(event: string, error: unknown, owed?: OwedGame): void {
    this.#settings.log(failure(event, error, owed?.room));
  }
}
