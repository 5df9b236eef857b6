/** One load for each table, however many callers want it. */

import { UNIT } from '../game/checks.js';
import { FarkleError, messageOf } from '../game/errors.js';
import { rollOdds } from '../game/odds.js';
import { reachChance } from '../game/reach.js';
import type { Rules } from '../game/rules.js';
import { bundledTableUrl } from './bundled-tables.js';
import { fetchTable } from './fetch-table.js';
import { nodeModule } from './node-module.js';
import { runInSlices } from './slices.js';
import { tableKey, type WinTable } from './win-table.js';

/** How a caller follows, and gives up on, work that may take seconds. */
export interface Watch {
  /** Rejects the call with the signal's reason. The work stops once nobody else waits for it. */
  signal?: AbortSignal;
  /** Called with 0 to 1 while a table is being solved, and with 1 when it is ready. */
  onProgress?(fraction: number): void;
}

interface Load {
  table: Promise<WinTable>;
  watchers: Set<Watch>;
  stop: AbortController;
  done: boolean;
}

const TABLES_KEPT = 16;

const loads = new Map<string, Load>();

/** The bundled file, then (some bundlers lose files) a copy or a solve on this device. */
async function findTable(rules: Rules, watch: Watch): Promise<WinTable> {
  let problem = '';
  try {
    const url = bundledTableUrl(rules);
    if (url) return await fetchTable(url, rules);
  } catch (error) {
    problem = `${messageOf(error)}; `;
    console.warn(`farkle-board: ${problem}getting the table another way`);
  }
  const { makeTable } = await import('./make-table.js').catch((cause: unknown) => {
    throw new FarkleError('load-failed', `${problem}cannot load the solver`, { cause });
  });
  return makeTable(rules, watch);
}

/** Works out, while the table is on its way, the odds that would make a first answer a long task. */
function* prepareOdds(rules: Rules): Generator {
  if (nodeModule('node:fs')) return; // Node reads a file at once, so pauses would only delay it.
  for (let dice = 1; dice <= rules.dice; dice++) yield rollOdds(rules, dice);
  for (let need = 1; need <= rules.target / UNIT; need++) yield reachChance(rules, need);
}

function startLoad(key: string, rules: Rules, url?: string): Load {
  const watchers = new Set<Watch>();
  const stop = new AbortController();
  const onProgress = (fraction: number): void =>
    watchers.forEach((watcher) => watcher.onProgress?.(fraction));
  const { signal } = stop;
  const table = Promise.all([
    url ? fetchTable(url, rules) : findTable(rules, { signal, onProgress }),
    runInSlices(prepareOdds(rules), signal),
  ]).then(([found]) => found);
  const load = { table, watchers, stop, done: false };
  table.then(
    () => (load.done = true),
    () => forget(key, load),
  );
  for (const [oldKey, old] of loads)
    if (old.done && loads.size >= TABLES_KEPT) loads.delete(oldKey);
  loads.set(key, load);
  return load;
}

function forget(key: string, load: Load): void {
  if (loads.get(key) === load) loads.delete(key);
}

/** The table for these rules: only from `url` when that is given. A failure can be tried again. */
export async function loadTable(rules: Rules, url?: string, watch: Watch = {}): Promise<WinTable> {
  const { signal } = watch;
  signal?.throwIfAborted();
  const key = `${tableKey(rules)} ${url ?? ''}`;
  const load = loads.get(key) ?? startLoad(key, rules, url);
  let giveUp = (): void => {};
  const watcher: Watch = {};
  try {
    const table = await new Promise<WinTable>((resolve, reject) => {
      giveUp = (): void => reject(signal?.reason as Error);
      signal?.addEventListener('abort', giveUp);
      // A callback that throws fails its own call, and not the load that others share.
      watcher.onProgress = (fraction): void => {
        try {
          if (fraction < 1) watch.onProgress?.(fraction);
        } catch (error) {
          // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- as thrown
          reject(error);
        }
      };
      load.watchers.add(watcher);
      load.table.then(resolve, reject);
    });
    watch.onProgress?.(1);
    return table;
  } finally {
    signal?.removeEventListener('abort', giveUp);
    load.watchers.delete(watcher);
    if (!load.done && !load.watchers.size) {
      forget(key, load);
      load.stop.abort();
    }
  }
}
