/**
 * The search for x = W(a, b) and y = W(b, a), which depend on each other through the farkle. As in
 * the plain solver, a round supposes y, plays both turns and comes back with a new y, and the fixed
 * point is kept in a bracket. Here the slope comes from the last two rounds (the secant method),
 * so that the kernel need not carry farkle chances along. Most pairs take two rounds.
 */

import type { Turn } from '../win-table.js';
import type { Trial } from './banks.js';

/** A gain's rounding error in float32, as a share of it. A smaller miss cannot be told from 0. */
const ROUNDING = 2 ** -22;
/** The same for a cup of several kinds, whose sums have up to 50 times as many terms. */
const LONG_ROUNDING = 7 * ROUNDING;
/**
 * With such a cup a round is dear, and rounding would hide a miss of the usual tolerance. So the search
 * ends at a miss of this share of the gain, and both x and y then take the step that is left. What remains is
 * about a fifth of it, and a game's gains add up to about 1. That is measured in the tests, and is no bound.
 */
const LAST_STEP = 1e-5;
/** A slope is only taken across a step this many times the rounding error. */
const CLEAR_STEP = 16;
/** Keeps a step finite. Playable rules let a player bank in at least 1% of turns. */
const STEEPEST = 0.999;
/** From this round on, every other step halves the bracket, so that the search surely ends. */
const PATIENCE = 6;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/**
 * The error in y is miss / (1 − slope), and this is a lower bound on that divisor. At the fixed
 * point both turns gain g = x + y − 1 over a farkle. That comes from banks, none of which gains
 * more than the opponent has to lose, so the turns bank with chances of at least g / y and g / x:
 *
 *   1 − slope ≥ 1 − (1 − g / y)(1 − g / x) = g / xy
 */
function leastDamping(x: number, y: number): number {
  return x * y > 0 ? (x + y - 1) / (x * y) : 1;
}

export class Pair {
  readonly myTurn: Turn;
  readonly theirTurn: Turn;
  x = 0;
  y: number;
  /** How much of a change in y comes back after a round: the chance of two farkles in a row. */
  slope: number;
  private readonly hasLongSums: boolean;
  private low = 0;
  private high = 1;
  private rounds = 0;
  private lastY = 0;
  private lastMiss = 0;

  /** `y` and `slope` are guesses. */
  constructor(myTurn: Turn, theirTurn: Turn, y: number, slope: number, hasLongSums: boolean) {
    this.hasLongSums = hasLongSums;
    this.myTurn = myTurn;
    this.theirTurn = theirTurn;
    this.y = clamp(y, 0, 1);
    this.slope = slope;
  }

  get myTrial(): Trial {
    return { turn: this.myTurn, afterFarkle: this.y };
  }

  get theirTrial(): Trial {
    return { turn: this.theirTurn, afterFarkle: this.x };
  }

  /** Takes the value of `myTrial`. */
  takeX(x: number): void {
    this.x = clamp(x, 0, 1);
  }

  /**
   * Takes the value of `theirTrial`, and steps towards the fixed point. True if y was within
   * `tolerance` of it; x then is too, since it moves by less than y does.
   */
  takeY(newY: number, tolerance: number): boolean {
    const { x, y } = this;
    const miss = newY - y;
    const gain = Math.abs(x - (1 - y));
    const noise = (this.hasLongSums ? LONG_ROUNDING : ROUNDING) * gain;
    if (this.rounds > 0 && Math.abs(y - this.lastY) > CLEAR_STEP * noise) {
      this.slope = clamp(1 + (miss - this.lastMiss) / (y - this.lastY), 0, STEEPEST);
    }
    this.rounds++;
    this.lastY = y;
    this.lastMiss = miss;

    if (miss > 0) this.low = y;
    else this.high = y;
    this.y = clamp(y + miss / (1 - this.slope), this.low, this.high);
    const enough = Math.max(tolerance * leastDamping(x, y), noise);
    if (Math.abs(miss) <= enough || this.high - this.low <= tolerance) return true;
    if (this.hasLongSums && Math.abs(miss) <= LAST_STEP * gain * (1 - this.slope)) {
      // The slope is the product of the two turns' farkle chances, and x follows y by its own.
      this.x = clamp(x - Math.sqrt(this.slope) * (this.y - y), 0, 1);
      return true;
    }
    if (this.rounds >= PATIENCE && this.rounds % 2 === 0) this.y = (this.low + this.high) / 2;
    return false;
  }
}
