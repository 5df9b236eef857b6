/** Reads a win table's file. docs/formats.md describes it. */

import { checkCups } from '../game/cup.js';
import { FarkleError, messageOf } from '../game/errors.js';
import { type Rules, rulesKey } from '../game/rules.js';
import { readSavedRules } from '../game/saved-rules.js';
import { inflate } from '../platform/deflate.js';
import { runInSlices } from '../platform/slices.js';
import type { Bytes } from '../platform/streams.js';
import { sidesOf } from '../solver/duel/penalty-sides.js';
import {
  type Duel,
  emptyTable,
  hasSides,
  rowCount,
  tableKey,
  tableRules,
  type WinTable,
  withoutPenalty,
} from '../solver/duel/win-table.js';
import type { Watch } from './watch.js';

export const MAGIC = 'FKWT';
/** 2 added the house options and a penalty, and 3 cups, and a penalty or an opening under `rounds`. */
export const VERSION = 3;
export const VERSION_AT = 4;
export const CHECKSUM_AT = 5;
export const RULES_LENGTH_AT = 9;
export const RULES_AT = 11;
/** Under `rounds`, a row's length follows the rules in this many bytes. */
export const SIZE_BYTES = 4;

/** A difference takes at most 24 bits, and a varint holds 7 to a byte. */
const MOST_BYTES_AN_ENTRY = 4;

/** No file for these rules, packed or not, is larger. The usual table has up to 320,000 entries. */
export function largestFile({ piggyback, rounds, farklePenalty }: Rules): number {
  return piggyback ? 500_000_000 : rounds || farklePenalty ? 50_000_000 : 2_000_000;
}

/** 32-bit FNV-1a of all that follows the checksum. It catches accidents, not forgery. */
export function checksum(file: Bytes): number {
  let hash = 0x811c9dc5;
  for (let index = RULES_LENGTH_AT; index < file.length; index++) {
    hash = Math.imul(hash ^ file[index], 0x01000193);
  }
  return hash >>> 0;
}

/** How a table's chances become the whole numbers that its file holds. */
interface Coding {
  /** Each chance is multiplied by this, and rounded. */
  scale: number;
  /** Past the first `width` of a row, the entry that far back is taken off. */
  width: number;
}

/**
 * Chances are rounded to 20 bits, which is within 4.8e-7, or with sides to 18, within 1.9e-6. A row
 * with sides has a block for each count of the opponent's farkles, and the blocks are much alike.
 */
export function codingOf({ rules, size }: WinTable): Coding {
  return hasSides(rules)
    ? { scale: 2 ** 18, width: sidesOf(rules).width }
    : { scale: 2 ** 20, width: size };
}

/**
 * Reads one row into `entries`, which holds the row before, and returns where the next begins. The
 * table is smooth, so what is stored is the second difference of the change from row to row.
 */
function readRow(
  varints: Bytes,
  offset: number,
  entries: Int32Array,
  row: Float64Array,
  { scale, width }: Coding,
): number {
  for (let column = 0, change = 0, slope = 0; column < row.length; column++) {
    let zigzag = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = varints[offset++];
      zigzag |= (byte & 0x7f) << shift;
    }
    slope += (zigzag >>> 1) ^ -(zigzag & 1);
    change += slope;
    const chance = (entries[column] += change) / scale + (column < width ? 0 : row[column - width]);
    if (chance < 0 || chance > 1) throw new Error('an entry is not a chance');
    row[column] = chance;
  }
  return offset;
}

/** Fills the table, and returns where its entries end. With sides, a byte for `isRough` comes first. */
function* readRows(varints: Bytes, table: WinTable): Generator<void, number> {
  const { rules, size, chances } = table;
  const coding = codingOf(table);
  const entries = new Int32Array(size);
  let offset = 0;
  if (hasSides(rules) && varints[offset++]) table.isRough = true;
  for (let start = 0; start < chances.length; start += size) {
    offset = readRow(varints, offset, entries, chances.subarray(start, start + size), coding);
    yield;
  }
  return offset;
}

async function readBody(
  body: Bytes,
  rules: Rules,
  size?: number,
  onProgress?: Watch['onProgress'],
): Promise<WinTable> {
  const miscounted = 'it has the wrong number of entries';
  if (size && rowCount(rules, size) * size > largestFile(rules)) throw new Error(miscounted);
  const table = emptyTable(rules, hasSides(rules) ? sidesOf(rules).list.length : size);
  const limit = rules.piggyback ? largestFile(rules) : table.chances.length * MOST_BYTES_AN_ENTRY;
  const varints = await inflate(body, limit);
  if (!varints) throw new Error(`its entries take more than ${limit} bytes`);
  let offset = await runInSlices(readRows(varints, table));
  if (rules.piggyback) {
    const { readCurves } = await import('./curve-format.js');
    offset = await runInSlices(readCurves(varints, offset, table), undefined, onProgress);
  }
  if (offset !== varints.length || !offset) throw new Error(miscounted);
  return table;
}

function readDuel({ cups, ...saved }: { cups?: unknown[] }): Duel {
  const rules = readSavedRules(saved);
  return cups ? { ...rules, cups: checkCups(cups, cups.length, rules) } : rules;
}

/** The rules of each table that can serve these. Up to version 2, `rounds` left out the opening too. */
function servingRules(rules: Rules): Rules[] {
  const withoutEither = rules.rounds ? [withoutPenalty({ ...rules, opening: 0 })] : [];
  return [tableRules(rules), withoutPenalty(rules), ...withoutEither];
}

/**
 * Verifies a file and reads its table, which may be one that gives only an estimate. Errors name
 * `source`, the place that it came from. Only the curves of `piggyback` take long enough for progress.
 */
export async function decodeTable(
  file: Bytes,
  rules: Rules,
  source: string,
  onProgress?: Watch['onProgress'],
): Promise<WinTable> {
  const text = (from: number, to: number): string =>
    new TextDecoder().decode(file.subarray(from, to));
  const isTable = file.length >= RULES_AT && text(0, VERSION_AT) === MAGIC;
  if (isTable && file[VERSION_AT] > VERSION) {
    const message = `${source} is a win table of format ${file[VERSION_AT]}, from a newer release`;
    throw new FarkleError('newer-version', message);
  }
  try {
    if (!isTable || !file[VERSION_AT]) throw new Error('it is not a win table');
    const view = new DataView(file.buffer, file.byteOffset);
    if (view.getUint32(CHECKSUM_AT, true) !== checksum(file)) {
      throw new Error('its checksum is wrong, so it is cut off or damaged');
    }
    const rulesEnd = RULES_AT + view.getUint16(RULES_LENGTH_AT, true);
    const duel = readDuel(JSON.parse(text(RULES_AT, rulesEnd)) as object);
    const key = tableKey(duel);
    const held = servingRules(rules).find((each) => tableKey(each) === key);
    if (!held) {
      const named = rulesKey(tableRules(duel));
      if (named === rulesKey(tableRules(rules))) throw new Error('it is for other cups');
      throw new Error(`it is for other rules: ${named === '{}' ? 'standard' : named}`);
    }
    const size = rules.rounds ? view.getUint32(rulesEnd, true) : undefined;
    return await readBody(
      file.subarray(rulesEnd + (rules.rounds ? SIZE_BYTES : 0)),
      held,
      size,
      onProgress,
    );
  } catch (cause) {
    const isNewer = cause instanceof FarkleError && cause.code === 'newer-version';
    throw new FarkleError(
      isNewer ? cause.code : 'invalid-table',
      `cannot use ${source}: ${messageOf(cause)}`,
      { cause },
    );
  }
}
