/** Cups, as the commands take them. */

import { readFileSync, statSync } from 'node:fs';
import { parseCup } from '../catalogue/parse-dice.js';
import { checkCups, type Cups, type Die, isFair } from '../game/cup.js';
import type { Rules } from '../game/rules.js';
import { UsageError } from './arguments.js';

export const CUP_OPTION = { cup: { type: 'string', short: 'c', multiple: true } } as const;

/** `whose` finishes the sentence. */
export function cupHelp(whose: string): string {
  return `  -c, --cup <dice>     Loaded dice, such as "Odd die x2, Lucky die", or a file
                       of them. Once for each ${whose}`;
}

/** The rules of a command that is given dice and no rules. They are those of Kingdom Come. */
export const RULES_FOR_CUPS = '{ "preset": "tavern" }';

/** In bytes. A list of dice is far shorter. */
const LARGEST_FILE = 200_000;

/** The text of a file, if this is the name of one, or else the text itself. */
export function diceText(source: string): string {
  if (!/\.[a-z]+$/i.test(source)) return source;
  const file = statSync(source, { throwIfNoEntry: false });
  if (!file?.isFile()) throw new Error(`there is no file ${source}`);
  if (file.size > LARGEST_FILE) throw new Error(`${source} is too large for a list of dice`);
  return readFileSync(source, 'utf8');
}

/** A cup for each seat. Seats for which none is given have fair dice. */
export function readCups(
  typed: readonly string[] = [],
  seats: number,
  rules: Rules,
): Cups | undefined {
  if (typed.length > seats) {
    throw new UsageError(
      `--cup is given ${typed.length} times, for ${seats === 1 ? 'one player' : `${seats} players`}`,
    );
  }
  const cupOf = (_: unknown, seat: number): Die[] => parseCup(diceText(typed[seat] ?? ''), rules);
  return checkCups(Array.from({ length: seats }, cupOf), seats, rules);
}

/** A die's name, or else its weights as they are typed. */
export function dieLabel(die: Die): string {
  const wild = die.wild ? ` wild ${die.wild}` : '';
  return die.name ?? (isFair(die) ? 'fair' : die.weights.join(' ') + wild);
}
