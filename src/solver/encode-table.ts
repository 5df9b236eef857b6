/** Writes a win table's file. Kept apart from the reader, which more pages need. */

import { runInSlices } from './slices.js';
import { type Bytes, joinBytes, readAll } from './streams.js';
import { checksum, CHECKSUM_AT, MAGIC, MOST_BYTES_AN_ENTRY, RULES_AT } from './table-format.js';
import { RULES_LENGTH_AT, SCALE, VERSION, VERSION_AT } from './table-format.js';
import type { WinTable } from './win-table.js';

/** Browsers compress on the calling thread. This many bytes take about a millisecond. */
const PIECE = 8192;

/** The inverse of `readRows` in table-format.ts. */
function* writeRows({ size, chances }: WinTable): Generator<void, Bytes> {
  const varints = new Uint8Array(chances.length * MOST_BYTES_AN_ENTRY);
  const rowBefore = new Int32Array(size);
  let length = 0;
  for (let start = 0; start < chances.length; start += size) {
    let lastChange = 0;
    let lastSlope = 0;
    for (let column = 0; column < size; column++) {
      const entry = Math.round(chances[start + column] * SCALE);
      const change = entry - rowBefore[column];
      const slope = change - lastChange;
      const difference = slope - lastSlope;
      rowBefore[column] = entry;
      lastChange = change;
      lastSlope = slope;

      let zigzag = (difference << 1) ^ (difference >> 31);
      for (; zigzag >= 0x80; zigzag >>>= 7) varints[length++] = (zigzag & 0x7f) | 0x80;
      varints[length++] = zigzag;
    }
    yield;
  }
  return varints.subarray(0, length);
}

/** Compresses a piece at a time, each in a task of its own. */
function deflate(bytes: Bytes): Promise<Bytes> {
  let offset = 0;
  const pieces = new ReadableStream<Bytes>({
    async pull(stream): Promise<void> {
      await new Promise((resume) => setTimeout(resume));
      stream.enqueue(bytes.subarray(offset, offset + PIECE));
      offset += PIECE;
      if (offset >= bytes.length) stream.close();
    },
  });
  return readAll(pieces.pipeThrough(new CompressionStream('deflate-raw')), Infinity);
}

/** The file of a table. */
export async function encodeTable(table: WinTable): Promise<Bytes> {
  const rulesText = new TextEncoder().encode(JSON.stringify(table.rules));
  const varints = await runInSlices(writeRows(table));
  const body = await deflate(varints);
  const file = joinBytes([new Uint8Array(RULES_AT), rulesText, body]);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode(MAGIC));
  view.setUint8(VERSION_AT, VERSION);
  view.setUint16(RULES_LENGTH_AT, rulesText.length, true);
  view.setUint32(CHECKSUM_AT, checksum(file), true);
  return file;
}
