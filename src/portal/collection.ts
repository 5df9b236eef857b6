/** All that accumulates is a collection: rows with ids, which are appended and merged by union. */

import { batchesOf, batchOf, inBatches, type RowFormat, unite } from './batch.js';
import { itemName, page } from './storage.js';
import { openStore, type Trouble } from './store.js';

export interface Collection<Row> {
  get(id: string): Row | undefined;
  /** One row for each id, in no order. It is the same list for as long as nothing changes. */
  rows(): readonly Row[];
  add(rows: Row[]): void;
  /** Removes rows from this device. A backup that has them brings them back. */
  remove(ids: Iterable<string>): void;
  /** Reports changes that this object did not make. Gives a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  trouble(): Trouble | undefined;
}

/** Batches that are not full are joined when there are this many. */
const MOST_SMALL_BATCHES = 16;
const MOST_URGENT_FIRST: Trouble[] = ['blocked', 'full', 'newer', 'damaged'];

export function openCollection<Row extends { id: string }>(
  format: RowFormat<Row>,
): Collection<Row> {
  const store = openStore(format.area, batchesOf(format));
  const prefix = itemName(format.area, format.id, '');
  /** Batches never change, so each is read once. */
  const batches = new Map<string, Row[]>();
  let standing = new Map<string, Row>();
  let list: Row[] | undefined;

  function take(key: string, rows: Row[]): void {
    batches.set(key, rows);
    unite(format, rows, standing);
    list = undefined;
  }

  function forget(keys: string[]): void {
    if (!keys.length) return;
    for (const key of keys) batches.delete(key);
    standing = new Map();
    for (const rows of batches.values()) unite(format, rows, standing);
    list = undefined;
  }

  /** Catches up with storage, and gives the keys that are there. */
  function refresh(): string[] {
    const keys = store.keys();
    const present = new Set(keys);
    forget([...batches.keys()].filter((key) => !present.has(key)));
    for (const key of keys) {
      const batch = !batches.has(key) && store.read(key);
      if (batch) take(key, batch.rows);
    }
    return keys;
  }

  function append(rows: Row[]): string[] {
    return inBatches(format, rows).map(([key, some]) => {
      store.write(key, batchOf(format, some));
      take(key, some);
      return key;
    });
  }

  function drop(keys: string[]): void {
    for (const key of keys) store.remove(key);
    forget(keys);
  }

  function isHeld(key: string): boolean {
    return page().unsaved.has(prefix + key);
  }

  /**
   * The joined rows are written before the others go: windows that do this at once leave
   * duplicates, never a gap.
   */
  function joinSmallBatches(): void {
    const small = [...batches].filter(([, rows]) => rows.length < format.fullBatch);
    if (small.length <= MOST_SMALL_BATCHES) return;
    const rows = small.flatMap(([, some]) => some);
    const joined = append([...unite(format, rows).values()]);
    drop(joined.some(isHeld) ? joined : small.map(([key]) => key));
  }

  return {
    get(id) {
      refresh();
      return standing.get(id);
    },
    rows() {
      refresh();
      return (list ??= [...standing.values()]);
    },
    add(rows) {
      refresh();
      if (!append(rows).some(isHeld)) joinSmallBatches();
    },
    remove(ids) {
      refresh();
      const unwanted = new Set(ids);
      const affected = [...batches].filter(([, rows]) => rows.some(({ id }) => unwanted.has(id)));
      append(affected.flatMap(([, rows]) => rows.filter(({ id }) => !unwanted.has(id))));
      drop(affected.map(([key]) => key));
    },
    subscribe: (listener) => store.subscribe(() => listener()),
    trouble() {
      const doubtful = refresh().filter((key) => !batches.has(key) || isHeld(key));
      // The empty key is no batch's, and shows blocked storage before anything is added.
      const troubles = ['', ...doubtful].map((key) => store.trouble(key));
      if ([...page().damaged].some((name) => name.startsWith(prefix))) troubles.push('damaged');
      return MOST_URGENT_FIRST.find((trouble) => troubles.includes(trouble));
    },
  };
}
