/** What each side's dice showed, beside what they were expected to. */

import { WILD } from '../game/checks.js';
import { faceChance, FAIR_DIE } from '../game/cup.js';
import { eventOf } from '../game/events.js';
import { type Game, isTableAction } from '../game/game.js';
import { FACES } from '../game/hand.js';
import { farkleRisk, moverPosition } from '../game/position.js';
import { historyOf, isWholeTurn } from './history.js';
import type { IsStoodIn } from './review.js';

export const TALLIED_FACES = [...FACES, WILD];

export interface DiceTally {
  /** How often each of `TALLIED_FACES` came up. */
  faces: number[];
  /** How often each was expected to. */
  expected: number[];
  farkles: number;
  /** The sum of the farkle odds of the rolls made. */
  expectedFarkles: number;
  /** Turns that were entered whole. Their rolls are unknown, so nothing above counts them. */
  enteredTurns: number;
  /** How many of those were farkles. */
  enteredFarkles: number;
}

/** A tally for each seat. A farkle whose dice were not told counts as a roll without faces. */
export function tallyDice(game: Game, isStoodIn?: IsStoodIn): DiceTally[] {
  const tallies = game.scores.map(() => ({
    faces: TALLIED_FACES.map(() => 0),
    expected: TALLIED_FACES.map(() => 0),
    farkles: 0,
    expectedFarkles: 0,
    enteredTurns: 0,
    enteredFarkles: 0,
  }));
  for (const [index, { before, action, after }] of historyOf(game).entries()) {
    if (action.action === 'bank' || isTableAction(action) || isStoodIn?.(before.turn, index))
      continue;
    const tally = tallies[before.turn];
    const farkles = Number(after.events.some((event) => event.type === 'farkle'));
    if (isWholeTurn(action)) {
      tally.enteredTurns++;
      tally.enteredFarkles += farkles;
      continue;
    }
    const { dice = [], thrown = [] } = eventOf(after, 'roll') ?? {};
    dice.forEach((shown, place) => {
      const die = before.seats[before.turn].cup?.[thrown[place]] ?? FAIR_DIE;
      tally.faces[TALLIED_FACES.indexOf(shown)]++;
      TALLIED_FACES.forEach((face, at) => (tally.expected[at] += faceChance(die, face)));
    });
    const first = after.events.find((event) => event.type === 'keep' || event.type === 'takeOver');
    const move = { ...action, keep: [...(action.keep ?? [])], points: first?.points ?? 0 };
    tally.farkles += farkles;
    tally.expectedFarkles += farkleRisk(moverPosition(before), move);
  }
  return tallies;
}
