/**
 * A collection's rows are stored in batches. A batch gets a random key and is never changed, so two
 * windows cannot overwrite each other, although `localStorage` has no lock.
 */

import { type PortalGame, readEntry, writeEntry } from './entry.js';
import { type Area, currentText, itemName, namesAfter } from './storage.js';

/** How the rows of one collection are stored, and which of two with one id stands. */
export interface RowFormat<Row extends { id: string }> {
  area: Area;
  id: string;
  /** A batch of this many rows is left alone, which bounds the work of adding and what damage takes. */
  fullBatch: number;
  pack(rows: Row[]): unknown;
  /** Throws for anything but a batch. */
  unpack(data: unknown): Row[];
  /** Below 0 if `a` stands. Only equal rows tie, so that rows merge alike in any order. */
  compare(a: Row, b: Row): number;
}

/** Rows that turn into their stored form when they are written. */
interface Batch<Row> {
  rows: Row[];
  toJSON(): unknown;
}

const BATCH_VERSION = 1;

export function batchOf<Row extends { id: string }>(
  format: RowFormat<Row>,
  rows: Row[],
): Batch<Row> {
  return { rows, toJSON: () => format.pack(rows) };
}

/** How a store checks a collection's batches. */
export function batchesOf<Row extends { id: string }>(
  format: RowFormat<Row>,
): PortalGame<Batch<Row>> {
  return {
    id: format.id,
    version: BATCH_VERSION,
    check: (data) => batchOf(format, format.unpack(data)),
    merge: (here, incoming) => batchOf(format, [...here.rows, ...incoming.rows]),
  };
}

/** The rows in a batch's text, if it can be read. */
export function rowsIn<Row extends { id: string }>(
  format: RowFormat<Row>,
  text: string,
): Row[] | undefined {
  return readEntry(batchesOf(format), text).data?.rows;
}

export function batchText<Row extends { id: string }>(format: RowFormat<Row>, rows: Row[]): string {
  return writeEntry(BATCH_VERSION, format.pack(rows));
}

/** 64 random bits, as 13 characters. */
export function randomKey(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).padStart(13, '0');
}

/** Splits rows into new batches, each with its key. */
export function inBatches<Row extends { id: string }>(
  { fullBatch }: RowFormat<Row>,
  rows: Row[],
): [key: string, rows: Row[]][] {
  return Array.from({ length: Math.ceil(rows.length / fullBatch) }, (_, index) => [
    randomKey(),
    rows.slice(index * fullBatch, (index + 1) * fullBatch),
  ]);
}

/** Adds rows to `standing`, where each id keeps one. Of two equal rows, the first stays. */
export function unite<Row extends { id: string }>(
  format: Pick<RowFormat<Row>, 'compare'>,
  rows: Iterable<Row>,
  standing = new Map<string, Row>(),
): Map<string, Row> {
  for (const row of rows) {
    const rival = standing.get(row.id);
    if (!rival || format.compare(row, rival) < 0) standing.set(row.id, row);
  }
  return standing;
}

/** The texts of a collection's batches. */
export function storedBatches({ area, id }: Pick<RowFormat<never>, 'area' | 'id'>): string[] {
  const prefix = itemName(area, id, '');
  return namesAfter(prefix).map((key) => currentText(prefix + key) ?? '');
}

/** The rows that stand in the texts of batches. Unreadable ones are skipped. */
export function standingIn<Row extends { id: string }>(
  format: RowFormat<Row>,
  texts: string[],
): Map<string, Row> {
  return unite(
    format,
    texts.flatMap((text) => rowsIn(format, text) ?? []),
  );
}

/** By code unit, so that every device and language agrees. */
export function compareText(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}
