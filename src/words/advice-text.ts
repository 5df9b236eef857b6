/** Moves, what they are worth, and hints, in words. */

import {
  type FullPosition,
  isSameKeep,
  type Measure,
  measureOf,
  type Move,
} from '../game/position.js';
import { without } from '../game/scoring.js';
import type { PositionRating, RatedMove } from '../players/expert.js';
import { namesInDoubt } from './die-names.js';
import { keepName } from './keep-name.js';
import { type Phrase, sentences, type Translator, type Values } from './translator.js';

/** The best move beside the one that a player would most likely make, with some dice selected. */
export interface Comparison {
  selection: readonly number[];
  /** With a cup, which dice those are. */
  places?: readonly number[];
  /** Absent where there is one move only. */
  other?: RatedMove;
  /** Absent where only the ratings tell the moves apart. */
  reason?: Phrase;
}

export interface Hint {
  /** Every move of the roll, or both answers to an offer, best first. */
  moves: readonly RatedMove[];
  /** For no selection, and then for each keep. */
  comparisons: readonly Comparison[];
}

/** The status line holds about three rows of 45 characters. */
const STATUS_LENGTH = 135;

export function moveText(
  move: Omit<Move, 'points'>,
  words: Translator,
  position: FullPosition,
  isPartial = false,
): string {
  const { action, keep, takeOver } = move;
  if (!keep.length) return words.t(takeOver ? 'hintTakeOver' : 'hintAfresh');
  const faces = keepName(keep, position.rules, words, position.openSet);
  // After a bank it does not matter which dice are left.
  const kinds = action === 'roll' ? namesInDoubt(position, move, words) : [];
  const dice = kinds.length ? words.t('ofKind', { dice: faces, kind: words.list(kinds) }) : faces;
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

/** `who` is the mover: `you`, or a `name`. */
export function reasonText(
  reason: Phrase | undefined,
  words: Translator,
  who: Values = { you: true },
): string {
  if (!reason) return '';
  const [key, values = {}] = reason;
  const [odds, fewerOdds] = [values.odds, values.fewerOdds].map((share) => words.chance(+share, 0));
  return words.t(key, { ...who, ...values, odds, fewerOdds });
}

/** A close call gets a second decimal, so that the better move looks better. */
export function digitsApart(
  one: PositionRating,
  two: PositionRating,
  measure: Measure,
  words: Translator,
): number {
  return ratingText(one, measure, words) === ratingText(two, measure, words) ? 2 : 1;
}

/**
 * The best move and its reason, or else what the other move is worth. `selection` is what the player
 * had picked, at `places` of a cup's roll, and `after` a sentence that has to follow in the status line.
 */
export function hintText(
  { moves, comparisons }: Hint,
  position: FullPosition,
  words: Translator,
  selection: readonly number[] = [],
  after = '',
  places?: readonly number[],
): string {
  const { t } = words;
  const [best] = moves;
  const { other, reason } =
    comparisons.find((one) =>
      isSameKeep({ keep: one.selection, places: one.places }, { keep: selection, places }),
    ) ?? comparisons[0];
  const isPartial = moves.some(({ keep }) => without(keep, best.keep).length);
  const move = moveText(best, words, position, isPartial);
  const measure = measureOf(position);
  const bestText = (digits: number): string => {
    const amount = ratingText(best, measure, words, digits);
    return measure === 'chance'
      ? t('hintBest', { move, chance: amount })
      : t('hintOutlook', { move, outlook: t(OUTLOOK_WORDS[measure], { amount }) });
  };
  if (reason || !other) {
    const why = reasonText(reason, words);
    const full = sentences(bestText(measure === 'chance' ? 0 : 1), why, after);
    // Where not all fits, the reason is worth more than the chance.
    const isBare = reason?.[0] === 'whyWins' || full.length > STATUS_LENGTH;
    return isBare ? sentences(t('hintAlone', { move }), why, after) : full;
  }
  const digits = digitsApart(best, other, measure, words);
  const [own, chance] = [best, other].map((one) =>
    ratingText({ ...one, exact: true }, measure, words, digits),
  );
  const instead = t('hintOther', { move: moveText(other, words, position), chance });
  const full = sentences(bestText(digits), own === chance ? t('whyClose') : instead, after);
  return full.length > STATUS_LENGTH ? sentences(bestText(digits), after) : full;
}
