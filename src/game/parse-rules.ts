/** Rules from text that a person typed. */

import { refuse, tooLong } from './errors.js';
import { matchName } from './nearest-name.js';
import { resolveRules } from './resolve-rules.js';
import { OPTION_NAMES } from './rule-options.js';
import { PRESET_NAMES, type Rules } from './rules.js';
import { givenTwice, readOptions, type WrittenOption } from './rules-syntax.js';

/** In characters. Every option written out takes under 1,000. */
export const LONGEST_RULES_TEXT = 10_000;

const CODE = 'invalid-rules';

const NUMBER = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const IN_THOUSANDS = /^[1-9]\d{0,2}([, '_]\d{3})+$/;
/** As a decimal, "2.500" or "10.000" is below 50 and so no number of points: the dot groups. */
const IN_THOUSANDS_BY_DOT = /^([1-4]\d|[1-9])\.\d{3}$/;

/** The number or boolean that a word stands for, or else the word, for `resolveRules` to judge. */
export function meaningOf(word: string): string | number | boolean {
  if (IN_THOUSANDS.test(word) || IN_THOUSANDS_BY_DOT.test(word)) {
    return Number(word.replace(/\D/g, ''));
  }
  if (NUMBER.test(word)) return Number(word);
  if (/^(true|yes|on)$/i.test(word)) return true;
  if (/^(false|no|off)$/i.test(word)) return false;
  return word;
}

function valueOf(option: string, written: WrittenOption[1]): unknown {
  if (Array.isArray(written)) return written.map(meaningOf);
  if (written instanceof Map) {
    return Object.fromEntries(Array.from(written, ([face, list]) => [face, list.map(meaningOf)]));
  }
  return option === 'preset' ? matchName('preset', written, PRESET_NAMES) : meaningOf(written);
}

/**
 * Reads a preset's name, or options in JSON, of up to 10,000 characters. It forgives a byte-order
 * mark, any line ends, spaces and quotes, names in any case or without quotes, numbers and booleans
 * in quotes, "10,000", comments, and missing or trailing commas. A misspelt name is refused with
 * the nearest one, if any is near.
 */
export function parseRules(text: string): Rules {
  if (typeof text !== 'string' || text.length > LONGEST_RULES_TEXT) {
    const refusal = typeof text === 'string' ? tooLong(LONGEST_RULES_TEXT) : undefined;
    refuse(CODE, 'rules', `text of at most ${LONGEST_RULES_TEXT} characters`, text, refusal);
  }
  const options: Record<string, unknown> = {};
  for (const [name, written] of readOptions(text)) {
    const option = matchName('option', name, ['preset', ...OPTION_NAMES]);
    if (option in options) throw givenTwice(option);
    options[option] = valueOf(option, written);
  }
  return resolveRules(options);
}
