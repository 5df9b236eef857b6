/** Checks that turn a caller's unknown values into typed ones, or refuse them by name. */

import { type ErrorCode, FarkleError, notAChoice, quote, type Refusal, refuse } from './errors.js';

/** All points are multiples of this, and the solver counts in it. */
export const UNIT = 50;

/** The limit on scores and turn points. */
export const MAX_POINTS = 1_000_000;

/** A wild face, wherever a face is given. */
export const WILD = 9;

export type Range = readonly [least: number, most: number];

export function checkInteger(code: ErrorCode, name: string, value: unknown, range: Range): number {
  return checkMultiple(code, name, value, range, 1);
}

export function checkPoints(code: ErrorCode, name: string, value: unknown, range: Range): number {
  return checkMultiple(code, name, value, range, UNIT);
}

function checkMultiple(
  code: ErrorCode,
  name: string,
  value: unknown,
  [least, most]: Range,
  step: number,
): number {
  if (typeof value !== 'number' || value % step !== 0 || value < least || value > most) {
    const kind = step === 1 ? 'a whole number' : `a multiple of ${step}`;
    refuse(code, name, `${kind} from ${least} to ${most}`, value, {
      reason: 'out-of-range',
      values: { name, least, most, step },
    });
  }
  return value + 0; // -0 becomes 0
}

export function checkBoolean(code: ErrorCode, name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  return refuse(code, name, 'true or false', value, notAChoice(name, ['true', 'false']));
}

/** Checks a list's length and each item, and returns a copy. */
export function checkList<Item>(
  code: ErrorCode,
  name: string,
  value: unknown,
  [least, most]: Range,
  checkItem: (name: string, item: unknown) => Item,
): Item[] {
  if (!Array.isArray(value) || value.length < least || value.length > most) {
    refuse(code, name, `a list of ${least === most ? most : `${least} to ${most}`}`, value, {
      reason: 'not-a-list',
      values: { name, least, most },
    });
  }
  return [...(value as unknown[])].map((item, index) => checkItem(`${name}[${index}]`, item));
}

function isFace(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1 && (value as number) <= 6;
}

function isFaceOrWild(value: unknown): value is number {
  return isFace(value) || value === WILD;
}

export function checkDice(name: string, value: unknown, count: Range, mayBeWild = false): number[] {
  const isAllowed = mayBeWild ? isFaceOrWild : isFace;
  // Every roll comes through here, so items are given their names only if one is at fault.
  if (Array.isArray(value) && value.length >= count[0] && value.length <= count[1]) {
    const dice = [...(value as unknown[])];
    if (dice.every(isAllowed)) return dice;
  }
  return checkList('invalid-dice', name, value, count, (itemName, face) => {
    if (isAllowed(face)) return face;
    const label = face === WILD ? `${itemName}, without a cup that has a wild,` : itemName;
    return checkInteger('invalid-dice', label, face, [1, 6]);
  });
}

/** Checks distinct indices into a list of this length. */
export function checkIndices(
  code: ErrorCode,
  name: string,
  value: unknown,
  count: Range,
  length: number,
): number[] {
  const indices = checkList(code, name, value, count, (itemName, index) =>
    checkInteger(code, itemName, index, [0, length - 1]),
  );
  if (new Set(indices).size < indices.length) refuse(code, name, 'without repeats', value);
  return indices;
}

/** Checks for an object and, when `fields` is given, that it has no others. */
export function checkObject(
  code: ErrorCode,
  name: string,
  value: unknown,
  fields?: readonly string[],
): Record<string, unknown> {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    refuse(code, name, 'an object', value);
  }
  const stray = fields && Object.keys(value).find((field) => !fields.includes(field));
  if (fields && stray !== undefined) {
    const message = `${name} has no option ${quote(stray)}; use ${fields.join(', ')}`;
    throw new FarkleError(code, message, { reason: 'unknown-option', values: { name: stray } });
  }
  return value as Record<string, unknown>;
}

/** Finds one of `words`, whatever the letter case and outer spaces. */
export function checkKeyword<Word extends string>(
  code: ErrorCode,
  name: string,
  value: unknown,
  words: readonly Word[],
  allowed?: string,
  refusal?: Refusal,
): Word {
  if (words.includes(value as Word)) return value as Word;
  const typed = typeof value === 'string' && value.trim().toLowerCase();
  return (
    words.find((word) => word.toLowerCase() === typed) ??
    refuse(
      code,
      name,
      allowed ?? `one of ${words.join(', ')}`,
      value,
      refusal ?? notAChoice(name, words),
    )
  );
}
