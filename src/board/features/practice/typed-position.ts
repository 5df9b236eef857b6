/** A position as a host has typed it into a page, and what is wrong with it in a reader's words. */

import { checkPosition, checkStanding, POSITION_FIELDS } from '../../../game/check-position.js';
import { UNIT } from '../../../game/checks.js';
import { FarkleError } from '../../../game/errors.js';
import { LONGEST_RULES_TEXT, meaningOf, parseRules } from '../../../game/parse-rules.js';
import { checkPlayable } from '../../../game/playable.js';
import { type FullPosition, legalMoves } from '../../../game/position.js';
import { resolveRules } from '../../../game/resolve-rules.js';
import type { Rules } from '../../../game/rules.js';
import { readOptions } from '../../../game/rules-syntax.js';
import { errorText } from '../../../words/error-text.js';
import type { Phrase, Translator } from '../../../words/translator.js';

/** `rules: {…}`, with one more pair of braces inside it at most, for `faces`. */
const NESTED_RULES =
  /(?<![\w])\p{Quotation_Mark}?rules\p{Quotation_Mark}?\s*[:=]\s*(\{(?:[^{}]|\{[^{}]*\})*\})\s*[,;]?/iu;

/** A puzzle has fair dice. */
const FIELDS = POSITION_FIELDS.filter((field) => field !== 'cups' && field !== 'thrown');

export class Impossible extends Error {
  readonly why: Phrase | FarkleError;

  constructor(why: Phrase | FarkleError) {
    super();
    this.why = why;
  }

  text(words: Translator): string {
    return this.why instanceof FarkleError ? errorText(this.why, words) : words.t(...this.why);
  }
}

/** What a check gives, or else why the position is impossible. Without `why`, the engine's reason will do. */
function checked<Value>(check: () => Value, why?: Phrase): Value {
  try {
    return check();
  } catch (error) {
    throw error instanceof FarkleError ? new Impossible(why ?? error) : error;
  }
}

/** It forgives all that is forgiven in rules, and dice such as `"1 1 5"` or `115`. */
function fieldsIn(text: string): [string, unknown][] {
  if (text.length > LONGEST_RULES_TEXT)
    throw new Impossible(['textTooLong', { most: LONGEST_RULES_TEXT }]);
  const [nested = '', rules] = NESTED_RULES.exec(text) ?? [];
  const written = checked(() => readOptions(text.replace(nested, '')), ['puzzleUnreadable']);
  const fields = written.map(([name, value]): [string, unknown] => {
    if (name === 'preset') throw new Impossible(['puzzleUnreadable']);
    if (typeof value !== 'string')
      return [name, Array.isArray(value) ? value.map(meaningOf) : value];
    if (/^dice$/i.test(name)) return [name, [...value.replace(/[\s,]/g, '')].map(Number)];
    return [name, value === 'null' ? undefined : /^rules$/i.test(name) ? value : meaningOf(value)];
  });
  return rules ? [...fields, ['rules', rules]] : fields;
}

function named(fields: [string, unknown][]): Record<string, unknown> {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const known = fields.map(([name, value]) => {
    const field = FIELDS.find((one) => letters(one) === letters(name));
    if (!field) throw new Impossible(['puzzleUnknown', { name }]);
    return [field, value] as const;
  });
  return Object.fromEntries(known);
}

/** The engine is given one part more at a time, so that its refusal tells which is wrong. */
function positionOf(
  { scores = [0, 0], dice, turnPoints = 0, ...rest }: Record<string, unknown>,
  rules: Rules,
): FullPosition {
  const wrongScores: Phrase = ['puzzleScores'];
  if (!Array.isArray(scores)) throw new Impossible(wrongScores);
  // Under rounds, no score ends the game.
  const { length } = checked(
    () => checkStanding({ scores, rules: { rounds: 1 } }),
    wrongScores,
  ).scores;
  const level = { scores: Array<number>(length).fill(0), rules };
  const roll = checked(
    () => checkPosition({ ...level, dice }),
    ['puzzleDice', { count: rules.dice }],
  );
  checked(() => checkPosition({ ...roll, turnPoints }), ['puzzleTurnPoints']);
  for (const [name, value] of Object.entries(rest)) {
    checked(() => checkPosition({ ...roll, [name]: value }), ['puzzleField', { name }]);
  }
  return checked(
    () => checkPosition({ ...rest, scores, dice, turnPoints, rules }),
    ['puzzleOver', { points: rules.target }],
  );
}

/** `usual` are the rules of a position that names none. Throws `Impossible`. */
export function readTypedPosition(given: unknown, usual: Rules): FullPosition {
  const fields = typeof given === 'string' ? fieldsIn(given) : Object.entries(given as object);
  const { rules: own = usual, ...rest } = named(fields);
  const rules = checked(() =>
    typeof own === 'string' ? parseRules(own) : resolveRules(own as Rules),
  );
  checked(() => checkPlayable(rules));
  const position = positionOf(rest, rules);
  const count = position.dice.length;
  // Each die that was set aside scored, unless a face has points of its own for several.
  const least =
    count === rules.dice
      ? 0
      : Object.keys(rules.faces ?? {}).length
        ? UNIT
        : (rules.dice - count) * UNIT;
  if (position.turnPoints < least) throw new Impossible(['puzzleTooFew', { points: least }]);
  const moves = legalMoves(position).length;
  if (moves < 2) throw new Impossible([moves ? 'puzzleOneMove' : 'puzzleFarkle']);
  return position;
}
