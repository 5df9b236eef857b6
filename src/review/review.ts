/** What a review holds. Luck and cost are in its `measure`, from the acting seat's side. */

import type { TableAction } from '../game/game.js';
import type { FullPosition, Measure } from '../game/position.js';
import type { RatedMove } from '../players/expert.js';
import type { MoveGrade, Rung } from './grades.js';

/** A roll, a turn that was entered whole, or a change at the table. */
export interface RollStep {
  type: 'roll';
  seat: number;
  /** The index in `game.actions` of the action that made it. */
  actionIndex: number;
  /** Empty for a farkle whose dice were not told, and for a whole turn, all of which is luck. */
  dice: number[];
  /** The best chance after the roll, less the chance before it. */
  luck: number;
  /** Present if `seat` joined, left or had its total adjusted. That has no dice and no luck. */
  table?: TableAction;
  /** Every seat's chance of winning after this step. */
  chances: number[];
  /** Alone: the game's turns in all, or its final score, to be expected after this step. */
  expected?: number;
}

/** A decision: a keep and then roll or bank, or the answer to an offer. */
export interface MoveStep {
  type: 'move';
  seat: number;
  /** The index in `game.actions` of the move. */
  actionIndex: number;
  position: FullPosition;
  move: RatedMove;
  /** Expert's move. */
  best: RatedMove;
  /** The best move's chance, less the chosen one's. */
  cost: number;
  grade: MoveGrade;
  /** @internal The computer made it, in a person's place. */
  stoodIn?: true;
  /** Every seat's chance of winning after this step. */
  chances: number[];
  /** Alone: the game's turns in all, or its final score, to be expected after this step. */
  expected?: number;
}

/** Whether the computer made the action at an index for the person at a seat. */
export type IsStoodIn = (seat: number, index: number) => boolean;

/** One step of a game. */
export type ReviewStep = RollStep | MoveStep;

/** One player's game. */
export interface SeatReview {
  /** The luck of all their rolls. */
  luck: number;
  /** The cost of all their moves. */
  cost: number;
  /** How many moves they made with more than one to choose from. */
  decisions: number;
  /** The level that they played like; `null` when their decisions cannot tell the levels apart. */
  playedLike: Rung | null;
  /** From 0, for play as costly as moves picked at random, to 1 for the best. Absent if no move could cost. */
  skill?: number;
}

/**
 * A game's luck and errors. For two players the books balance: a seat's latest chance, less its
 * starting chance, is its luck less the other's, minus its cost less the other's.
 */
export interface Review {
  /** False for three or more seats, where advice is an estimate, or with turns entered whole, joins or adjustments. */
  exact: boolean;
  /** Every seat's chance of winning before the first roll. */
  startChances: number[];
  /** Present for a player alone, whose luck and cost are turns saved and lost, or points. */
  measure?: Exclude<Measure, 'chance'>;
  /** Alone: the turns, or the final score, to be expected before the first roll. */
  startExpected?: number;
  steps: ReviewStep[];
  seats: SeatReview[];
}
