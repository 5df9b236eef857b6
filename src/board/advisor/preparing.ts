/** What follows from a player's preparation: their dice, and the next game. */

import { type Die, filledUp } from '../../game/cup.js';
import { createGame, type Game } from '../../game/game.js';
import { resolveRules } from '../../game/resolve-rules.js';
import type { Rules } from '../../game/rules.js';
import type { Translator } from '../../words/translator.js';
import { loadedDiceOf } from '../ui/cup-editor.js';
import { CUP_SIZE, type Preparation } from './saved-advisor.js';

/** What the pages before the game draw from. */
export interface PreparationContext {
  preparation: Preparation;
  words: Translator;
  change(changes: Partial<Preparation>): void;
}

export function rulesOf({ target }: Pick<Preparation, 'target'>): Rules {
  return resolveRules({ preset: 'tavern', target });
}

export function ownedDice({ edition, owned }: Preparation): Die[] {
  return loadedDiceOf(edition).flatMap((die) =>
    Array<Die>(owned[edition][die.name] ?? 0).fill(die),
  );
}

export function gameOf(preparation: Preparation, cup: readonly Die[]): Game {
  const { against, first, headStarts } = preparation;
  const seats = [cup, against].map((dice, seat) => ({
    cup: filledUp(dice, CUP_SIZE),
    score: headStarts[seat],
  }));
  return createGame({ rules: rulesOf(preparation), seats, first, seed: null });
}
