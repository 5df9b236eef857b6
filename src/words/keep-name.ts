/** Keeps, in words. */

import { WILD } from '../game/checks.js';
import type { Rules } from '../game/rules.js';
import { findKeep, type KeepPart, keepsOf, partsOf, without } from '../game/scoring.js';
import type { MessageKey, Translator } from './translator.js';

/** One roll can hold several straights. */
const SPANS: Partial<Record<KeepPart['kind'], string>> = {
  lowStraight: '1–5',
  highStraight: '2–6',
};

function partName({ kind, dice }: Pick<KeepPart, 'kind' | 'dice'>, words: Translator): string {
  const { t } = words;
  if (kind === 'extension') return t('keepMore', { face: dice[0], count: dice.length });
  const count = dice.filter((face) => face === WILD).length;
  if (count === dice.length) return t('keepWilds', { count });
  const isOneFace = kind === 'single' || kind === 'ofAKind';
  const name = kind.replace(/^(low|high)/, '').replace(/./, (first) => first.toUpperCase());
  const whole = t(`keep${isOneFace ? dice.length : name}` as MessageKey, { face: dice[0] });
  const span = SPANS[kind];
  const text = span ? t('ofKind', { dice: whole, kind: words.digits(span) }) : whole;
  return count ? t('keepWithWilds', { dice: text, count }) : text;
}

/** `three 4s and a 1`. Dice that are no keep by themselves are named by their faces. */
export function keepName(
  dice: readonly number[],
  rules: Rules,
  words: Translator,
  openSet?: readonly number[],
): string {
  const keep = findKeep(keepsOf(dice, rules, openSet), dice);
  const combinations = keep
    ? partsOf(keep, rules, openSet).filter(({ kind }) => kind !== 'single')
    : [];
  const rest = without(
    dice,
    combinations.flatMap((part) => part.dice),
  );
  const singles = [...new Set(rest)].map((face) => ({
    kind: 'single' as const,
    dice: rest.filter((other) => other === face),
  }));
  return words.list([...combinations, ...singles].map((part) => partName(part, words)));
}
