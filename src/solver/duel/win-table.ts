/** The win table: the mover's chance at the start of each turn of a game for two. */

import { UNIT } from '../../game/checks.js';
import { type Cup, cupKey, type Cups } from '../../game/cup.js';
import { memo, remembered } from '../../game/memo.js';
import { resolveRules } from '../../game/resolve-rules.js';
import {
  changedOptions,
  perRules,
  type Rules,
  rulesKey,
  sameRules,
  STANDARD,
} from '../../game/rules.js';
import { modelOf, type TurnModel } from '../../game/turn-model.js';
import { afterFarkleIn, blockCount, hasOpening } from './round-blocks.js';
import type { TakeOvers } from './take-overs.js';

/** Rules, and the dice that two players roll under them. That is all that a table depends on. */
export interface Duel extends Rules {
  /** The cup of the mover at each stage, or the one cup of both. Absent where all dice are fair. */
  readonly cups?: Cups;
}

const DUELS_KEPT = 128;
const knownDuels = /* @__PURE__ */ perRules(() => new Map<string, Duel>());

/** The duel of two cups, given in their order in a round. That order matters only under `equalTurns`. */
export function duelOf(rules: Rules, first?: Cup | null, second?: Cup | null): Duel {
  if (!first && !second) return rules;
  const [one, two] = [cupKey(first), cupKey(second)];
  const ordered = rules.equalTurns || one < two ? [first, second] : [second, first];
  const cups = ordered.slice(0, one === two ? 1 : 2).map((cup) => cup ?? null);
  const make = (): Duel => ({ ...rules, cups });
  return remembered(knownDuels(rules), DUELS_KEPT, cups.map(cupKey).join('|'), make);
}

/** A duel's rules as the one object that advice has for them. */
export function plainRules(duel: Duel): Rules {
  return duel.cups ? withoutCups(duel) : duel;
}

const withoutCups = /* @__PURE__ */ memo((duel: Duel) => resolveRules(changedOptions(duel)));

/** Whether the two players' turns differ at equal scores, so that each has a stage of the table. */
export function hasTwoStages({ equalTurns, cups }: Duel): boolean {
  return !!equalTurns || cups?.length === 2;
}

/** The model of the turns at a stage. */
export function modelIn(duel: Duel, stage: number): TurnModel {
  return modelOf(plainRules(duel), duel.cups?.[stage % duel.cups.length]);
}

/** The start of a turn. Scores are in units of 50. Where a table `hasSides`, they are lines. */
export interface Turn {
  /**
   * Under `rounds`, the turns that both players have left, with this one. Under `equalTurns`, 1 for
   * the second player of the round, and otherwise with two cups 1 for the second cup. Otherwise 0.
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
  readonly rules: Duel;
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
export const tableRules = /* @__PURE__ */ memo((rules: Duel): Duel => {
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
export function tableKey(rules: Duel): string {
  return [rulesKey(tableRules(rules)), ...(rules.cups?.map(cupKey) ?? [])].join('|');
}

export function rowCount(rules: Duel, size: number): number {
  if (rules.rounds) return 2 * rules.rounds * blockCount(tableRules(rules)) ** 2;
  return hasTwoStages(rules) ? 2 * size : size;
}

/** A table of zeros, for a solver or a decoder to fill. Under `rounds` it needs an odd `size`. */
export function emptyTable(rules: Duel, size = rules.target / UNIT): WinTable {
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
export function turnAfter(rules: Duel, turn: Turn, units: number): Turn {
  const { stage, mover, opponent } = turn;
  if (!rules.rounds) {
    return { stage: hasTwoStages(rules) ? 1 - stage : 0, mover: opponent, opponent: mover + units };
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
