/** Moves, what they are worth, and hints, in words. */

import { type FullPosition, type Measure, measureOf, type Move } from '../game/position.js';
import { without } from '../game/scoring.js';
import type { PositionRating, RatedMove } from '../players/expert.js';
import { keepName } from './keep-name.js';
import { type Phrase, sentences, type Translator } from './translator.js';

export interface Hint {
  /** Every move of the roll, or both answers to an offer, best first. */
  moves: readonly RatedMove[];
  /** Absent where only the ratings tell the moves apart. */
  reason?: Phrase;
}

export function moveText(
  { action, keep, takeOver }: Omit<Move, 'points'>,
  words: Translator,
  { rules, openSet }: Pick<FullPosition, 'rules' | 'openSet'>,
  isPartial = false,
): string {
  if (!keep.length) return words.t(takeOver ? 'hintTakeOver' : 'hintAfresh');
  const dice = keepName(keep, rules, words, openSet);
  const only = isPartial ? words.t('keepOnly', { dice }) : dice;
  return words.t(action === 'bank' ? 'hintBank' : 'hintRoll', { dice: only });
}

/** `1.2%`, `0.25 turns` or `40 points`. Turns get this many decimals, as a percentage does. */
export function amountText(
  amount: number,
  measure: Measure,
  words: Translator,
  digits = 1,
): string {
  if (measure === 'chance') return words.chance(amount, digits);
  if (measure === 'points') return words.t('pointsAmount', { count: Math.round(amount) });
  return words.t('turnsAmount', { count: Number(amount.toFixed(digits)) });
}

/** What a move or a position is worth, without saying to what end. */
export function ratingText(
  { winChance, expectedScore, expectedTurns, exact }: PositionRating,
  measure: Measure,
  words: Translator,
  digits = 1,
): string {
  const chance = amountText(expectedScore ?? expectedTurns ?? winChance, measure, words, digits);
  return exact ? chance : words.t('estimate', { chance });
}

/** What a player alone is headed for. */
export const OUTLOOK_WORDS = { turns: 'turnsToGo', points: 'pointsToExpect' } as const;

export function reasonText({ reason }: Hint, words: Translator): string {
  if (!reason) return '';
  const [key, values = {}] = reason;
  const [odds, fewerOdds] = [values.odds, values.fewerOdds].map((share) => words.chance(+share, 0));
  return words.t(key, { ...values, odds, fewerOdds });
}

/** The best move and its reason, or else the next best. */
export function hintText(hint: Hint, position: FullPosition, words: Translator): string {
  const { t } = words;
  const [best, next] = hint.moves;
  const isPartial = hint.moves.some(({ keep }) => without(keep, best.keep).length);
  const move = moveText(best, words, position, isPartial);
  const reason = reasonText(hint, words);
  const measure = measureOf(position);
  if (hint.reason?.[0] === 'whyWins') return sentences(t('hintAlone', { move }), reason);
  const bestText = (digits: number): string => {
    const amount = ratingText(best, measure, words, digits);
    return measure === 'chance'
      ? t('hintBest', { move, chance: amount })
      : t('hintOutlook', { move, outlook: t(OUTLOOK_WORDS[measure], { amount }) });
  };
  if (reason || !next) return sentences(bestText(measure === 'chance' ? 0 : 1), reason);
  // A close call gets a second decimal, so that the better move looks better.
  const digits = ratingText(best, measure, words) === ratingText(next, measure, words) ? 2 : 1;
  const chance = ratingText({ ...next, exact: true }, measure, words, digits);
  return sentences(
    bestText(digits),
    t('hintNext', { move: moveText(next, words, position), chance }),
  );
}
