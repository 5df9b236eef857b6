/** Writes the file that table-format.ts reads. */

import { writeRules } from '../game/saved-rules.js';
import { deflate } from '../platform/deflate.js';
import { runInSlices } from '../platform/slices.js';
import { type Bytes, joinBytes } from '../platform/streams.js';
import { hasSides, type WinTable } from '../solver/duel/win-table.js';
import { writeCurves } from './curve-format.js';
import { checksum, CHECKSUM_AT, MAGIC, RULES_AT, RULES_LENGTH_AT } from './table-format.js';
import { codingOf, SIZE_BYTES, VERSION, VERSION_AT } from './table-format.js';
import { VarintWriter } from './varints.js';
import type { Watch } from './watch.js';

/** The inverse of `readRows`. */
function* writeRows(table: WinTable, varints: VarintWriter): Generator<void, void> {
  const { rules, size, chances } = table;
  const { scale, width } = codingOf(table);
  if (hasSides(rules)) varints.write(table.isRough ? 1 : 0);
  const entryAt = (index: number): number => Math.round(chances[index] * scale);
  const rowBefore = new Int32Array(size);
  for (let start = 0; start < chances.length; start += size) {
    for (let column = 0, lastChange = 0, lastSlope = 0; column < size; column++) {
      const entry =
        entryAt(start + column) - (column < width ? 0 : entryAt(start + column - width));
      const change = entry - rowBefore[column];
      const slope = change - lastChange;
      varints.write(slope - lastSlope);
      rowBefore[column] = entry;
      lastChange = change;
      lastSlope = slope;
    }
    yield;
  }
}

/** The file of a table. */
export async function encodeTable(
  table: WinTable,
  onProgress?: Watch['onProgress'],
): Promise<Bytes> {
  const { rules, size, takeOvers } = table;
  const cups = rules.cups?.map((cup) => cup?.map(({ weights, wild }) => ({ weights, wild })));
  const rulesText = new TextEncoder().encode(JSON.stringify({ ...writeRules(rules), cups }));
  const varints = new VarintWriter();
  await runInSlices(writeRows(table, varints));
  if (takeOvers) await runInSlices(writeCurves(takeOvers, varints), undefined, onProgress);
  const sizeField = new Uint8Array(rules.rounds ? SIZE_BYTES : 0);
  const body = await deflate(varints.written);
  const file = joinBytes([new Uint8Array(RULES_AT), rulesText, sizeField, body]);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode(MAGIC));
  view.setUint8(VERSION_AT, VERSION);
  view.setUint16(RULES_LENGTH_AT, rulesText.length, true);
  if (rules.rounds) view.setUint32(RULES_AT + rulesText.length, size, true);
  view.setUint32(CHECKSUM_AT, checksum(file), true);
  return file;
}
