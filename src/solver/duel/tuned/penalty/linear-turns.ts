/**
 * A cheap stand-in for a sweep. Near the entries from which it was solved, a turn is linear in them:
 *
 *   W = rest − q × (the entry after a farkle) − (1 − q) × (the mean entry after a bank)
 *
 * where q is its chance of a farkle, and the mean is taken over three banks around the typical one.
 * That is only roughly right. But it moves nothing once a sweep moves nothing, so the solution stays
 * the same, and is reached in fewer sweeps.
 */

import { UNIT } from '../../../../game/checks.js';
import { leastBank } from '../../../../game/rules.js';
import { indexOf, type Turn } from '../../win-table.js';
import type { Draft } from './draft.js';

/** The other two banks, as multiples of the typical one. */
const SMALLER = 0.65;
const LARGER = 1.45;
/** Passes go on until one moves this share of what the first did. The model is no better than that. */
const ENOUGH = 0.01;
const MOST_PASSES = 50;
const TURNS_BETWEEN_PAUSES = 2 ** 15;

export class LinearTurns {
  private readonly draft: Draft;
  private length = 0;
  /** For each turn, in the sweep's order: its entry, and those after a farkle and a bank of 0. */
  private readonly entries: Int32Array;
  private readonly afterFarkles: Int32Array;
  private readonly afterBanks: Int32Array;
  /** The units of its typical bank, and of one that reaches the target. */
  private readonly typicals: Uint16Array;
  private readonly rooms: Uint16Array;
  private readonly slopes: Float32Array;
  private readonly rests: Float32Array;

  /** What is never written takes no real memory. */
  constructor(draft: Draft) {
    const { length } = draft.table.chances;
    this.draft = draft;
    this.entries = new Int32Array(length);
    this.afterFarkles = new Int32Array(length);
    this.afterBanks = new Int32Array(length);
    this.typicals = new Uint16Array(length);
    this.rooms = new Uint16Array(length);
    this.slopes = new Float32Array(length);
    this.rests = new Float32Array(length);
  }

  clear(): void {
    this.length = 0;
  }

  /** Adds a turn that has just been solved. `slope` is its chance of a farkle, below 1. */
  add(turn: Turn, slope: number): void {
    const { draft } = this;
    const { rules, chances } = draft.table;
    const { score, opened } = draft.sides.list[turn.mover];
    const at = this.length++;
    const entry = (this.entries[at] = indexOf(draft.table, turn));
    const afterFarkle = (this.afterFarkles[at] = draft.afterFarkle(turn));
    const afterBank = (this.afterBanks[at] = draft.afterBank(turn));
    const meanAfterBank = (1 - chances[entry] - slope * chances[afterFarkle]) / (1 - slope);
    let low = Math.max(leastBank(rules, opened) / UNIT, 1) | 0;
    let high = (this.rooms[at] = (rules.target / UNIT - score) | 0);
    while (low < high) {
      const middle = (low + high) >> 1;
      if (chances[afterBank + middle] > meanAfterBank) low = middle + 1;
      else high = middle;
    }
    this.typicals[at] = low;
    this.slopes[at] = slope;
    this.rests[at] = chances[entry] - this.varyingPart(at);
  }

  /** Banks from the target on are left to the rest, since their worth never changes. */
  private varyingPart(at: number): number {
    const { chances } = this.draft.table;
    const first = this.afterBanks[at];
    const room = this.rooms[at];
    const typical = this.typicals[at];
    const smaller = Math.ceil(typical * SMALLER);
    const larger = Math.floor(typical * LARGER);
    const afterBanks =
      (smaller < room ? chances[first + smaller] : 0) +
      (typical < room ? chances[first + typical] : 0) +
      (larger < room ? chances[first + larger] : 0);
    const slope = this.slopes[at];
    return 1 - slope * chances[this.afterFarkles[at]] - ((1 - slope) * afterBanks) / 3;
  }

  /** Gives the most that an entry moved. */
  private replay(from: number, to: number): number {
    const { entries, rests } = this;
    const { chances } = this.draft.table;
    let moved = 0;
    for (let at = from; at < to; at++) {
      const chance = Math.min(Math.max(rests[at] + this.varyingPart(at), 0), 1);
      moved = Math.max(moved, Math.abs(chance - chances[entries[at]]));
      chances[entries[at]] = chance;
    }
    return moved;
  }

  /** Passes over the turns again and again, as sweeps would. */
  *settle(): Generator<void, void> {
    for (let passes = 0, first = 0; passes < MOST_PASSES; passes++) {
      let moved = 0;
      for (let from = 0; from < this.length; from += TURNS_BETWEEN_PAUSES) {
        const to = Math.min(from + TURNS_BETWEEN_PAUSES, this.length);
        moved = Math.max(moved, this.replay(from, to));
        yield;
      }
      first ||= moved;
      if (moved <= first * ENOUGH) return;
    }
  }
}
