/** The least that a player must be told. The fuller `Narrator` takes over at the first roll. */

import { turnEndOf } from '../control/match.js';
import { sentences } from '../i18n/translator.js';
import type { GameContext } from './context.js';

export function briefStatus({ match, names, words: { t } }: GameContext): string {
  const { roll, turn, winner } = match.game;
  const who = names.about(winner ?? turn);
  if (roll)
    return sentences(t('rolled', { ...who, dice: roll.join(' ') }), !match.level && t('choose'));
  const isFarkle = turnEndOf(match.game)?.type === 'farkle';
  return sentences(isFarkle && t('farkle'), t(match.isOver ? 'wins' : 'toRoll', who));
}
