/** What tells the dice of a cup apart. */

import { type Cup, dieKey, isFair } from '../game/cup.js';
import type { FullPosition, Move } from '../game/position.js';
import type { Translator } from './translator.js';

/** For each die, the letter of its kind: A for the cup's first. A fair die has none. */
export function lettersOf(cup?: Cup | null): string[] {
  const kinds = [...new Set(cup?.filter((die) => !isFair(die)).map(dieKey))];
  return cup?.map((die) => 'ABCDEF'.charAt(kinds.indexOf(dieKey(die)))) ?? [];
}

/** The letters of the dice of a roll. `thrown` has their indices in the cup. */
export function lettersIn(cup?: Cup | null, thrown: readonly number[] = []): string[] {
  const letters = lettersOf(cup);
  return thrown.map((index) => letters[index]);
}

export function dieName(cup: Cup, index: number, { t }: Translator): string {
  const letters = lettersOf(cup);
  const [{ name }, letter] = [cup[index], letters[index]];
  if (!name) return letter ? t('loadedDie', { letter }) : t('fairDie');
  // The two games give some names to different dice.
  const isShared = cup.some((other, at) => other.name === name && letters[at] !== letter);
  return isShared && letter ? `${name} ${letter}` : name;
}

/** The dice of one kind among some of a cup's. */
export interface DiceOfKind {
  /** Like dice may have several names. */
  name: string;
  letter: string;
  /** In the cup. */
  indices: number[];
}

/** Some dice of a cup, by default all, by kind. */
export function byKind(
  cup: Cup,
  words: Translator,
  among: readonly number[] = [...cup.keys()],
): DiceOfKind[] {
  const letters = lettersOf(cup);
  return [...new Set(among.map((index) => letters[index]))].map((letter) => {
    const alike = [...cup.keys()].filter((index) => letters[index] === letter);
    const name = [...new Set(alike.map((index) => dieName(cup, index, words)))].join(' / ');
    return { name, letter, indices: alike.filter((index) => among.includes(index)) };
  });
}

/** The names of those kept dice whose faces do not say which die is meant, since another kind shows them too. */
export function namesInDoubt(
  { dice, thrown, cups }: Pick<FullPosition, 'dice' | 'thrown' | 'cups'>,
  { places }: Pick<Move, 'places'>,
  words: Translator,
): string[] {
  const cup = cups?.[0];
  if (!cup || !thrown || !places) return [];
  const kindAt = (place: number): string => dieKey(cup[thrown[place]]);
  const hasRival = (kept: number): boolean =>
    dice.some(
      (face, place) =>
        face === dice[kept] && !places.includes(place) && kindAt(place) !== kindAt(kept),
    );
  const faces = places.filter(hasRival).map((place) => dice[place]);
  return places
    .filter((place) => faces.includes(dice[place]))
    .map((place) => dieName(cup, thrown[place], words));
}
