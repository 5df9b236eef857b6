/** A position to solve: what makes one, and what kind of decision it is. */

import { fingerprint } from '../../../game/dice.js';
import { type FullPosition, legalMoves, measureOf, type Move } from '../../../game/position.js';
import type { Rules } from '../../../game/rules.js';
import type { RatedMove } from '../../../players/expert.js';
import { followHabit, HABITS } from '../../../players/habits.js';
import { costOf, inChance, ratingOf } from '../../../review/grades.js';
import { writePosition } from '../../../review/position-link.js';
import { reasonToBankLess } from '../../../words/smaller-bank.js';

export const KINDS = ['keep', 'bank', 'endgame'] as const;

export type Kind = (typeof KINDS)[number];

/** What every other move must cost, in chance of winning, beyond the error of an estimate. */
export const MARGIN = 0.003;
/** The endgame starts at this share of the target, or with this many rounds left. */
const LATE_SHARE = 0.8;
const LATE_ROUNDS = 2;

export function positionId(position: FullPosition): string {
  return fingerprint(JSON.stringify(writePosition(position)));
}

/** What Bank does with a selection. As on the board, it takes all that scores unless less has a point. */
export function bankWith(position: FullPosition, keep: readonly number[]): Move | undefined {
  const banks = legalMoves(position).filter(({ action }) => action === 'bank');
  const selected = banks.find((move) => move.keep.join() === keep.join());
  return selected && reasonToBankLess(position, banks[0], selected) ? selected : banks.at(0);
}

/** The moves that the buttons can make, best first. */
export function answersAt(position: FullPosition, ranked: readonly RatedMove[]): RatedMove[] {
  return ranked.filter(
    ({ action, keep }) =>
      action === 'roll' || bankWith(position, keep)?.keep.join() === keep.join(),
  );
}

/** Alone and for points, the last round is played like any other. */
export function kindsUnder(rules: Rules, seats: number): readonly Kind[] {
  return rules.rounds && seats === 1 ? KINDS.filter((kind) => kind !== 'endgame') : KINDS;
}

export function isLate({ rules, scores, turnPoints, turnsLeft = 0 }: FullPosition): boolean {
  if (rules.rounds) return scores.length > 1 && turnsLeft <= LATE_ROUNDS;
  return Math.max(scores[0] + turnPoints, ...scores) >= LATE_SHARE * rules.target;
}

/** Before the endgame, a decision is about whatever sets the best answer apart from another. */
export function kindOf(position: FullPosition, [best, next = best]: RatedMove[]): Kind {
  if (isLate(position)) return 'endgame';
  return best.action === next.action ? 'keep' : 'bank';
}

/** What the second best answer costs at the least, in chance of winning. */
function marginOf(position: FullPosition, answers: RatedMove[]): number {
  const [, next] = answers;
  return inChance(costOf(answers, next) - (next.error ?? 0), measureOf(position));
}

/** Whether the best move can be made, and every other answer is worse by the margin. */
export function isClear(position: FullPosition, ranked: RatedMove[]): boolean {
  const answers = answersAt(position, ranked);
  const isChoice = answers.length > 1 && !position.offer;
  return isChoice && answers[0] === ranked[0] && marginOf(position, answers) >= MARGIN;
}

/** A clear move is not obvious if Medium or Hard would miss it, or if another comes close. */
export function isTricky(position: FullPosition, ranked: RatedMove[]): boolean {
  const isMissed = [HABITS.medium, HABITS.hard].some(
    (habit) => ratingOf(ranked, followHabit(habit, position) as Move) !== ranked[0],
  );
  return isMissed || marginOf(position, answersAt(position, ranked)) < 2 * MARGIN;
}
