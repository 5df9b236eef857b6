/**
 * The curves of a table for `piggyback`, as its file holds them after the entries: the most units
 * that they reach, and then for each curve its number of knots, and each knot's two differences
 * from the one before. This module loads only for such a table.
 */

import type { Bytes } from '../platform/streams.js';
import { CurveWriter, END, GAIN_SCALE, type TakeOvers } from '../solver/duel/take-overs.js';
import type { WinTable } from '../solver/duel/win-table.js';
import type { VarintWriter } from './varints.js';

const CURVES_BETWEEN_PAUSES = 1024;

export function* writeCurves(takeOvers: TakeOvers, varints: VarintWriter): Generator<number, void> {
  const { starts, knots, longest } = takeOvers;
  varints.write(longest);
  for (let place = 0; place < starts.length; place++) {
    const start = starts[place];
    let end = start;
    while (knots[end] !== END) end += 2;
    varints.write((end - start) / 2);
    for (let at = start; at < end; at++)
      varints.write(knots[at] - (at < start + 2 ? 0 : knots[at - 2]));
    if (place % CURVES_BETWEEN_PAUSES === 0) yield place / starts.length;
  }
}

/** Gives the table the curves that begin at `offset`, and returns where they end. */
export function* readCurves(
  bytes: Bytes,
  offset: number,
  table: WinTable,
): Generator<number, number> {
  const read = (): number => {
    let zigzag = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = bytes[offset++];
      zigzag |= (byte & 0x7f) << shift;
    }
    return (zigzag >>> 1) ^ -(zigzag & 1);
  };
  // Each number takes a byte or more, and the curves' ends add less than as many again.
  const curves = new CurveWriter(table, read(), 2 * Math.max(bytes.length - offset, 1));
  for (let place = 0; place < curves.starts.length; place++) {
    if (place % CURVES_BETWEEN_PAUSES === 0) yield place / curves.starts.length;
    const count = read();
    if (!count) continue;
    curves.startCurve(place);
    let units = 0;
    let gain = 0;
    for (let knot = 0; knot < count; knot++) {
      const run = read();
      units += run;
      gain += read();
      if (run <= 0 || units >= END || gain < 0 || gain > GAIN_SCALE) {
        throw new Error('a curve of take-overs is not one of chances');
      }
      curves.addKnot(units, gain);
    }
    curves.addKnot(END, gain);
  }
  table.takeOvers = curves.finish();
  return offset;
}
