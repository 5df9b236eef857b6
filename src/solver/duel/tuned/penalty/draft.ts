/** A table with a penalty while it is solved. It has room for lower scores than the finished one. */

import type { Rules } from '../../../../game/rules.js';
import { extrapolate } from '../../log-odds.js';
import { Sides, sidesOf } from '../../penalty-sides.js';
import { emptyTable, indexOf, rowCount, type Turn, type WinTable } from '../../win-table.js';

/** With their linear turns, these take 220 MB. The highest target with `equalTurns` needs 5 million. */
const MOST_ENTRIES = 8_000_000;

/** The units between the two scores from which lower ones are extrapolated, if the penalty is less. */
const LEAST_SPAN = 10;

export class Draft {
  readonly table: WinTable;
  readonly sides: Sides;
  readonly stages: number;

  /** Rows that are never filled take no real memory. */
  constructor(rules: Rules) {
    const { lowest, width, counts, unopened, penalty } = sidesOf(rules);
    this.stages = rowCount(rules, 1);
    const widest = Math.sqrt(MOST_ENTRIES / this.stages) / counts;
    const room = Math.floor((widest - width) / (unopened ? 1 + 1 / penalty : 1));
    this.sides = new Sides(rules, rules.floorAtZero ? 0 : lowest - room);
    this.table = emptyTable(rules, this.sides.list.length);
  }

  /** The lines with scores from `lowest` up, in their order. */
  linesFrom(lowest: number): number[] {
    const { list } = this.sides;
    return [...list.keys()].filter((line) => list[line].score >= lowest);
  }

  /** Where the opponent's row for the next turn begins. */
  private nextRow({ stage, opponent }: Turn): number {
    return (((stage + 1) % this.stages) * this.table.size + opponent) * this.table.size;
  }

  /** The entry that follows a farkle. */
  afterFarkle(turn: Turn): number {
    const { sides } = this;
    const { score, farkles, opened } = sides.list[turn.mover];
    if (farkles + 1 < sides.counts) return this.nextRow(turn) + turn.mover + sides.width;
    const lower = Math.max(score - sides.penalty, sides.lowest);
    return this.nextRow(turn) + sides.lineOf(lower, 0, opened);
  }

  /** The entry that follows a bank of t units below the target is t after this one. */
  afterBank(turn: Turn): number {
    return this.nextRow(turn) + this.sides.lineOf(this.sides.list[turn.mover].score, 0, true);
  }

  /** Starts from a table without a penalty or an opening, whose score of 0 stands for `lowest`. */
  *startFrom(start: WinTable, lowest: number): Generator<void, void> {
    const { table } = this;
    const { list } = this.sides;
    const lines = this.linesFrom(lowest);
    for (let stage = 0; stage < this.stages; stage++) {
      for (const mover of lines) {
        const row = indexOf(table, { stage, mover, opponent: 0 });
        const from = indexOf(start, {
          stage,
          mover: list[mover].score - lowest,
          opponent: -lowest,
        });
        for (const line of lines)
          table.chances[row + line] = start.chances[from + list[line].score];
        yield;
      }
    }
  }

  /**
   * Guesses the entries that a penalty leads to from scores of `bottom` and up, where they are not
   * among those from `solved` up. A lower score is never taken to be better.
   */
  *extend(solved: number, bottom: number): Generator<void, void> {
    const { sides } = this;
    const { size, chances } = this.table;
    const known = this.linesFrom(solved);
    const all = this.linesFrom(bottom - sides.penalty);
    const guesses = all
      .filter((line) => sides.list[line].score < solved)
      .map((line) => {
        const { score, farkles, opened } = sides.list[line];
        const near = opened ? solved : Math.ceil(solved / sides.penalty) * sides.penalty;
        const span = opened ? Math.max(sides.penalty, LEAST_SPAN) : sides.penalty;
        const lineAt = (higher: number): number => sides.lineOf(higher, farkles, opened);
        return { line, near: lineAt(near), far: lineAt(near + span), steps: (near - score) / span };
      });
    for (let first = 0; first < chances.length; first += size * size) {
      for (const mover of known) {
        const row = first + mover * size;
        for (const { line, near, far, steps } of guesses) {
          const chance = chances[row + near];
          chances[row + line] = extrapolate(Math.min(chances[row + far], chance), chance, steps);
        }
        yield;
      }
      for (const { line, near, far, steps } of guesses) {
        for (const opponent of all) {
          const column = first + opponent;
          const chance = chances[column + near * size];
          const higher = Math.max(chances[column + far * size], chance);
          chances[column + line * size] = extrapolate(higher, chance, steps);
        }
        yield;
      }
    }
  }

  /** The table without the draft's lower scores. */
  *finish(): Generator<void, WinTable> {
    const { rules, chances } = this.table;
    const lines = this.linesFrom(sidesOf(rules).lowest);
    const table = emptyTable(rules, lines.length);
    for (let stage = 0, at = 0; stage < this.stages; stage++) {
      for (const mover of lines) {
        const row = indexOf(this.table, { stage, mover, opponent: 0 });
        for (const line of lines) table.chances[at++] = chances[row + line];
        yield;
      }
    }
    return table;
  }
}
