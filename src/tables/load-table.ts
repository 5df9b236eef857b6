/** Which table serves some rules, and one load of it, however many callers want it. */

import { LRU } from 'tiny-lru';
import { UNIT } from '../game/checks.js';
import { FarkleError } from '../game/errors.js';
import { gainOfARun } from '../game/playable.js';
import { reachChance } from '../game/reach.js';
import type { Rules } from '../game/rules.js';
import { modelOf } from '../game/turn-model.js';
import { nodeModule } from '../platform/node-module.js';
import { runInSlices } from '../platform/slices.js';
import {
  type Duel,
  hasSides,
  plainRules,
  tableKey,
  tableRules,
  type WinTable,
  withoutPenalty,
} from '../solver/duel/win-table.js';
import { fetchTable } from './fetch-table.js';
import { findTable } from './sources.js';
import type { FoundTable } from './table-cache.js';
import type { WatchWithPriority, Watch } from './watch.js';

interface Load {
  found: Promise<FoundTable>;
  watchers: Set<Watch>;
  stop: AbortController;
}

type Find = (watch: WatchWithPriority) => Promise<FoundTable>;

/** For a target of 10,000, a table takes 320 kB, or 4 MB with a penalty and 20 MB with `piggyback`. */
const TABLES_IN_MEMORY = 16;

const loaded = new LRU<FoundTable>(TABLES_IN_MEMORY);
const loading = new Map<string, Load>();

/** Works out, while the table is on its way, the odds that would make a first answer a long task. */
function* prepareOdds(rules: Duel): Generator {
  if (nodeModule('node:fs')) return; // Node reads a file at once, so pauses would only delay it.
  for (const cup of rules.cups ?? [null]) {
    const model = modelOf(plainRules(rules), cup);
    for (let hand = 1; hand <= model.hands.length; hand++) yield model.odds(hand);
    for (let need = 1; need <= rules.target / UNIT; need++) yield reachChance(model, need);
  }
}

function startLoad(
  key: string,
  rules: Rules,
  find: Find,
  { isBackground }: WatchWithPriority,
): Load {
  const watchers = new Set<Watch>();
  const stop = new AbortController();
  const onProgress = (fraction: number): void =>
    watchers.forEach((watcher) => watcher.onProgress?.(fraction));
  const { signal } = stop;
  const found = Promise.all([
    find({ signal, onProgress, isBackground }),
    runInSlices(prepareOdds(rules), signal),
  ]).then(([result]) => result);
  const load: Load = { found, watchers, stop };
  found.then(
    (result) => {
      if (endLoad(key, load)) loaded.set(key, result);
    },
    () => endLoad(key, load),
  );
  loading.set(key, load);
  return load;
}

/** Gives false for a load that was given up already, since another may have its key by now. */
function endLoad(key: string, load: Load): boolean {
  return loading.get(key) === load && loading.delete(key);
}

function tableInMemory(key: string): WinTable | undefined {
  const wasUsedLast = loaded.last?.key === key;
  const found = loaded.get(key);
  // The cache evicts by last use too. It need only be told when the order changes.
  if (!wasUsedLast) void found?.markUsed?.();
  return found?.table;
}

/** Waits for a load. It is stopped when the last of those who wait gives up. */
async function joinLoad(key: string, load: Load, watch: Watch): Promise<WinTable> {
  const { signal } = watch;
  let giveUp = (): void => {};
  const watcher: Watch = {};
  const leave = (): void => {
    load.watchers.delete(watcher);
    if (!load.watchers.size && endLoad(key, load)) load.stop.abort();
  };
  try {
    const { table } = await new Promise<FoundTable>((resolve, reject) => {
      // At once, so that a call straight after the abort does not join a load that has stalled.
      giveUp = (): void => {
        leave();
        reject(signal?.reason as Error);
      };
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
      load.found.then(resolve, reject);
    });
    return table;
  } finally {
    signal?.removeEventListener('abort', giveUp);
    leave();
  }
}

/** The table of a key, which `find` gets unless it is here or on its way. A failure can be tried again. */
async function shareLoad(
  key: string,
  rules: Rules,
  find: Find,
  watch: WatchWithPriority,
): Promise<WinTable> {
  watch.signal?.throwIfAborted();
  const table =
    tableInMemory(key) ??
    (await joinLoad(key, loading.get(key) ?? startLoad(key, rules, find, watch), watch));
  watch.onProgress?.(1);
  return table;
}

/** The table for just these rules: only from `url` when that is given. */
export function loadTable(
  rules: Rules,
  url = '',
  watch: WatchWithPriority = {},
): Promise<WinTable> {
  const find: Find = async (shared) =>
    url ? { table: await fetchTable(url, rules, shared.signal) } : findTable(rules, shared);
  return shareLoad(tableKey(rules) + url, rules, find, watch);
}

/** The rules of the best table that there can be. Where scores fall for ever, none has a bottom. */
export function solvableRules(rules: Rules): Rules {
  const solved = tableRules(rules);
  return hasSides(solved) && gainOfARun(rules) <= 0 ? withoutPenalty(rules) : solved;
}

/**
 * The table that advice should use. With a penalty and a target, the exact one takes ten seconds or
 * more to solve, so the one without the penalty stands in unless the caller asks for `exact`. Under
 * `rounds` a penalty needs no sweeps, and everyone waits for it whose device has the memory.
 */
export async function loadTableForAdvice(
  rules: Rules,
  url: string | undefined,
  watch: WatchWithPriority,
  exact = false,
): Promise<WinTable> {
  if (url) {
    const table = await loadTable(rules, url, watch);
    const isLeftOut = (option: 'farklePenalty' | 'opening'): boolean =>
      !table.rules[option] && solvableRules(rules)[option] > 0;
    const leftOut = exact && (['farklePenalty', 'opening'] as const).find(isLeftOut);
    if (!leftOut) return table;
    const message = `cannot use ${url} for exact advice: it leaves out ${leftOut}`;
    throw new FarkleError('invalid-table', message);
  }
  if (rules.rounds || !rules.farklePenalty) {
    return loadTable(rules, undefined, watch).catch((error: unknown) => {
      const isTooLarge = error instanceof FarkleError && error.code === 'table-too-large';
      if (!isTooLarge || exact || !tableRules(rules).farklePenalty) throw error;
      return loadTable(withoutPenalty(rules), undefined, watch);
    });
  }
  if (!(exact ? solvableRules : tableRules)(rules).farklePenalty) {
    return loadTable(withoutPenalty(rules), undefined, watch);
  }
  const key = tableKey(rules);
  const atOnceKey = `${key} at once`;
  if (loaded.has(key) || (exact && !loaded.peek(atOnceKey)?.table.rules.farklePenalty)) {
    return loadTable(rules, undefined, watch);
  }
  const find: Find = (shared) =>
    findTable(rules, shared, async () => ({
      table: await loadTable(withoutPenalty(rules), undefined, shared),
    }));
  return shareLoad(atOnceKey, rules, find, watch);
}

/** Gets the exact table into memory and the cache, at low priority. Advice then uses it. */
export async function refineTable(rules: Rules, signal: AbortSignal): Promise<void> {
  await loadTableForAdvice(rules, undefined, { signal, isBackground: true }, true);
}
