/**
 * How much memory a solve will take, told from its rules before it starts. The bytes for each curve
 * and each entry under a penalty are measured on the high side, in solve-size.test.js, and are no proof.
 */

import { UNIT } from '../../game/checks.js';
import { handsOf } from '../../game/hand.js';
import { perRules, type Rules } from '../../game/rules.js';
import { sidesOf } from './penalty-sides.js';
import { leadCount } from './solve-rounds.js';
import { hasSides, rowCount, tableRules } from './win-table.js';

export interface SolveSize {
  /** The most that the solve adds at any moment, with its worker. */
  peakBytes: number;
  /** What the finished table keeps. */
  tableBytes: number;
}

const WORKER_BYTES = 25e6;
const ENTRY_BYTES = 8;
/** Under a penalty each sweep goes deeper, until the draft has no more room. */
const SWEPT_ENTRY_BYTES = 250;
const FULL_DRAFT_BYTES = 224e6;
/** A curve's start, and the piece of it that the solver has at hand. */
const [START_BYTES, PIECE_BYTES] = [4, 16];
/** Knots are copied whenever their list doubles, and the old lists are not freed at once. */
const KNOT_COPIES = 2.5;

/** Under `rounds` most leads decide the game, and have no curve. An exact target makes curves jagged. */
function knotBytesOf({ rounds, exactTarget }: Rules): number {
  return rounds ? 26 : exactTarget ? 140 : 100;
}

function rowLength(rules: Rules): number {
  if (rules.rounds) return leadCount(rules);
  return hasSides(rules) ? sidesOf(rules).list.length : rules.target / UNIT;
}

export const solveSize = /* @__PURE__ */ perRules((given): SolveSize => {
  const rules = tableRules(given);
  const length = rowLength(rules);
  const entries = rowCount(rules, length) * length;
  const chances = entries * ENTRY_BYTES;
  const sweeps = hasSides(rules)
    ? Math.min(entries * SWEPT_ENTRY_BYTES, FULL_DRAFT_BYTES + 2 * chances)
    : 0;
  const curves = rules.piggyback ? entries * handsOf(rules).length : 0;
  const knots = curves * knotBytesOf(rules);
  const tableBytes = chances + curves * START_BYTES + knots;
  const work = sweeps + curves * PIECE_BYTES + (KNOT_COPIES - 1) * knots;
  return { peakBytes: WORKER_BYTES + tableBytes + work, tableBytes };
});
