/** One sweep over a draft: every turn is solved once, from the entries as they stand. */

import { indexOf, type Turn } from '../../win-table.js';
import type { Trial } from '../banks.js';
import type { TurnBatch } from '../turn-batch.js';
import type { Draft } from './draft.js';
import type { LinearTurns } from './linear-turns.js';

/** Two lines without farkles in a row: the mover's, and the opponent's. */
type Pair = readonly [number, number];

/** Turns that lead back to themselves are repeated until none moves by this much. */
const STANDSTILL = 2e-8;
/** More than float32's rounding moves an entry by. */
const JITTER = 1e-6;
/** How much a farkle's worth is changed to see its effect, and below which that is lost in rounding. */
const NUDGE = 1e-3;
const LEAST_NUDGE = 1e-9;
/** Keeps the typical bank of a turn that nearly always farkles finite. */
const STEEPEST = 0.999;

export class Sweeper {
  private readonly draft: Draft;
  private readonly batch: TurnBatch;
  private readonly linear: LinearTurns;

  constructor(draft: Draft, batch: TurnBatch, linear: LinearTurns) {
    this.draft = draft;
    this.batch = batch;
    this.linear = linear;
  }

  /** Solves the turns with scores from `bottom` up, by falling sum of lines, and fits their linear turns. */
  *sweep(bottom: number, onProgress?: (fraction: number) => void): Generator<void, void> {
    const { table, sides } = this.draft;
    const lines = this.draft.linesFrom(bottom).filter((line) => line < sides.width);
    const last = lines.length - 1;
    const isAtZero = (line: number): boolean => !sides.list[line].score;
    this.linear.clear();
    for (let sum = 2 * last, solved = 0; sum >= 0; sum--) {
      const pairs: Pair[] = [];
      for (let mine = Math.max(0, sum - last); mine <= Math.min(sum, last); mine++) {
        pairs.push([lines[mine], lines[sum - mine]]);
      }
      const groups = this.groupsOf(pairs);
      yield* this.solve(groups);
      if (table.rules.floorAtZero) {
        // At a score of 0, a penalty stays within the pair.
        const loops = this.groupsOf(pairs.filter((pair) => pair.some(isAtZero)));
        yield* this.repeat(loops);
      }
      for (const turns of groups) yield* this.fit(turns);
      solved += pairs.length;
      onProgress?.(solved / lines.length ** 2);
    }
  }

  /** The turns of some pairs, by falling sum of farkles. A group depends only on those before it. */
  private groupsOf(pairs: readonly Pair[]): Turn[][] {
    const { stages, sides } = this.draft;
    const { counts, width } = sides;
    const groups = Array.from({ length: 2 * counts - 1 }, (): Turn[] => []);
    for (const [mine, theirs] of pairs) {
      for (let own = 0; own < counts; own++) {
        for (let other = 0; other < counts; other++) {
          const [mover, opponent] = [own * width + mine, other * width + theirs];
          for (let stage = 0; stage < stages; stage++) {
            groups[own + other].push({ stage, mover, opponent });
          }
        }
      }
    }
    return groups.reverse();
  }

  private trialOf(turn: Turn, nudge = 0): Trial {
    return { turn, afterFarkle: this.draft.table.chances[this.draft.afterFarkle(turn)] + nudge };
  }

  /** Gives the most that an entry moved. */
  private *solve(groups: readonly Turn[][]): Generator<void, number> {
    let moved = 0;
    for (const turns of groups) {
      const chances = yield* this.batch.play(turns.map((turn) => this.trialOf(turn)));
      moved = Math.max(moved, this.record(turns, chances));
    }
    return moved;
  }

  /** Rounding can keep entries going round for ever, so a small move that does not shrink ends it too. */
  private *repeat(groups: readonly Turn[][]): Generator<void, void> {
    for (let before = Infinity; ;) {
      const moved = yield* this.solve(groups);
      if (moved <= STANDSTILL || (moved >= before && moved < JITTER)) return;
      before = moved;
    }
  }

  private record(turns: readonly Turn[], chances: readonly number[]): number {
    const { table } = this.draft;
    let moved = 0;
    for (let at = 0; at < turns.length; at++) {
      const index = indexOf(table, turns[at]);
      const chance = Math.min(Math.max(chances[at], 0), 1);
      moved = Math.max(moved, Math.abs(chance - table.chances[index]));
      table.chances[index] = chance;
    }
    return moved;
  }

  /**
   * A turn's chance of a farkle is its slope in the farkle's worth. The same turn at another count
   * differs in nothing else, and so shows it. Where there is only one count, the turn is played again.
   */
  private *fit(turns: readonly Turn[]): Generator<void, void> {
    const isAlone = this.draft.sides.counts === 1;
    const again = isAlone ? turns.map((turn) => this.trialOf(turn, NUDGE)) : [];
    this.addLinear(turns, yield* this.batch.play(again));
  }

  private addLinear(turns: readonly Turn[], nudged: readonly number[]): void {
    const { draft } = this;
    const { table, sides } = draft;
    const { chances } = table;
    for (let at = 0; at < turns.length; at++) {
      const turn = turns[at];
      let fall = chances[indexOf(table, turn)];
      let nudge = NUDGE;
      if (nudged.length) fall -= nudged[at];
      else {
        const mover = turn.mover + (turn.mover < sides.width ? sides.width : -sides.width);
        const twin = { stage: turn.stage, mover, opponent: turn.opponent };
        fall -= chances[indexOf(table, twin)];
        nudge = chances[draft.afterFarkle(twin)] - chances[draft.afterFarkle(turn)];
      }
      const slope = Math.abs(nudge) > LEAST_NUDGE ? fall / nudge : 0;
      this.linear.add(turn, Math.min(Math.max(slope, 0), STEEPEST));
    }
  }
}
