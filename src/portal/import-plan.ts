/** Works out what a backup changes here, without changing anything. */

import { type BackupItem, SEATS } from './backup-items.js';
import {
  batchesOf,
  batchText,
  inBatches,
  type RowFormat,
  standingIn,
  storedBatches,
  unite,
} from './batch.js';
import { type FindResult, mergeCopies, type PortalGame, readEntry, writeEntry } from './entry.js';
import { PortalError } from './errors.js';
import { packedFormat } from './packed-rows.js';
import { type GameResult, resultFinder, resultsFormat } from './results.js';
import { carriesOn, isFromHere, plainFormat, type Row, ROW_KINDS, thisDevice } from './rows.js';
import { DAMAGED, itemName, page, WAITING } from './storage.js';
import { Transaction } from './transaction.js';

/** What an import can bring besides results, games under way and settings. */
export type OtherKind =
  /** Finished score sheets, days of a daily challenge, answers and positions in practice, and games' statistics. */
  | 'sheets'
  | 'attempts'
  | 'answers'
  | 'mistakes'
  | 'statistics'
  /** Seats in rooms, which only older codes have. */
  | 'seats'
  /** Earlier finishes of games that are in the record. */
  | 'earlier'
  /** Entries that changed in another way, such as a game that was carried to its end. */
  | 'updated'
  /** Entries of games that are not on this page, which wait for them. */
  | 'waiting';

/** What an import brought. Every count but `leftOut` is 0 when it changed nothing. */
export interface ImportSummary {
  /** Finished games that were not here. */
  results: number;
  /** Games under way. */
  games: number;
  /** Settings. */
  settings: number;
  /** Other changes, such as score sheets, or entries of games that are not on this page. */
  other: number;
  /** What `other` consists of. Absent when that is 0. */
  kinds?: Partial<Record<OtherKind, number>>;
  /** Entries in the backup that were damaged, and have been set aside. */
  damaged: number;
  /** Games under way that did not come in, because another is under way here. Absent for none. */
  leftOut?: number;
  /** Challenges at which another attempt was here already, which goes on counting. Absent for none. */
  rivals?: number;
}

interface Plan {
  changes: Transaction;
  summary: ImportSummary;
  findResult: FindResult;
  /** The challenges at which the backup has another attempt than the one here. */
  rivalled: Set<string | undefined>;
}

function countOther({ summary }: Plan, kind: OtherKind, count = 1): void {
  if (!count) return;
  summary.other += count;
  summary.kinds = { ...summary.kinds, [kind]: (summary.kinds?.[kind] ?? 0) + count };
}

/** Merges copies from the backup into `here`, and sets the damaged ones aside. */
function readCopies<Data>(
  { changes, summary, findResult }: Plan,
  game: PortalGame<Data>,
  name: string,
  copies: string[],
  here?: Data,
): Data | undefined {
  const { data, faults, leavesOut } = mergeCopies(game, here, copies, findResult);
  for (const { copy, fault } of faults) {
    if (fault === 'newer') {
      throw new PortalError('newer-version', `the code holds newer data of the game ${game.id}`);
    }
    if (changes.addLine(DAMAGED + name, copy)) summary.damaged++;
  }
  // Several copies of one entry are most often one game at several points, so they count once.
  if (leavesOut) summary.leftOut = (summary.leftOut ?? 0) + 1;
  return data;
}

/** Keeps copies as they are. Even where there is no entry, only their game can say what comes in. */
function planWaiting(plan: Plan, id: string, name: string, copies: string[]): void {
  const added = copies.filter((copy) => plan.changes.addLine(WAITING + name, copy));
  if (added.length > 0) countOther(plan, id === SEATS ? 'seats' : 'waiting');
}

function planMerge(plan: Plan, game: PortalGame<unknown>, name: string, copies: string[]): void {
  const { changes, summary } = plan;
  const stored = changes.stored(name);
  const storedFault = stored && readEntry(game, stored).fault;
  if (storedFault === 'newer') return planWaiting(plan, game.id, name, copies);

  const text = changes.current(name);
  // A game's merge may change its argument, so `before` is a copy of its own.
  const readHere = (): unknown => (text ? readEntry(game, text).data : undefined);
  const before = readHere();
  const after = readCopies(plan, game, name, copies, readHere());
  if (JSON.stringify(after) === JSON.stringify(before)) return;

  if (stored && storedFault) changes.addLine(DAMAGED + name, stored);
  changes.set(name, writeEntry(game.version, after));
  const { results = 0, games = 0, settings = 0 } = game.describe?.(before, after) ?? {};
  summary.results += results;
  summary.games += games;
  summary.settings += settings;
  if (results + games + settings === 0) countOther(plan, game.id === SEATS ? 'seats' : 'updated');
}

function planEntry(plan: Plan, { id, key, copies }: BackupItem): void {
  const name = itemName('game', id, key);
  const known = [plan.changes.current(name), plan.changes.stored(name)];
  const waiting = new Set(plan.changes.stored(WAITING + name)?.split('\n'));
  const fresh = [...new Set(copies)].filter((copy) => !known.includes(copy) && !waiting.has(copy));
  const game = page().games.get(id);
  if (game) planMerge(plan, game, name, fresh);
  else planWaiting(plan, id, name, fresh);
}

interface Union<Row> {
  before: Map<string, Row>;
  after: Map<string, Row>;
  /** The rows that were missing here, or take the place of one. */
  fresh: Row[];
}

function planBatches<Row extends { id: string }>(
  { changes }: Plan,
  format: RowFormat<Row>,
  rows: Row[],
): void {
  for (const [key, some] of inBatches(format, rows)) {
    changes.set(itemName(format.area, format.id, key), batchText(format, some));
  }
}

/** Adds, in new batches, what a collection lacks. `inCode` is the format in which the items have it. */
function planUnion<Row extends { id: string }>(
  plan: Plan,
  items: BackupItem[],
  format: RowFormat<Row>,
  inCode = format,
): Union<Row> {
  const prefix = itemName(format.area, format.id, '');
  const texts = new Set(storedBatches(format));
  const before = standingIn(format, [...texts]);
  const incoming = items.flatMap(({ key, copies }) =>
    copies
      .filter((copy) => !texts.has(copy))
      .flatMap((copy) => readCopies(plan, batchesOf(inCode), prefix + key, [copy])?.rows ?? []),
  );
  const after = unite(format, incoming, new Map(before));
  const fresh = [...after.values()].filter((row) => before.get(row.id) !== row);
  planBatches(plan, format, fresh);
  return { before, after, fresh };
}

/** Gives the record as it will be. */
function planRecord(plan: Plan, id: string, items: BackupItem[]): Map<string, GameResult> {
  const { before, after, fresh } = planUnion(plan, items, resultsFormat(id));
  const added = after.size - before.size;
  plan.summary.results += added;
  countOther(plan, 'earlier', fresh.length - added);
  return after;
}

/** What a collection's rows stand for, with each subject once. */
function countThings(rows: Row[]): number {
  const counts = new Map<string, number>();
  for (const { id, subject = id, count = 1 } of rows) {
    counts.set(subject, Math.max(count, counts.get(subject) ?? 0));
  }
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/**
 * Where an attempt comes in that went another way, the one that was here goes on counting. If that
 * came from another device too, it is marked as this one's. Gives the attempts that are news.
 */
function planAttempts(plan: Plan, format: RowFormat<Row>, { before, fresh }: Union<Row>): Row[] {
  const here = groupBy([...before.values()], ({ subject }) => `${subject}`);
  const news = fresh.filter(
    (one) => !here.get(`${one.subject}`)?.some((old) => carriesOn(old, one)),
  );
  const adopted: Row[] = [];
  for (const [subject, theirs] of groupBy(news, (one) => `${one.subject}`)) {
    const known = here.get(subject) ?? [];
    const mine =
      known.find(isFromHere) ?? known.find((one) => known.every((old) => carriesOn(one, old)));
    if (!mine || theirs.every((one) => carriesOn(one, mine))) continue;
    plan.summary.rivals = (plan.summary.rivals ?? 0) + 1;
    plan.rivalled.add(subject);
    if (!isFromHere(mine))
      adopted.push({ ...mine, id: `${subject} ${thisDevice()}`, device: thisDevice() });
  }
  planBatches(plan, format, adopted);
  return news;
}

function planRows(plan: Plan, id: string, items: BackupItem[]): void {
  const format = packedFormat(id);
  const union = planUnion(plan, items, format, plainFormat(id));
  const kind = ROW_KINDS.find((one) => id.endsWith(`.${one}`)) ?? 'updated';
  const news = kind === 'attempts' ? planAttempts(plan, format, union) : union.fresh;
  // The statistics of a rival attempt are stored, but the player will not see them.
  const shown = news.filter(({ challenge }) => !plan.rivalled.has(challenge));
  countOther(plan, kind, countThings(shown));
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    if (groups.has(keyOf(item))) groups.get(keyOf(item))?.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** The items of one area, by the id of their collection. */
function collectionsIn(items: BackupItem[], area: BackupItem['area']): Map<string, BackupItem[]> {
  return groupBy(
    items.filter((one) => one.area === area),
    ({ id }) => id,
  );
}

export function planImport(items: BackupItem[]): Plan {
  const summary = { results: 0, games: 0, settings: 0, other: 0, damaged: 0 };
  const records = new Map<string, Map<string, GameResult>>();
  const findResult = resultFinder(records);
  const plan: Plan = { changes: new Transaction(), summary, findResult, rivalled: new Set() };
  // Records come first, since a result in this very code may rule out a game under way in it.
  for (const [id, some] of collectionsIn(items, 'record'))
    records.set(id, planRecord(plan, id, some));
  // Attempts come before their statistics.
  const rank = (id: string): number => Number(!id.endsWith('.attempts'));
  const collections = [...collectionsIn(items, 'rows')].sort(([a], [b]) => rank(a) - rank(b));
  for (const [id, some] of collections) planRows(plan, id, some);
  for (const item of items) if (item.area === 'game') planEntry(plan, item);
  return plan;
}
