/** Works out what a backup changes here, without changing anything. */

import type { BackupItem } from './backup-items.js';
import {
  type Batch,
  BATCH_VERSION,
  batchesOf,
  FULL_BATCH,
  newBatchKey,
  packBatch,
  unpackBatch,
} from './batch.js';
import { type PortalGame, readEntry, type Reading, writeEntry } from './entry.js';
import { PortalError } from './errors.js';
import { page } from './page.js';
import { earliestById, type GameResult } from './results.js';
import { DAMAGED, itemName, WAITING } from './items.js';
import { currentText, namesAfter } from './storage.js';
import { Transaction } from './transaction.js';

/** What an import brought. Every count is 0 when it changed nothing. */
export interface ImportSummary {
  /** Finished games that were not here. */
  results: number;
  /** Games under way. */
  games: number;
  /** Settings. */
  settings: number;
  /** Other changes, such as entries of games that are not on this page. */
  other: number;
  /** Entries in the backup that were damaged, and have been set aside. */
  damaged: number;
}

interface Plan {
  changes: Transaction;
  summary: ImportSummary;
}

/** Reads a copy from the backup, merged into `here`. Sets it aside if it is damaged. */
function readCopy<Data>(
  { changes, summary }: Plan,
  game: PortalGame<Data>,
  name: string,
  copy: string,
  here?: Data,
): Reading<Data> {
  const reading = readEntry(game, copy, here);
  if (reading.fault === 'newer') {
    throw new PortalError('newer-version', `the code holds newer data of the game ${game.id}`);
  }
  if (reading.fault && changes.addLine(DAMAGED + name, copy)) summary.damaged++;
  return reading;
}

/** Keeps copies as they are, for a game that can merge them to find when it joins. */
function planWaiting({ changes, summary }: Plan, name: string, copies: string[]): void {
  let changed = false;
  for (const copy of copies) {
    if (changes.current(name)) {
      if (changes.addLine(WAITING + name, copy)) changed = true;
    } else {
      changes.set(name, copy);
      changed = true;
    }
  }
  if (changed) summary.other++;
}

function planMerge(plan: Plan, game: PortalGame<unknown>, name: string, copies: string[]): void {
  const { changes, summary } = plan;
  const stored = changes.stored(name);
  const storedFault = stored && readEntry(game, stored).fault;
  if (storedFault === 'newer') return planWaiting(plan, name, copies);

  const text = changes.current(name);
  // A game's merge may change its argument, so `before` is a copy of its own.
  const readHere = (): unknown => (text ? readEntry(game, text).data : undefined);
  const before = readHere();
  let after = readHere();
  for (const copy of copies) {
    const { data, fault } = readCopy(plan, game, name, copy, after);
    if (!fault) after = data;
  }
  if (JSON.stringify(after) === JSON.stringify(before)) return;

  if (stored && storedFault) changes.addLine(DAMAGED + name, stored);
  changes.set(name, writeEntry(game.version, after));
  const { results = 0, games = 0, settings = 0 } = game.describe?.(before, after) ?? {};
  summary.results += results;
  summary.games += games;
  summary.settings += settings;
  if (results + games + settings === 0) summary.other++;
}

function planEntry(plan: Plan, { id, key, copies }: BackupItem): void {
  const name = itemName('game', id, key);
  const known = [plan.changes.current(name), plan.changes.stored(name)];
  const waiting = new Set(plan.changes.stored(WAITING + name)?.split('\n'));
  const fresh = [...new Set(copies)].filter((copy) => !known.includes(copy) && !waiting.has(copy));
  const game = page().games.get(id);
  if (game) planMerge(plan, game, name, fresh);
  else planWaiting(plan, name, fresh);
}

/** Adds, in new batches, the results that are missing here or were finished earlier there. */
function planRecord(plan: Plan, id: string, items: BackupItem[], storedNames: string[]): void {
  const batches = batchesOf(id);
  const prefix = itemName('record', id, '');
  const unpack = ({ data }: Reading<Batch>): GameResult[] => (data ? unpackBatch(data) : []);
  const texts = new Set(
    storedNames.filter((name) => name.startsWith(prefix)).map((name) => currentText(name) ?? ''),
  );
  const here = earliestById([...texts].flatMap((text) => unpack(readEntry(batches, text))));
  const incoming = items.flatMap(({ key, copies }) =>
    copies
      .filter((copy) => !texts.has(copy))
      .flatMap((copy) => unpack(readCopy(plan, batches, prefix + key, copy))),
  );
  const merged = earliestById([...here.values(), ...incoming]);
  const fresh = [...merged.values()].filter((result) => here.get(result.id) !== result);

  for (let start = 0; start < fresh.length; start += FULL_BATCH) {
    const batch = packBatch(fresh.slice(start, start + FULL_BATCH));
    plan.changes.set(prefix + newBatchKey(), writeEntry(BATCH_VERSION, batch));
  }
  const added = merged.size - here.size;
  plan.summary.results += added;
  if (fresh.length > added) plan.summary.other++;
}

export function planImport(items: BackupItem[]): Plan {
  const summary = { results: 0, games: 0, settings: 0, other: 0, damaged: 0 };
  const plan = { changes: new Transaction(), summary };
  const records = new Map<string, BackupItem[]>();
  for (const item of items) {
    if (item.area === 'game') planEntry(plan, item);
    else if (records.has(item.id)) records.get(item.id)?.push(item);
    else records.set(item.id, [item]);
  }
  const storedNames = namesAfter('');
  for (const [id, batches] of records) planRecord(plan, id, batches, storedNames);
  return plan;
}
