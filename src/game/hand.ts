/** Hands: what a turn has left to roll. */

import { perRules, type Rules } from './rules.js';

/** The dice that are about to be rolled. */
export interface Hand {
  /** How many there are. After hot dice, all of them. */
  diceLeft: number;
  /** Under `extendSets`, the three to five equal dice that they can add to. Default: none. */
  openSet?: readonly number[];
  /** With a cup, the index in it of each of these dice, ascending. */
  thrown?: readonly number[];
}

/** What may be taken over under `piggyback`: the hand that a bank left, and its turn points. */
export interface Offer extends Hand {
  points: number;
}

export const FACES = [1, 2, 3, 4, 5, 6];

export function repeat(face: number, count: number): number[] {
  return Array<number>(count).fill(face);
}

/** The hand that a keep, in ascending order, leaves of another. A second set would be hot dice. */
export function handAfter(rules: Rules, hand: Hand, keep: readonly number[]): Hand {
  const diceLeft = hand.diceLeft - keep.length;
  if (!diceLeft || !rules.extendSets) return { diceLeft: diceLeft || rules.dice };
  const { openSet = [] } = hand;
  const face = openSet[0] ?? keep.find((die, index) => die === keep[index + 2]);
  if (!face) return { diceLeft };
  return { diceLeft, openSet: [...openSet, ...keep.filter((die) => die === face)] };
}

/** Every hand of fair dice, in the order of their numbers: 1 die to all the dice, then those with an open set. */
export const handsOf = /* @__PURE__ */ perRules((rules): readonly Hand[] => {
  const hands: Hand[] = FACES.slice(0, rules.dice).map((diceLeft) => ({ diceLeft }));
  for (let diceLeft = 1; rules.extendSets && diceLeft <= 3; diceLeft++) {
    for (let count = 3; count + diceLeft <= rules.dice; count++) {
      hands.push(...FACES.map((face) => ({ diceLeft, openSet: repeat(face, count) })));
    }
  }
  return hands;
});

/** How odds and solvers name a hand of fair dice, from 1 up. Without an open set it is the number of dice. */
export function handNumber(rules: Rules, { diceLeft, openSet }: Hand): number {
  if (!openSet?.length) return diceLeft;
  const isIt = (hand: Hand): boolean =>
    hand.diceLeft === diceLeft &&
    hand.openSet?.length === openSet.length &&
    hand.openSet[0] === openSet[0];
  return handsOf(rules).findIndex(isIt) + 1;
}
