/**
 * The rows and columns of a table with a penalty and a target. Each is a **line**, and stands for one player's
 * side of the game. Without a penalty, a line is just a score. Scores are in units of 50.
 */

import { UNIT } from '../../game/checks.js';
import { penaltyFarkle, perRules, type Rules } from '../../game/rules.js';
import { hasOpening } from './round-blocks.js';

/** All that is carried from one of a player's turns to the next. */
export interface Side {
  score: number;
  /** In a row. */
  farkles: number;
  opened: boolean;
}

/** Advice is exact down to this score, which is −1,500 points. */
export const LOWEST_EXACT = -30;

/**
 * The lines come in one block for each count of farkles. Under an opening, a block starts with the
 * scores of a player who has yet to open: 0, then one penalty less, and so on. All others rise from
 * `lowest`. So within a block, only a penalty after opening leads to an earlier line.
 */
export class Sides {
  /** The side of each line. */
  readonly list: readonly Side[];
  readonly lowest: number;
  readonly penalty: number;
  /** The number of blocks, the lines in each, and how many of those have not opened. */
  readonly counts: number;
  readonly width: number;
  readonly unopened: number;

  constructor(rules: Rules, lowest: number) {
    this.lowest = lowest;
    this.penalty = rules.farklePenalty / UNIT;
    this.counts = penaltyFarkle(rules);
    this.unopened = hasOpening(rules) ? Math.floor(-lowest / this.penalty) + 1 : 0;
    this.width = this.unopened + rules.target / UNIT - lowest;
    this.list = Array.from({ length: this.counts * this.width }, (_, line) => {
      const past = (line % this.width) - this.unopened;
      const score = past < 0 ? 0 - (line % this.width) * this.penalty : lowest + past;
      return { score, farkles: Math.floor(line / this.width), opened: past >= 0 };
    });
  }

  /** Whether a side below the target has a line. Before opening, only penalties move a score. */
  has({ score, opened }: Side): boolean {
    const fits = opened || !this.unopened || (score <= 0 && score % this.penalty === 0);
    return score >= this.lowest && fits;
  }

  lineOf(score: number, farkles: number, opened: boolean): number {
    const inBlock =
      opened || !this.unopened ? this.unopened + score - this.lowest : -score / this.penalty;
    return (farkles * this.width + inBlock) | 0;
  }
}

/** The lines of a finished table. They go one penalty below the scores at which advice is exact. */
export const sidesOf = /* @__PURE__ */ perRules(
  (rules) => new Sides(rules, rules.floorAtZero ? 0 : LOWEST_EXACT - rules.farklePenalty / UNIT),
);
