/** The game that some settings lead to. */

import { checkCups, type Cups, filledUp } from '../../game/cup.js';
import { randomSeed, rollDice } from '../../game/dice.js';
import { FarkleError } from '../../game/errors.js';
import { checkCupsPlayable } from '../../game/playable.js';
import type { Setup } from '../../game/setup.js';
import type { Settings } from './settings.js';

/** A random seat follows from the seed, so that one seed is one game. */
function firstSeat({ firstPlayer, players }: Settings, seed: string): number {
  if (typeof firstPlayer === 'number') return firstPlayer <= players.length ? firstPlayer - 1 : 0;
  if (firstPlayer === 'random') {
    const draw = rollDice(seed, Number.MAX_SAFE_INTEGER, 6);
    return draw.reduce((number, face) => number * 6 + face, 0) % players.length;
  }
  return Math.max(
    0,
    players.findIndex(({ level }) => !level === (firstPlayer === 'human')),
  );
}

/** The seats' cups, or why all play with fair dice instead. Real dice are fair. */
export function nextCups({ cups, players, rules, dice }: Settings): {
  cups?: Cups;
  refusal?: FarkleError;
} {
  if (dice === 'real') return {};
  try {
    const filled = players.map((_player, seat) => filledUp(cups[seat] ?? [], rules.dice));
    const checked = checkCups(filled, players.length, rules);
    checkCupsPlayable(rules, checked);
    return { cups: checked };
  } catch (error) {
    if (!(error instanceof FarkleError)) throw error;
    return { refusal: error };
  }
}

export function setupOf(settings: Settings): Setup {
  const seed = settings.seed ?? randomSeed();
  const { cups } = nextCups(settings);
  return {
    rules: settings.rules,
    seats: settings.players.map(({ name, level }, seat) => ({
      name,
      level: level === 'computer' ? settings.level : level,
      cup: cups?.[seat] ?? undefined,
    })),
    first: firstSeat(settings, seed),
    seed: settings.dice === 'real' ? null : seed,
  };
}
