/**
 * The rows of every collection but a record. They say themselves which of two stands, so an import
 * merges and counts them on any page, whether or not their game is there.
 */

import { compareText, randomKey, type RowFormat } from './batch.js';
import { currentText, getItem, hold, setItem } from './storage.js';

/** A game adds any fields that JSON can hold. */
export interface Row {
  id: string;
  /** When it came about, in milliseconds since 1970. */
  at: number;
  /** A row is changed by adding it again with a higher one. Default 0. */
  revision?: number;
  /** How many things an import should say that it stands for. Default 1. */
  count?: number;
  /** What it is about, where several rows can be about one thing. An import counts that once. */
  subject?: string;
  /** The device that wrote it, where that matters. */
  device?: string;
  /** In an attempt, its moves as words. */
  moves?: string;
  /** In the statistics of an attempt, that attempt's `subject`. */
  challenge?: string;
}

/** What a collection holds. Its id is its game's, a dot and one of these. */
export const ROW_KINDS = ['sheets', 'attempts', 'answers', 'mistakes', 'statistics'] as const;

export type RowKind = (typeof ROW_KINDS)[number];

/** Without the portal's prefix, so that no backup has it. */
const DEVICE = 'device-game-portal';

function isRow(value: unknown): value is Row {
  const { id, at, revision = 0, count = 1, subject, device, moves } = value as Row;
  const texts = [id, subject ?? '', device ?? '', moves ?? ''];
  return (
    texts.every((text) => typeof text === 'string') && [at, revision, count].every(Number.isFinite)
  );
}

/** The higher revision stands, and then the earlier row. */
export function compareRows(a: Row, b: Row): number {
  return (
    (b.revision ?? 0) - (a.revision ?? 0) ||
    a.at - b.at ||
    compareText(JSON.stringify(a), JSON.stringify(b))
  );
}

/** Batches as lists of rows, which is how a backup code has them. */
export function plainFormat(id: string): RowFormat<Row> {
  return {
    area: 'rows',
    id,
    fullBatch: 200,
    compare: compareRows,
    pack: (rows) => rows,
    unpack(data) {
      if (Array.isArray(data) && data.every(isRow)) return data;
      throw new Error('not a list of rows');
    },
  };
}

/** Whether one attempt is another, at the same point or further on. */
export function carriesOn(later: Row, earlier: Row): boolean {
  return `${later.moves} `.startsWith(`${earlier.moves} `);
}

export function isFromHere({ device }: Row): boolean {
  return !!device && device === currentText(DEVICE);
}

/** What this browser calls itself on this site. It is random, and made when first needed. */
export function thisDevice(): string {
  const known = currentText(DEVICE);
  if (known) return known;
  const text = randomKey();
  const why = setItem(DEVICE, text);
  if (why) hold(DEVICE, { text, over: getItem(DEVICE) ?? null, why });
  return text;
}
