/** Dice and points, as people type them. */

import { WILD } from '../game/checks.js';
import { quote } from '../game/errors.js';
import { UsageError } from './arguments.js';

const DIE_SIGNS = '⚀⚁⚂⚃⚄⚅';

/** Reads `1 1 5`, `115`, `1,1,5`, `1-1-5`, `[1, 1, 5]` or `⚀⚀⚄`. A wild is `w`. */
export function readDice(name: string, typed: string): number[] {
  const signs = [...typed.normalize('NFKC').replace(/[\s,;/+[\]()–-]/g, '')];
  return signs.map((sign) => {
    if (/w/i.test(sign)) return WILD;
    const face = '123456'.indexOf(sign) + 1 || DIE_SIGNS.indexOf(sign) + 1;
    if (face) return face;
    throw new UsageError(`${name} must be faces from 1 to 6, such as 1 1 5; got ${quote(typed)}`);
  });
}

/**
 * Points come in fifties, so 1 to 49 before three more digits are thousands: `4,200` is one number,
 * and `350,200` is two. A dash straight after a digit stands between two numbers.
 */
const NUMBER = /(?:(?<!\d)[-−])?(?:(?:[1-4]\d|[1-9])[,. '’_]\d{3}(?!\d)|\d+)/g;
const BETWEEN = /^(?:[\s,;:/[\]()–-]|to|vs?\.?)*$/i;

/** Reads `4200,5100`, `4,200 5,100`, `4200-5100`, `4200 to 5100` or `200,-500`. */
export function readNumbers(name: string, typed: string, example: string): number[] {
  const text = typed.normalize('NFKC');
  const numbers = text.match(NUMBER) ?? [];
  if (!numbers.length || !BETWEEN.test(text.replace(NUMBER, ' '))) {
    throw new UsageError(`cannot read ${name} ${quote(typed)}; write it like ${name} ${example}`);
  }
  return numbers.map((one) => (/^\d/.test(one) ? 1 : -1) * Number(one.replace(/\D/g, '')));
}

export function readNumber(name: string, typed: string, example: string): number {
  const [number, ...more] = readNumbers(name, typed, example);
  if (!more.length) return number;
  throw new UsageError(`${name} takes one number, such as ${example}; got ${quote(typed)}`);
}

/** Reads `50000`, `50,000` or `50_000`. */
export function readCount(name: string, typed: string): number {
  if (/^\d+([,. _]\d{3})*$/.test(typed.trim())) return Number(typed.replace(/\D/g, ''));
  throw new UsageError(`${name} must be a whole number, such as 1000; got ${quote(typed)}`);
}
