/** The win table: the mover's chance at the start of each turn of a game for two. */

import { UNIT } from '../../game/checks.js';
import { perRules, type Rules, rulesKey, sameRules, STANDARD } from '../../game/rules.js';
import { afterFarkleIn, blockCount, hasOpening } from './round-blocks.js';
import type { TakeOvers } from './take-overs.js';

/** The start of a turn. Scores are in units of 50. Where a table `hasSides`, they are lines. */
export interface Turn {
  /**
   * Under `rounds`, the turns that both players have left, with this one. Under `equalTurns`, 1 for
   * the second player of the round. Otherwise 0.
   */
  stage: number;
  mover: number;
  opponent: number;
  /** Under `rounds`, the rest of each player's side: see round-blocks.ts. Default 0. */
  moverBlock?: number;
  opponentBlock?: number;
}

export interface WinTable {
  /** The rules that it was solved for: see `tableRules`. */
  readonly rules: Rules;
  /** The length of a row: the number of scores below the target, of leads, or of lines. */
  readonly size: number;
  /** A row for each stage and score of the mover, or under `rounds` for each stage from 1 and pair of blocks. */
  readonly chances: Float64Array;
  /** Under `piggyback`, what it gains to start those turns from the opponent's bank. */
  takeOvers?: TakeOvers;
  /** With a penalty, whether the solver reached its limits before the entries had settled. */
  isRough?: boolean;
}

/**
 * The rules without what a table leaves out: under `piggyback` the penalty, and under `rounds` the
 * penalty's floor and the options that have no effect there.
 */
export const tableRules = /* @__PURE__ */ perRules((rules): Rules => {
  const { penaltyAfter, target, lastTurn } = STANDARD;
  const keepsPenalty = rules.farklePenalty && !rules.piggyback;
  const solved = {
    ...rules,
    ...(!keepsPenalty && { farklePenalty: 0, penaltyAfter, floorAtZero: false }),
    ...(!!rules.rounds && { target, lastTurn, equalTurns: false, floorAtZero: false }),
    ...(!!rules.rounds && !hasOpening(rules) && { opening: 0 }),
  };
  return sameRules(solved, rules) ? rules : solved;
});

/** The rules of the table that gives an estimate where the one with the penalty is not at hand. */
export const withoutPenalty = /* @__PURE__ */ perRules((rules) =>
  tableRules({ ...rules, farklePenalty: 0 }),
);

/** Whether a table's rows and columns are the lines of penalty-sides.ts. Its rules are `tableRules`. */
export function hasSides({ farklePenalty, rounds }: Rules): boolean {
  return farklePenalty > 0 && !rounds;
}

/** What identifies a table, whatever the name of its rules. */
export function tableKey(rules: Rules): string {
  return rulesKey(tableRules(rules));
}

export function rowCount(rules: Rules, size: number): number {
  const { rounds, equalTurns } = rules;
  return rounds ? 2 * rounds * blockCount(tableRules(rules)) ** 2 : equalTurns ? 2 * size : size;
}

/** A table of zeros, for a solver or a decoder to fill. Under `rounds` it needs an odd `size`. */
export function emptyTable(rules: Rules, size = rules.target / UNIT): WinTable {
  const chances = new Float64Array(rowCount(rules, size) * size);
  return { rules: tableRules(rules), size, chances };
}

/** Where a turn is in `chances`. A lead beyond the table's is taken as its greatest. */
export function indexOf({ rules, size }: WinTable, turn: Turn): number {
  const { stage, mover, opponent } = turn;
  if (!rules.rounds) return (stage * size + mover) * size + opponent;
  const { moverBlock = 0, opponentBlock = 0 } = turn;
  const blocks = blockCount(rules);
  const row = ((stage - 1) * blocks + moverBlock) * blocks + opponentBlock;
  return row * size + Math.max(0, Math.min(mover - opponent + (size >> 1), size - 1));
}

/** The opponent's turn after one that banks some units, or 0 for a farkle. */
export function turnAfter(rules: Rules, turn: Turn, units: number): Turn {
  const { stage, mover, opponent } = turn;
  if (!rules.rounds) {
    return { stage: rules.equalTurns ? 1 - stage : 0, mover: opponent, opponent: mover + units };
  }
  const { moverBlock = 0, opponentBlock = 0 } = turn;
  const { block, penalty } = units ? { block: 0, penalty: 0 } : afterFarkleIn(rules, moverBlock);
  return {
    stage: stage - 1,
    mover: opponent,
    opponent: mover + units - penalty,
    moverBlock: opponentBlock,
    opponentBlock: block,
  };
}
