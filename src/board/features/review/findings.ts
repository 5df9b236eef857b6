/** What a review comes to, in figures that a player can take at face value. */

import type { Game } from '../../../game/game.js';
import type { MoveGrade } from '../../../review/grades.js';
import { isWholeTurn } from '../../../review/history.js';
import type { Review, RollStep } from '../../../review/review.js';
import { isPersonsSeat } from '../../session/deciders.js';

/** Everyone's chances before a step. */
export function chancesBefore({ startChances, steps }: Review, index: number): number[] {
  return index ? steps[index - 1].chances : startChances;
}

/** The seat from whose side the game is told: the only person, or else the winner, or the first. */
export function subjectOf({ setup, seats, winner }: Game, mySeats: number[] = []): number {
  if (mySeats.length === 1) return mySeats[0];
  const people = [...seats.keys()].filter((seat) => isPersonsSeat(setup, seat));
  return people.length === 1 ? people[0] : (winner ?? 0);
}

/**
 * How far everyone's rolls, and everyone's errors, moved a seat's chance. The two add up to its
 * whole change, unless the table changed. Either may exceed 1, since a chance that is thrown away can be rolled back.
 */
export function causesOf(review: Review, seat: number): { dice: number; play: number } {
  const causes = { dice: 0, play: 0 };
  review.steps.forEach((step, index) => {
    if (step.type === 'roll' && step.table) return;
    const change = step.chances[seat] - chancesBefore(review, index)[seat];
    // A best move changes a chance only by rounding, or where the chance is an estimate.
    // What the computer did for a person is that person's luck.
    causes[step.type === 'move' && step.grade !== 'best' && !step.stoodIn ? 'play' : 'dice'] +=
      change;
  });
  return causes;
}

/** How many of a seat's decisions got each grade. A move with no alternative is no decision. */
export function gradesOf({ steps, seats }: Review, seat: number): Record<MoveGrade, number> {
  const count = (grade: MoveGrade): number =>
    steps.filter(
      (step) => step.type === 'move' && step.seat === seat && !step.stoodIn && step.grade === grade,
    ).length;
  const [slip, mistake, blunder] = [count('slip'), count('mistake'), count('blunder')];
  return { best: seats[seat].decisions - slip - mistake - blunder, slip, mistake, blunder };
}

/** A change under this is not worth telling. */
const LEAST_SWING = 0.01;

/** The step of a seat's luckiest roll (1) or unluckiest (-1), of those whose dice are known. */
export function greatestSwing({ steps }: Review, seat: number, sign: 1 | -1): RollStep | undefined {
  return steps
    .filter((step): step is RollStep => step.type === 'roll' && step.seat === seat)
    .filter(({ dice, luck }) => dice.length > 0 && sign * luck >= LEAST_SWING)
    .sort((a, b) => sign * (b.luck - a.luck))
    .at(0);
}

/** How many turns were entered as a total, so that neither their dice nor their moves are known. */
export function enteredTurns({ actions }: Game): number {
  return actions.filter(isWholeTurn).length;
}
