/** A strategy card, and the player who does exactly what it says. */

import type { Hand } from '../game/hand.js';
import { type FullPosition, handLeft, type Move } from '../game/position.js';
import { followHabit, type Habit } from './habits.js';

/** At index n − 1, the turn points from which to act with n dice to roll; `null` for never. */
export type ByDiceLeft = (number | null)[];

/** A roll in which it pays to leave some scoring dice. */
export interface CardKeep {
  /** The numbers of dice rolled for which this holds, most first. */
  rolled: number[];
  /** The richest keep of the roll. */
  scoring: number[];
  /** What to keep instead. */
  keep: number[];
}

/**
 * What to do in a game for two. Keep all that scores, except as `keeps` says. Then look up the dice
 * left in `bankAt`, and if the turn has that much with all that scores, bank it all. Always bank to
 * win, and never bank to lose.
 */
export interface CardAdvice {
  /** From this many points apart, a player counts as ahead or behind. */
  lead: number;
  /** No entry is a bank that the rules forbid. */
  bankAt: {
    level: ByDiceLeft;
    ahead: ByDiceLeft;
    behind: ByDiceLeft;
    /** Only where a first bank has to be larger. Until then it applies, whatever the scores. */
    opening?: ByDiceLeft;
    /** Only under `extendSets`: after a first bank, it applies to dice that can add to a set. There are at most three. */
    openSet?: ByDiceLeft;
  };
  /** The keeps that surprise, at most ten. */
  keeps: CardKeep[];
  /** Only under `piggyback`: the points from which to take a bank over. */
  takeOverAt?: ByDiceLeft;
}

export type Situation = Exclude<keyof CardAdvice['bankAt'], 'openSet'>;

export function situationOf({ rules, scores, opened }: FullPosition, lead: number): Situation {
  if (!opened[0] && rules.opening > rules.minBank) return 'opening';
  const gap = scores[0] - scores[1];
  return gap >= lead ? 'ahead' : gap <= -lead ? 'behind' : 'level';
}

/** The column that says when to bank rather than roll a hand. */
export function columnFor(
  { bankAt }: Pick<CardAdvice, 'bankAt'>,
  situation: Situation,
  { openSet }: Hand,
): ByDiceLeft | undefined {
  return openSet?.length && situation !== 'opening' ? bankAt.openSet : bankAt[situation];
}

export function reaches(points: number, limits: ByDiceLeft = [], diceLeft: number): boolean {
  return points >= (limits[diceLeft - 1] ?? Infinity);
}

function habitOf({ lead, bankAt, keeps, takeOverAt }: CardAdvice): Habit {
  return (moves, position) => {
    const { dice, offer, turnPoints } = position;
    if (offer) return moves[reaches(offer.points, takeOverAt, offer.diceLeft) ? 0 : 1];
    const [richest] = moves;
    const rollWith = (keep?: number[]): Move | undefined =>
      moves.find((move) => move.action === 'roll' && move.keep.join() === keep?.join());
    const listed = keeps.find(
      ({ rolled, scoring }) =>
        rolled.includes(dice.length) && scoring.join() === richest.keep.join(),
    );
    const roll = (rollWith(listed?.keep) ?? rollWith(richest.keep)) as Move;
    const hand = handLeft(position, roll);
    const limits = columnFor({ bankAt }, situationOf(position, lead), hand);
    const isEnough = reaches(turnPoints + richest.points, limits, hand.diceLeft);
    return richest.action === 'bank' && isEnough ? richest : roll;
  };
}

/** The card's move, in a position that has one. */
export function followCard(card: CardAdvice, position: FullPosition): Move {
  return followHabit(habitOf(card), position) as Move;
}
