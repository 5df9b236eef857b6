/** Dice by their names, as people type them. */

import { checkList } from '../game/checks.js';
import { checkDie, type Die, filledUp, MOST_DICE } from '../game/cup.js';
import { FarkleError, quote, refuse, tooLong } from '../game/errors.js';
import { nearestName } from '../game/nearest-name.js';
import { resolveRules } from '../game/resolve-rules.js';
import type { RulesInput } from '../game/rules.js';
import { DICE, type NamedDie } from './kingdom-come.js';

const CODE = 'invalid-cup';
const LONGEST_TEXT = 50_000;

const GAME = /\(?\bkcd ?([12])\b\)?/i;
/** `2 Odd dice`, `2x Odd die` and `Odd die ×2`. */
const COUNTED =
  /^(?:(?<before>\d+)(?:\s*[x×*]\s*|\s+(?=\p{L})))?(?<die>.*?)(?:\s*(?:[×*]|\bx)\s*(?<after>\d+))?$/iu;
/** `6 0 1 1 6 4`, and then perhaps `wild 1`. */
const WEIGHTS = /^(?<weights>[\d.\s/:-]+?)(?:\s*wild\s*(?<wild>\d))?$/i;

/** What tells names apart: not their case, their punctuation, a final s, or the word "die". */
function spellingOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/\b(?:die|dice)\b|(?:s?['’])?s\b|\P{L}/gu, '')
    .replace('favor', 'favour');
}

/**
 * The die with this name, such as `Odd die` or `odd`. Where both games have one it is the second's,
 * unless the name says `KCD1`.
 */
export function findDie(name: string): NamedDie {
  if (typeof name !== 'string') refuse(CODE, 'name', 'a string', name);
  const [mark = '', number] = GAME.exec(name) ?? [];
  const letters = spellingOf(name.replace(mark, '')).replace(/^fair$/, 'ordinary');
  const dice = DICE.filter(({ game }) => !number || game.endsWith(number));
  const names = dice.map((die) => spellingOf(die.name));
  if (names.includes(letters)) return dice[names.indexOf(letters)];
  const nearest = dice[names.indexOf(nearestName(letters, names) ?? '')]?.name;
  const message = `there is no die ${quote(name)}${nearest ? `; did you mean "${nearest}"?` : ''}`;
  throw new FarkleError(CODE, message, {
    reason: 'unknown-die',
    values: { name, ...(!!nearest && { nearest }) },
  });
}

function diceIn(item: string): Die[] {
  const { before, die = '', after } = COUNTED.exec(item)?.groups ?? {};
  const { weights, wild } = WEIGHTS.exec(die)?.groups ?? {};
  const found = weights
    ? checkDie(quote(die), {
        weights: weights.split(/[\s/:]+/).map(Number),
        wild: wild && Number(wild),
      })
    : findDie(die);
  return Array<Die>(Math.min(Number(before ?? after ?? 1), MOST_DICE + 1)).fill(found);
}

function readJson(text: string): unknown[] {
  try {
    return JSON.parse(text) as unknown[];
  } catch (cause) {
    throw new FarkleError(CODE, `the list of dice is not valid JSON: ${quote(text)}`, { cause });
  }
}

/**
 * Dice from text: names or six weights, with commas or line breaks between them and a count on any,
 * as in `Odd die ×2, 3 Favourable, 1 1 1 1 1 1 wild 1`. A JSON list of dice and names works too.
 */
export function parseDice(text: string): Die[] {
  if (typeof text !== 'string' || text.length > LONGEST_TEXT) {
    const allowed = `a string of up to ${LONGEST_TEXT} characters`;
    refuse(CODE, 'dice', allowed, text, tooLong(LONGEST_TEXT));
  }
  const typed = text.normalize('NFKC').trim();
  const items = typed.startsWith('[') ? readJson(typed) : typed.split(/[,;+\n]/);
  const dice = items.flatMap((item, index) => {
    if (typeof item !== 'string') return [checkDie(`dice[${index}]`, item)];
    const words = item.replace(/\s+/g, ' ').trim();
    return words ? diceIn(words) : [];
  });
  return checkList(CODE, 'dice', dice, [0, MOST_DICE], (_name, die) => die as Die);
}

/** `parseDice`, filled up with fair dice to as many as the rules have. */
export function parseCup(text: string, rules?: RulesInput): Die[] {
  const dice = parseDice(text);
  const { dice: size } = resolveRules(rules);
  if (dice.length > size) {
    const values = { name: 'cup', least: size, most: size };
    refuse(CODE, 'a cup', `up to ${size} dice`, dice.length, { reason: 'not-a-list', values });
  }
  return filledUp(dice, size);
}
