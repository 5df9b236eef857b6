/**
 * Quick access to the curves of take-overs.ts. A solve asks each curve for one amount after another,
 * and a turn asks for curves that are neighbours in the table. So the straight piece that was last
 * needed of each is kept in the table's order, which spares the search and most cache misses.
 */

import { GAIN_SCALE, type TakeOvers } from '../take-overs.js';

/** A piece is its first and last units, its gain at the first, and its slope. */
const PIECE = 4;

export class CurvePieces {
  private readonly curves: TakeOvers;
  private readonly pieces: Float32Array;

  constructor(curves: TakeOvers) {
    this.curves = curves;
    this.pieces = new Float32Array(curves.starts.length * PIECE);
  }

  /** `takeOverGain` for the curve at this place of `starts`, which must not change afterwards. */
  gain(place: number, units: number): number {
    const { pieces } = this;
    const at = place * PIECE;
    if (units < pieces[at] || units > pieces[at + 1]) this.find(place, units);
    return pieces[at + 2] + pieces[at + 3] * (units - pieces[at]);
  }

  private find(place: number, units: number): void {
    const { pieces } = this;
    const { starts, knots } = this.curves;
    const start = starts[place];
    let end = start;
    while (knots[end] < units) end += 2;
    const from = end > start ? knots[end - 2] : 0;
    const height = knots[end > start ? end - 1 : end + 1];
    const at = place * PIECE;
    pieces[at] = from;
    pieces[at + 1] = knots[end];
    pieces[at + 2] = height / GAIN_SCALE;
    pieces[at + 3] = (knots[end + 1] - height) / (knots[end] - from) / GAIN_SCALE;
  }
}
