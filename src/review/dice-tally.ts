/** What each side's dice showed, beside what fair dice would be expected to. */

import type { Game } from '../game/game.js';
import { rollOdds } from '../game/odds.js';
import { FACES } from '../game/scoring.js';
import { historyOf } from './history.js';

export interface DiceTally {
  /** How often each face came up, at index face − 1. */
  faces: number[];
  /** How often each was expected to. */
  expectedFace: number;
  farkles: number;
  /** The sum of the farkle odds of the rolls made. */
  expectedFarkles: number;
}

/** A tally for each seat. Turns that were entered whole have no dice to count. */
export function tallyDice(game: Game): DiceTally[] {
  const tallies = game.scores.map(() => ({
    faces: FACES.map(() => 0),
    expectedFace: 0,
    farkles: 0,
    expectedFarkles: 0,
  }));
  for (const { after } of historyOf(game)) {
    const roll = after.events.find((event) => event.type === 'roll');
    if (!roll) continue;
    const tally = tallies[roll.seat];
    for (const face of roll.dice) tally.faces[face - 1]++;
    tally.expectedFace += roll.dice.length / FACES.length;
    tally.farkles += Number(after.events.some((event) => event.type === 'farkle'));
    tally.expectedFarkles += rollOdds(after.setup.rules, roll.dice.length).farkle;
  }
  return tallies;
}
