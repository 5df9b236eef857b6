/**
 * What taking over gains under `piggyback`: max(roll(t, h) − W, 0), for each turn of a table and
 * each hand h. All of them would take 100 MB. They are smooth in the points t, so each is kept as a
 * curve of straight pieces.
 */

import { handsOf } from '../../game/hand.js';
import type { Rules } from '../../game/rules.js';

export interface TakeOvers {
  /** Where a curve's knots begin, at the turn's index × `hands` + the hand's number − 1. */
  readonly starts: Uint32Array;
  /** Each knot is t and a gain × GAIN_SCALE. A curve is level outside them, and ends at t = END. */
  readonly knots: Uint16Array;
  readonly hands: number;
  /** The most units that any curve reaches. */
  readonly longest: number;
}

export const GAIN_SCALE = 2 ** 14;
export const END = 0xffff;

/** What it gains to start the turn at `index` from these units, below END, and this hand. */
export function takeOverGain(
  { starts, knots, hands }: TakeOvers,
  index: number,
  units: number,
  hand: number,
): number {
  let at = starts[index * hands + hand - 1];
  if (units <= knots[at]) return knots[at + 1] / GAIN_SCALE;
  while (knots[at + 2] < units) at += 2;
  const share = (units - knots[at]) / (knots[at + 2] - knots[at]);
  return (knots[at + 1] + share * (knots[at + 3] - knots[at + 1])) / GAIN_SCALE;
}

const FIRST_CAPACITY = 2 ** 16;

/** Builds the curves, for the solvers and for a table's file. */
export class CurveWriter implements TakeOvers {
  readonly starts: Uint32Array;
  readonly hands: number;
  readonly longest: number;
  knots: Uint16Array;
  private length = 0;

  /** Every curve starts out as the one at 0, which gains nothing. */
  constructor(
    { rules, chances }: { rules: Rules; chances: Float64Array },
    longest: number,
    capacity = FIRST_CAPACITY,
  ) {
    this.knots = new Uint16Array(capacity);
    this.hands = handsOf(rules).length;
    this.longest = longest;
    this.starts = new Uint32Array(chances.length * this.hands);
    this.addKnot(END, 0);
  }

  /** The curves as plain data. Spare room was never written, and so takes no real memory. */
  finish(): TakeOvers {
    const { starts, hands, longest } = this;
    return { starts, hands, longest, knots: this.knots.subarray(0, this.length) };
  }

  /** Makes the knots that are added next the curve at this place of `starts`. */
  startCurve(place: number): void {
    this.starts[place] = this.length;
  }

  addKnot(units: number, scaledGain: number): void {
    if (this.length === this.knots.length) {
      const larger = new Uint16Array(2 * this.length);
      larger.set(this.knots);
      this.knots = larger;
    }
    this.knots[this.length++] = units;
    this.knots[this.length++] = scaledGain;
  }

  /**
   * Writes a curve that is within `tolerance`, and rounding, of the gains at t = 1 to `last`. Each
   * piece runs on for as long as some slope keeps all its points that close.
   */
  fit(index: number, hand: number, gains: Float64Array, last: number, tolerance: number): void {
    const place = index * this.hands + hand - 1;
    const slack = tolerance * GAIN_SCALE;
    let from = 1;
    while (from <= last && gains[from] <= 0) from++;
    this.starts[place] = 0;
    if (from > last) return;

    from = Math.max(from - 1, 1);
    let height = Math.round(Math.max(gains[from], 0) * GAIN_SCALE);
    this.startCurve(place);
    this.addKnot(from, height);
    while (from < last) {
      let least = -Infinity;
      let most = Infinity;
      let run = 0;
      while (from + run < last) {
        const gain = gains[from + run + 1];
        const rise = (gain > 0 ? gain * GAIN_SCALE : 0) - height;
        const low = (rise - slack) / (run + 1);
        const high = (rise + slack) / (run + 1);
        if (low > most || high < least) break;
        if (low > least) least = low;
        if (high < most) most = high;
        run++;
      }
      from += run;
      height = Math.min(Math.max(Math.round(height + (run * (least + most)) / 2), 0), GAIN_SCALE);
      this.addKnot(from, height);
    }
    this.addKnot(END, height);
  }
}
