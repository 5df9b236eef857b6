/** The computer players, and the limits on solving house rules for Expert. */

import pLimit from 'p-limit';
import {
  bundledTableUrl,
  type FullPosition,
  type LevelName,
  type Move,
  perRules,
  type Rules,
  tableKey,
} from '../../../src/server-entry.js';
import { failure } from '../log.js';
import type { Settings } from '../options.js';
import { type Rate, rate } from '../rate.js';
import { Refused } from '../refusal.js';
import { Thread } from '../thread.js';
import type { Question } from './computer-thread.js';

type ComputerThread = Thread<Question, Move | null>;

/** A table for house rules. It has a thread of its own, whose end stops a solve and frees it all. */
export interface HouseTable {
  status: 'solving' | 'ready' | 'unavailable';
  /** Settles with the status. */
  solved: Promise<void>;
  thread: ComputerThread;
  usedAt: number;
}

/** A table that has not been wanted for this long gives way to another. */
const IDLE_MS = 300_000;

const houseKey = perRules((rules) => (bundledTableUrl(rules) ? null : tableKey(rules)));

export class Computers {
  readonly #settings: Settings;
  readonly #shared: ComputerThread = new Thread('computer-thread');
  readonly #tables = new Map<string, HouseTable>();
  /** One solve at a time leaves the other cores to the rooms. */
  readonly #inTurn = pLimit(1);
  readonly #solves: Rate;
  #isClosed = false;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#solves = rate(settings.limits.solvesPerHour, 3600);
  }

  /** Refuses a game against Expert that would need a solve beyond the limits. */
  async admit(rules: Rules, address: string): Promise<void> {
    const key = houseKey(rules);
    if (key === null || this.#tables.has(key)) return;
    const retryAfter = this.#makeSpace() || (await this.#solves(address))?.retryAfter;
    if (retryAfter) throw new Refused('cannot-solve', { retryAfter });
    this.tableFor(rules);
  }

  /** Expert's table, which is solved if need be; `undefined` if a bundled one serves. */
  tableFor(rules: Rules): Pick<HouseTable, 'status' | 'solved'> | undefined {
    const key = houseKey(rules);
    if (key === null) return undefined;
    const table = this.#tables.get(key) ?? (this.#makeSpace() ? null : this.#solve(key, rules));
    if (!table) return { status: 'unavailable', solved: Promise.resolve() };
    // One that has failed grows old, and so is tried again once its space was needed.
    if (table.status !== 'unavailable') table.usedAt = Date.now();
    return table;
  }

  /** Without its table, Expert plays as Hard. */
  move(level: LevelName, position: FullPosition): Promise<Move | null> {
    const key = level === 'expert' ? houseKey(position.rules) : null;
    if (key === null) return this.#shared.call({ level, position });
    const table = this.#tables.get(key);
    if (table?.status === 'ready') return table.thread.call({ level, position });
    return this.#shared.call({ level: 'hard', position });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const threads = [this.#shared, ...Array.from(this.#tables.values(), ({ thread }) => thread)];
    await Promise.all(threads.map((thread) => thread.end()));
  }

  /** Gives 0 if there is space for a table now, and otherwise the seconds until there may be. */
  #makeSpace(): number {
    if (this.#tables.size < this.#settings.limits.houseTables) return 0;
    const settled = [...this.#tables].filter(([, { status }]) => status !== 'solving');
    const oldest = settled.sort(([, one], [, other]) => one.usedAt - other.usedAt).at(0);
    if (!oldest) return IDLE_MS / 1000;
    const [key, { usedAt, thread }] = oldest;
    const wait = usedAt + IDLE_MS - Date.now();
    if (wait > 0) return Math.ceil(wait / 1000);
    this.#tables.delete(key);
    void thread.end();
    return 0;
  }

  #solve(key: string, rules: Rules): HouseTable {
    const { limits, log } = this.#settings;
    const thread: ComputerThread = new Thread('computer-thread');
    const solved = this.#inTurn(async () => {
      if (this.#isClosed) return;
      const timer = setTimeout(() => void thread.end(), 1000 * limits.solveSeconds);
      try {
        await thread.call({ solve: rules });
        table.status = 'ready';
      } catch (error) {
        table.status = 'unavailable';
        if (!this.#isClosed) log(failure('solve-given-up', error));
        await thread.end();
      } finally {
        clearTimeout(timer);
      }
    });
    const table: HouseTable = { status: 'solving', solved, thread, usedAt: Date.now() };
    this.#tables.set(key, table);
    return table;
  }
}
