/**
 * Solved tables, kept across visits. IndexedDB holds them because, unlike the Cache API, it also
 * exists on plain http. A table can always be solved again, so any failure here is only a miss.
 */

import { type DBSchema, type IDBPObjectStore, openDB } from 'idb';
import type { Rules } from '../game/rules.js';
import type { Bytes } from '../platform/streams.js';
import { tableKey, type WinTable } from '../solver/duel/win-table.js';
import { decodeTable, VERSION } from './table-format.js';
import type { Watch } from './watch.js';

const DATABASE = 'farkle-board-tables';
const DATABASE_VERSION = 1;
const STORE = 'tables';
const BY_USE = 'used';

/** A file takes about 22 kB, or 190 kB with a penalty, and megabytes with `piggyback`. */
const TABLES_KEPT = 16;
/** Some browsers never answer when storage is in a bad state. */
const PATIENCE_MS = 2000;

/** A table and, if the cache may hold it, how to tell the cache that it is still in use. */
export interface FoundTable {
  table: WinTable;
  markUsed?: () => Promise<void>;
}

interface Entry {
  file: Bytes;
  /** When it was last read or written, in milliseconds since 1970. */
  used: number;
}

interface Schema extends DBSchema {
  [STORE]: { key: string; value: Entry; indexes: { [BY_USE]: number } };
}

type Store = IDBPObjectStore<Schema, [typeof STORE], typeof STORE, 'readwrite'>;

function keyOf(rules: Rules, version = VERSION): string {
  return `${version} ${tableKey(rules)}`;
}

type Work = (store: Store) => Promise<void>;

async function transact(work: Work): Promise<void> {
  const database = await openDB<Schema>(DATABASE, DATABASE_VERSION, {
    upgrade: (created) => void created.createObjectStore(STORE).createIndex(BY_USE, BY_USE),
  });
  try {
    const { store, done } = database.transaction(STORE, 'readwrite');
    await Promise.all([work(store), done]);
  } finally {
    database.close();
  }
}

/** Never rejects, and gives up where storage is missing, forbidden, full or silent. */
async function attempt(work: Work): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const patience = new Promise<void>((end) => (timer = setTimeout(end, PATIENCE_MS)));
  await Promise.race([transact(work).catch(() => {}), patience]);
  clearTimeout(timer);
}

/** The newest file that is stored for these rules, which then counts as used. */
async function useFile(rules: Rules): Promise<Bytes | undefined> {
  let file: Bytes | undefined;
  // In full storage the write fails, and the file that was read is still good.
  await attempt(async (store) => {
    for (let version = VERSION; version > 0 && !file; version--) {
      const key = keyOf(rules, version);
      file = (await store.get(key))?.file;
      if (file) await store.put({ file, used: Date.now() }, key);
    }
  });
  return file;
}

/** The table kept for these rules, if there is one and it is intact. */
export async function cachedTable(
  rules: Rules,
  onProgress?: Watch['onProgress'],
): Promise<WinTable | undefined> {
  const file = await useFile(rules);
  return file && decodeTable(file, rules, 'the cached table', onProgress).catch(() => undefined);
}

/** The keys whose use is being written, so that a busy caller starts one write and not thousands. */
const marking = new Set<string>();

/** Notes the use of a table that is in memory already. */
export async function markUsed(rules: Rules): Promise<void> {
  const key = keyOf(rules);
  if (marking.has(key)) return;
  marking.add(key);
  await useFile(rules);
  marking.delete(key);
}

/** Keeps a table's file if it can, and drops the least recently used to make room. */
export function cacheTable(rules: Rules, file: Bytes): Promise<void> {
  return attempt(async (store) => {
    await store.put({ file, used: Date.now() }, keyOf(rules));
    const oldestFirst = await store.index(BY_USE).getAllKeys();
    await Promise.all(oldestFirst.slice(0, -TABLES_KEPT).map((key) => store.delete(key)));
  });
}
