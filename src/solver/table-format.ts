/** A win table as a file, and back. docs/formats.md describes the layout. */

import { FarkleError, messageOf } from '../game/errors.js';
import { resolveRules } from '../game/resolve-rules.js';
import type { Rules, RulesInput } from '../game/rules.js';
import { type Bytes, joinBytes, transform } from './streams.js';
import { emptyTable, tableKey, type WinTable } from './win-table.js';

const MAGIC = 'FKWT';
const VERSION = 1;
const VERSION_AT = 4;
const CHECKSUM_AT = 5;
const RULES_LENGTH_AT = 9;
const RULES_AT = 11;

/** Chances are rounded to 20 bits, which is within 4.8e-7. */
const SCALE = 2 ** 20;
/** A difference takes at most 24 bits, and a varint holds 7 to a byte. */
const MOST_BYTES_AN_ENTRY = 4;

/** 32-bit FNV-1a of all that follows the checksum. It catches accidents, not forgery. */
function checksum(file: Bytes): number {
  let hash = 0x811c9dc5;
  for (let index = RULES_LENGTH_AT; index < file.length; index++) {
    hash = Math.imul(hash ^ file[index], 0x01000193);
  }
  return hash >>> 0;
}

/**
 * The table is smooth, so it is stored as differences, taken once from the row before and twice
 * from the entry before. Returns how far back each of those three passes looks.
 */
function differenceStrides(size: number): number[] {
  return [size, 1, 1];
}

/** Each pass starts afresh in every row, unless it runs across rows. */
function passLength(stride: number, size: number): number {
  return stride === 1 ? size : size * size;
}

/** The file of a table. */
export async function encodeTable({ rules, size, chances }: WinTable): Promise<Bytes> {
  const entries = Int32Array.from(chances, (chance) => Math.round(chance * SCALE));
  for (const stride of differenceStrides(size)) {
    const length = passLength(stride, size);
    for (let index = entries.length - 1; index >= 0; index--) {
      if (index % length >= stride) entries[index] -= entries[index - stride];
    }
  }
  const varints: number[] = [];
  for (const entry of entries) {
    let zigzag = (entry << 1) ^ (entry >> 31);
    for (; zigzag >= 0x80; zigzag >>>= 7) varints.push((zigzag & 0x7f) | 0x80);
    varints.push(zigzag);
  }

  const rulesText = new TextEncoder().encode(JSON.stringify(rules));
  const body = await transform(Uint8Array.from(varints), new CompressionStream('deflate-raw'));
  const file = joinBytes([new Uint8Array(RULES_AT), rulesText, body]);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode(MAGIC));
  view.setUint8(VERSION_AT, VERSION);
  view.setUint16(RULES_LENGTH_AT, rulesText.length, true);
  view.setUint32(CHECKSUM_AT, checksum(file), true);
  return file;
}

function readEntries(varints: Bytes, { size, chances }: WinTable): void {
  const entries = new Int32Array(chances.length);
  let offset = 0;
  for (let index = 0; index < entries.length; index++) {
    let zigzag = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = varints[offset++];
      zigzag |= (byte & 0x7f) << shift;
    }
    entries[index] = (zigzag >>> 1) ^ -(zigzag & 1);
  }
  if (offset !== varints.length) throw new Error('it has the wrong number of entries');

  for (const stride of differenceStrides(size)) {
    const length = passLength(stride, size);
    for (let index = 0; index < entries.length; index++) {
      if (index % length >= stride) entries[index] += entries[index - stride];
    }
  }
  for (let index = 0; index < entries.length; index++) {
    if (entries[index] < 0 || entries[index] > SCALE) throw new Error('an entry is not a chance');
    chances[index] = entries[index] / SCALE;
  }
}

/** Verifies a file and reads its table. Errors name `source`, the place that it came from. */
export async function decodeTable(file: Bytes, rules: Rules, source: string): Promise<WinTable> {
  const text = (from: number, to: number): string =>
    new TextDecoder().decode(file.subarray(from, to));
  const isTable = file.length >= RULES_AT && text(0, VERSION_AT) === MAGIC;
  if (isTable && file[VERSION_AT] > VERSION) {
    const message = `${source} is a win table of format ${file[VERSION_AT]}, from a newer release`;
    throw new FarkleError('newer-version', message);
  }
  try {
    if (!isTable || file[VERSION_AT] !== VERSION) throw new Error('it is not a win table');
    const view = new DataView(file.buffer, file.byteOffset);
    if (view.getUint32(CHECKSUM_AT, true) !== checksum(file)) {
      throw new Error('its checksum is wrong, so it is cut off or damaged');
    }
    const bodyAt = RULES_AT + view.getUint16(RULES_LENGTH_AT, true);
    const key = tableKey(resolveRules(JSON.parse(text(RULES_AT, bodyAt)) as RulesInput));
    if (key !== tableKey(rules)) {
      throw new Error(`it is for other rules: ${key === '{}' ? 'standard' : key}`);
    }
    const table = emptyTable(rules);
    const limit = table.chances.length * MOST_BYTES_AN_ENTRY;
    const inflate = new DecompressionStream('deflate-raw');
    readEntries(await transform(file.subarray(bodyAt), inflate, limit), table);
    return table;
  } catch (cause) {
    throw new FarkleError('invalid-table', `cannot use ${source}: ${messageOf(cause)}`, { cause });
  }
}
