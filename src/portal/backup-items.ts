/** What a backup holds: the items of storage, as JSON. docs/formats.md describes the format. */

import { batchText, rowsIn } from './batch.js';
import { PortalError } from './errors.js';
import { upgradeEntry } from './older-storage.js';
import { packedFormat } from './packed-rows.js';
import { plainFormat } from './rows.js';
import {
  type Area,
  AREAS,
  currentText,
  getItem,
  itemName,
  namesAfter,
  PREFIX,
  WAITING,
} from './storage.js';
import { GAME_ID } from './store.js';

/** One entry of a game, or one batch of a collection. */
export interface BackupItem {
  area: Area;
  id: string;
  key: string;
  /** The entry's text and any copies that wait beside it. Text keeps others' data as it was. */
  copies: string[];
}

/**
 * The entries that hold the secrets of seats in rooms. Whoever has one can play that seat, so they
 * never leave the device. They are named here because any page may export, with or without a board.
 */
export const SEATS = 'farkle-rooms';

/** Of entries and copies in all, each of which costs a check and a write. */
const MOST_COPIES = 10_000;
/** Of copies of one entry, each of which is compared with the others. */
const MOST_COPIES_OF_ONE = 1000;

function isSound(value: unknown): value is BackupItem {
  const { area, id, key, copies } = (value ?? {}) as Record<string, unknown>;
  return (
    AREAS.includes(area as Area) &&
    typeof id === 'string' &&
    GAME_ID.test(id) &&
    typeof key === 'string' &&
    Array.isArray(copies) &&
    copies.every((copy) => typeof copy === 'string' && copy !== '' && !copy.includes('\n'))
  );
}

function checkCount(items: BackupItem[]): void {
  const counts = items.map((item) => item.copies.length);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (Math.max(total, items.length) > MOST_COPIES || Math.max(...counts) > MOST_COPIES_OF_ONE) {
    const limits = `${MOST_COPIES} entries, and ${MOST_COPIES_OF_ONE} copies of one`;
    throw new PortalError('too-large', `a backup may have up to ${limits}`);
  }
}

function storedItem(path: string): unknown {
  const [area, id, ...key] = path.split(':');
  // In JSON a line break can only be white space.
  const text = currentText(PREFIX + path)?.replaceAll('\n', ' ');
  const waiting = getItem(WAITING + PREFIX + path)?.split('\n') ?? [];
  return { area, id, key: key.join(':'), copies: [text, ...waiting].filter(Boolean) };
}

/** A code has rows plain, so that its one limit on unpacking covers them too. */
function unpacked(item: BackupItem): BackupItem {
  if (item.area !== 'rows') return item;
  const plain = (copy: string): string => {
    const rows = rowsIn(packedFormat(item.id), copy);
    return rows ? batchText(plainFormat(item.id), rows) : copy;
  };
  return { ...item, copies: item.copies.map(plain) };
}

/** An item of an older code as today's items. */
function upgraded(item: BackupItem): BackupItem[] {
  const { area, id, key } = item;
  const batches: BackupItem[] = [];
  const copies = item.copies.flatMap((copy) => {
    const upgrade = area === 'game' && upgradeEntry(id, copy, { key, isOwn: false });
    if (!upgrade) return copy;
    for (const [collection, rows] of Object.entries(upgrade.rows)) {
      const text = batchText(plainFormat(collection), rows);
      batches.push({ area: 'rows', id: collection, key, copies: [text] });
    }
    return upgrade.rest ?? [];
  });
  return [{ ...item, copies }, ...batches];
}

/** All but secrets of what the site's games have stored, or could only keep in memory. */
export function storedItems(): BackupItem[] {
  const paths = new Set([...namesAfter(PREFIX), ...namesAfter(WAITING + PREFIX)]);
  const items = [...paths].map(storedItem).filter(isSound);
  return items.filter(({ id }) => id !== SEATS).map(unpacked);
}

export function writeItems(items: BackupItem[]): string {
  checkCount(items);
  return JSON.stringify({ items });
}

export function readItems(text: string): BackupItem[] {
  let items: unknown;
  try {
    ({ items } = JSON.parse(text) as { items: unknown });
  } catch (cause) {
    throw new PortalError('altered', 'the code does not hold a JSON object', { cause });
  }
  if (!Array.isArray(items) || !items.every(isSound)) {
    throw new PortalError('altered', 'the code does not hold a list of items');
  }
  checkCount(items);
  if (new Set(items.map(({ area, id, key }) => itemName(area, id, key))).size < items.length) {
    throw new PortalError('altered', 'the code lists an item twice');
  }
  return items.flatMap(upgraded);
}
