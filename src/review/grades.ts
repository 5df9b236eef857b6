/** Words for what a decision and a game cost. docs/figures.md has the levels' figures for both. */

import {
  type FullPosition,
  isSameMove,
  type KeptDice,
  type Measure,
  type Move,
} from '../game/position.js';
import { type RatedMove, worthOf } from '../players/expert.js';
import { followHabit, HABITS } from '../players/habits.js';

/** How costly a move was: nothing that can be told, under 0.5, under 2, or at least 2 percentage points. */
export type MoveGrade = 'best' | 'slip' | 'mistake' | 'blunder';

export const MOVE_GRADES: readonly MoveGrade[] = ['best', 'slip', 'mistake', 'blunder'];

/** A level of the ladder. */
export type Rung = 'beginner' | 'easy' | 'medium' | 'hard' | 'expert';

/** The rungs below Expert, strongest first. */
export const LOWER_RUNGS = ['hard', 'medium', 'easy', 'beginner'] as const;

/** A cost below this would be shown as 0.0%. */
const NO_COST = 0.0005;
const MISTAKE = 0.005;
const BLUNDER = 0.02;

/** For grading: in a level game of `standard`, a turn brings about 550 points and is worth 7%. */
const IN_CHANCE = { chance: 1, turns: 0.07, points: 0.07 / 550 };

/** An amount of any measure, as the chance of winning that it is worth. */
export function inChance(amount: number, measure: Measure): number {
  return amount * IN_CHANCE[measure];
}

/** A cost within the `error` of an estimate may be none, and so counts as none. */
export function gradeMove(amount: number, measure: Measure = 'chance', error = 0): MoveGrade {
  const cost = inChance(amount, measure);
  if (cost < NO_COST || amount <= error) return 'best';
  if (cost < MISTAKE) return 'slip';
  return cost < BLUNDER ? 'mistake' : 'blunder';
}

/** The rating of a legal move, among all those of its position. An entered farkle was a roll. */
export function ratingOf(
  ranked: RatedMove[],
  move: { action: string } & Partial<KeptDice>,
): RatedMove {
  const made = { ...move, action: move.action === 'bank' ? 'bank' : 'roll' } as const;
  return ranked.find((rated) => isSameMove(rated, made)) as RatedMove;
}

/** Moves that the table cannot tell apart may be ranked either way, so this is never below 0. */
export function costOf(ranked: RatedMove[], move: RatedMove): number {
  return Math.max(0, worthOf(ranked[0]) - worthOf(move));
}

/** What a move picked at random would lose on average. */
export function randomCost(ranked: RatedMove[]): number {
  return ranked.reduce((sum, move) => sum + costOf(ranked, move), 0) / ranked.length;
}

/** What each of `LOWER_RUNGS` would lose in a position. */
export function rungCosts(position: FullPosition, ranked: RatedMove[]): number[] {
  return LOWER_RUNGS.map((rung) => {
    const move = followHabit(HABITS[rung], position) as Move;
    return costOf(ranked, ratingOf(ranked, move));
  });
}

/**
 * Errors cost little in a lopsided game and much in a close one, so fixed bands would grade the
 * game rather than the player. Each level is put through the player's own positions instead, and
 * the grade is the level whose total cost is nearest. Losing more than them all is Beginner.
 */
export function gradeGame(
  cost: number,
  lowerRungCosts: readonly number[],
  measure: Measure = 'chance',
): Rung | null {
  const negligible = NO_COST / IN_CHANCE[measure];
  const worst = Math.max(...lowerRungCosts);
  if (Math.max(cost, worst) < negligible) return null;
  if (cost > worst + negligible) return 'beginner';
  const distances = [0, ...lowerRungCosts].map((rungCost) => Math.abs(cost - rungCost));
  return (['expert', ...LOWER_RUNGS] as const)[distances.indexOf(Math.min(...distances))];
}
