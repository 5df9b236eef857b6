/** A move that has been judged, in words. */

import { type FullPosition, measureOf } from '../game/position.js';
import type { RatedMove } from '../players/expert.js';
import type { MoveGrade } from '../review/grades.js';
import { moveText, OUTLOOK_WORDS, ratingText } from './advice-text.js';
import type { MessageKey, Translator } from './translator.js';

export const GRADE_WORDS = {
  best: 'gradeBest',
  slip: 'gradeSlip',
  mistake: 'gradeMistake',
  blunder: 'gradeBlunder',
} satisfies Record<MoveGrade, MessageKey>;

/** A move, and where it leaves the mover. */
export function ratedMoveText(rated: RatedMove, position: FullPosition, words: Translator): string {
  const { t } = words;
  const measure = measureOf(position);
  const move = moveText(rated, words, position);
  if (measure === 'chance') return t('moveChance', { move, chance: words.chance(rated.winChance) });
  const amount = ratingText({ ...rated, exact: true }, measure, words, 2);
  return t('moveOutlook', { move, outlook: t(OUTLOOK_WORDS[measure], { amount }) });
}
