/**
 * One match on several threads. Each takes the next seed from a shared counter, and their counts add
 * up to those of a single thread.
 */

import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Cups } from '../game/cup.js';
import { messageOf } from '../game/errors.js';
import type { Rules } from '../game/rules.js';
import type { Level } from '../game/setup.js';
import { checkMatch, type Contestant, type Match, playSeeds } from '../players/simulate.js';
import { ALONE } from '../players/solo-evaluator.js';
import { tableEvaluator } from '../players/table-evaluator.js';
import { addTally, type Simulation, simulationOf, type Tally } from '../players/tally.js';
import type { WinTable } from '../solver/duel/win-table.js';
import { duelsOf, loadTables } from '../tables/table-set.js';

/** A match as data that can be sent to a thread. */
export interface MatchRequest {
  /** Levels, and the paths of modules whose default export is a bot. */
  names: string[];
  rules: Rules;
  cups?: Cups;
  seeds?: number;
  seed?: string;
}

export interface Share extends MatchRequest {
  /** Sent along, so that they are solved once and all threads play by the same ones. */
  tables: WinTable[];
  /** Holds the number of the next seed. */
  counter: Int32Array;
}

/** A match that is over by then has no use for threads, which take as long to start. */
const ALONE_MS = 150;

export function isBotFile(name: string): boolean {
  return /\.[cm]?[jt]s$/.test(name);
}

async function contestantOf(name: string): Promise<Contestant> {
  if (!isBotFile(name)) return name as Level;
  const module = (await import(pathToFileURL(name).href).catch((cause: unknown) => {
    throw new Error(`cannot load ${name}: ${messageOf(cause)}`, { cause });
  })) as { default?: unknown };
  if (typeof module.default !== 'function') {
    throw new Error(`${name} must export a function from a position to a move, as its default`);
  }
  // An error names a bot by its function.
  return Object.defineProperty(module.default.bind(undefined) as Contestant, 'name', {
    value: name,
  });
}

async function matchOf({ names, rules, cups, seeds, seed }: MatchRequest): Promise<Match> {
  return checkMatch(await Promise.all(names.map(contestantOf)), { rules, cups, seeds, seed });
}

/** Plays seeds on this thread until none is left. */
export async function playShare(
  share: Share,
  onProgress?: (fraction: number) => void,
): Promise<Tally> {
  const { tables, counter } = share;
  const match = { ...(await matchOf(share)), onProgress };
  const evaluator = tables.length ? tableEvaluator(...tables) : ALONE;
  return playSeeds(match, () => Atomics.add(counter, 0, 1), evaluator);
}

/** Checks a match, and gets the tables that it needs. */
export async function prepareShare(
  request: MatchRequest,
  exact: boolean,
  onProgress?: (fraction: number) => void,
): Promise<Share> {
  const { contestants, rules, cups } = await matchOf(request);
  const needsTable = contestants.length > 1 && contestants.includes('expert');
  const tables = needsTable ? await loadTables(duelsOf(rules, cups), { exact, onProgress }) : [];
  return { ...request, tables, counter: new Int32Array(new SharedArrayBuffer(4)) };
}

export async function playOnThreads(
  share: Share,
  threads: number,
  onProgress?: (fraction: number) => void,
): Promise<Simulation> {
  const workers: Worker[] = [];
  const parts: Promise<Tally>[] = [];
  let failure: Error | undefined;
  const timer = setTimeout(() => {
    while (workers.length < threads - 1) {
      const worker = new Worker(new URL('./simulate-worker.js', import.meta.url), {
        workerData: share,
      });
      const part = once(worker, 'message').then(([tally]) => tally as Tally);
      part.catch((error: Error) => (failure ??= error));
      workers.push(worker);
      parts.push(part);
    }
  }, ALONE_MS);
  try {
    const tally = await playShare(share, (fraction) => {
      if (failure) throw failure;
      onProgress?.(fraction);
    });
    clearTimeout(timer);
    for (const part of await Promise.all(parts)) addTally(tally, part);
    return simulationOf(tally);
  } finally {
    clearTimeout(timer);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
