/** A move that has been judged, in words. */

import { type FullPosition, measureOf } from '../game/position.js';
import type { RatedMove } from '../players/expert.js';
import { costOf, gradeMove, type MoveGrade } from '../review/grades.js';
import { digitsApart, moveText, OUTLOOK_WORDS, ratingText, reasonText } from './advice-text.js';
import { reasonFor } from './reasons.js';
import type { MessageKey, Translator, Values } from './translator.js';

export const GRADE_WORDS = {
  best: 'gradeBest',
  slip: 'gradeSlip',
  mistake: 'gradeMistake',
  blunder: 'gradeBlunder',
} satisfies Record<MoveGrade, MessageKey>;

/** A move, and where it leaves the mover, in figures that tell it from the move `beside` it. */
export function ratedMoveText(
  rated: RatedMove,
  beside: RatedMove,
  position: FullPosition,
  words: Translator,
): string {
  const { t } = words;
  const measure = measureOf(position);
  const move = moveText(rated, words, position);
  const digits = digitsApart(rated, beside, measure, words);
  const amount = ratingText({ ...rated, exact: true }, measure, words, digits);
  if (measure === 'chance') return t('moveChance', { move, chance: amount });
  return t('moveOutlook', { move, outlook: t(OUTLOOK_WORDS[measure], { amount }) });
}

/** Two moves of one position. */
export interface Pair {
  position: FullPosition;
  best: RatedMove;
  other: RatedMove;
}

/** The better move, with what each of the two is worth. */
export function betterText({ position, best, other }: Pair, words: Translator): string {
  const { t } = words;
  const measure = measureOf(position);
  const digits = digitsApart(best, other, measure, words);
  const move = moveText(best, words, position);
  const amount = ratingText(best, measure, words, digits);
  const chance = ratingText({ ...other, exact: true }, measure, words, digits);
  if (measure === 'chance') return t('remark', { move, best: amount, chance });
  return t('remarkAlone', { move, best: t(OUTLOOK_WORDS[measure], { amount }), chance });
}

/** Why the best is better. Without a reason it is a close call, or the ratings have to speak. */
export function whyText({ position, best, other }: Pair, words: Translator, who?: Values): string {
  const grade = gradeMove(costOf([best], other), measureOf(position));
  const isClose = grade === 'best' || grade === 'slip';
  const reason = reasonFor(position, best, other) ?? (isClose ? ['whyClose'] : undefined);
  return reasonText(reason, words, who);
}
