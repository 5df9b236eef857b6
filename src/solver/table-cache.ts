/**
 * Solved tables, kept across visits. IndexedDB holds them because, unlike the Cache API, it also
 * exists on plain http. A table can always be solved again, so any failure here is only a miss.
 */

import type { Rules } from '../game/rules.js';
import type { Bytes } from './streams.js';
import { decodeTable, VERSION } from './table-format.js';
import { tableKey, type WinTable } from './win-table.js';

const DATABASE = 'farkle-board-tables';
const DATABASE_VERSION = 1;
const STORE = 'tables';
const BY_USE = 'used';

/** A file takes about 22 kB, and under 100 kB for the highest target. */
const TABLES_KEPT = 16;
/** Some browsers never answer when storage is in a bad state. */
const PATIENCE_MS = 2000;

interface Entry {
  file: Bytes;
  /** When it was last read or written, in milliseconds since 1970. */
  used: number;
}

/** Releases with different formats can share a site, and each then finds only its own files. */
function keyOf(rules: Rules): string {
  return `${VERSION} ${tableKey(rules)}`;
}

/** Runs one transaction. Resolves once it has ended or has been given up, and never rejects. */
async function transact(work: (store: IDBObjectStore) => void): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await new Promise((end) => {
    const request = indexedDB.open(DATABASE, DATABASE_VERSION);
    timer = setTimeout(end, PATIENCE_MS);
    request.onupgradeneeded = (): void => {
      request.result.createObjectStore(STORE).createIndex(BY_USE, BY_USE);
    };
    request.onerror = (event): void => end(event.preventDefault());
    request.onsuccess = (): void => {
      try {
        const transaction = request.result.transaction(STORE, 'readwrite');
        transaction.oncomplete = transaction.onabort = end;
        work(transaction.objectStore(STORE));
      } catch (error) {
        end(error);
      } finally {
        request.result.close(); // This waits for the transaction.
      }
    };
  }).catch(() => {}); // There is no IndexedDB, or the page may not use it.
  clearTimeout(timer);
}

/** The table kept for these rules, if there is one and it is intact. */
export async function cachedTable(rules: Rules): Promise<WinTable | undefined> {
  let file: Bytes | undefined;
  await transact((store) => {
    const request = store.get(keyOf(rules)) as IDBRequest<Entry | undefined>;
    request.onsuccess = (): void => {
      file = request.result?.file;
      if (file) store.put({ file, used: Date.now() } satisfies Entry, keyOf(rules));
    };
  });
  return file && decodeTable(file, rules, 'the cached table').catch(() => undefined);
}

/** Keeps a table's file if it can, and drops the least recently used to make room. */
export function cacheTable(rules: Rules, file: Bytes): Promise<void> {
  return transact((store) => {
    store.put({ file, used: Date.now() } satisfies Entry, keyOf(rules));
    const oldestFirst = store.index(BY_USE).getAllKeys();
    oldestFirst.onsuccess = (): void => {
      for (const key of oldestFirst.result.slice(0, -TABLES_KEPT)) store.delete(key);
    };
  });
}
