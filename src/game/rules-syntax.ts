/**
 * The syntax of rules as people write them. It takes in JSON, and what editors and habit make of it:
 *
 *   rules   = word | "{" options "}" | options
 *   options = { word (":" | "=") value ["," | ";"] }
 *   value   = word | list | "{" { word (":" | "=") list ["," | ";"] } "}"
 *   list    = "[" { word ["," | ";"] } "]"
 *
 * A word is bare, or in quotes of any kind. Comments are as in JavaScript.
 */

import { FarkleError, quote } from './errors.js';

/** An option as it was written. What its words mean is left to the caller. */
export type WrittenOption = [name: string, value: string | string[] | Map<string, string[]>];

const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const CODE_FENCE = /^[ \t]*```\w*[ \t]*$/gm;
const DOUBLE_QUOTES = /[“”„‟«»]/g;
const SINGLE_QUOTES = /[‘’‚‛‹›`]/g;

const GAP = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;
const QUOTED = /"[^"\n]*"|'[^'\n]*'/y;
const BARE = /[^\s"'{}[\]:=,;/]+/y;
const BARE_NUMBER = /[1-9]\d{0,2}(?:[, ']\d{3})+(?!\d)/y;
/** Commas also part a list's items. 1 to 49 are no points, so only they can begin "1,000" there. */
const BARE_NUMBER_IN_LIST = /(?:[1-4]\d|[1-9])[, ']\d{3}(?!\d)/y;
/** Names as the board writes them: `exact target`, `ten rounds`. What follows shows where they end. */
const SPACED_NAME = /[a-z]+(?: [a-z]+)+(?= *(?:[:=]|$))/iy;
const SPACED_PRESET = /[a-z]+(?: [a-z]+)+(?= *(?:[,;}\n]|$))/iy;
const ESCAPE = /\\u([\da-f]{4})/gi;

/** Undoes what word processors and chats do. NFKC makes plain spaces of non-breaking and thin ones. */
function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '')
    .replace(DOUBLE_QUOTES, '"')
    .replace(SINGLE_QUOTES, "'");
}

class Reader {
  private readonly text: string;
  private offset = 0;

  constructor(text: string) {
    this.text = text;
    this.take(GAP);
  }

  get atEnd(): boolean {
    return this.offset === this.text.length;
  }

  /** Moves past what a sticky pattern matches here and the gap after it, and gives the match. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.text)?.[0];
    if (match === undefined) return undefined;
    GAP.lastIndex = this.offset + match.length;
    GAP.test(this.text);
    this.offset = GAP.lastIndex;
    return match;
  }

  word(expected: string, spaced = BARE_NUMBER): string {
    const quoted = this.take(QUOTED);
    if (!quoted) return this.take(spaced) ?? this.take(BARE) ?? this.fail(expected);
    return quoted
      .slice(1, -1)
      .replace(ESCAPE, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
      .trim();
  }

  fail(expected: string): never {
    const line = this.text.slice(0, this.offset).split('\n').length;
    const found = this.atEnd ? 'the end' : quote(this.text.slice(this.offset).split('\n')[0]);
    const message = `cannot read the rules at line ${line}: expected ${expected}, found ${found}`;
    throw new FarkleError('invalid-rules', message, { reason: 'rules-syntax', values: { line } });
  }
}

function readList(reader: Reader): string[] | undefined {
  if (!reader.take(/\[/y)) return undefined;
  const items: string[] = [];
  while (!reader.take(/]/y)) {
    items.push(reader.word('points or "]"', BARE_NUMBER_IN_LIST));
    reader.take(/[,;]/y);
  }
  return items;
}

function readValue(reader: Reader, name: string): WrittenOption[1] {
  if (!reader.take(/{/y)) {
    const spaced = /^preset$/i.test(name) ? SPACED_PRESET : BARE_NUMBER;
    return readList(reader) ?? reader.word(`a value for ${quote(name)}`, spaced);
  }
  const lists = new Map<string, string[]>();
  while (!reader.take(/}/y)) {
    const face = reader.word('a face or "}"');
    if (lists.has(face)) throw givenTwice(`${name}[${face}]`);
    lists.set(face, (reader.take(/[:=]/y) && readList(reader)) || reader.fail('":" and a list'));
    reader.take(/[,;]/y);
  }
  return lists;
}

export function givenTwice(name: string): FarkleError {
  const refusal = { reason: 'given-twice', values: { name } } as const;
  return new FarkleError('invalid-rules', `${name} is given twice`, refusal);
}

/** The options in a text, in order. A word by itself is the option `preset`. */
export function readOptions(text: string): WrittenOption[] {
  const reader = new Reader(plainText(text));
  if (reader.atEnd) reader.fail('a preset’s name, or options such as {"target": 5000}');
  const braced = reader.take(/{/y) !== undefined;
  const options: WrittenOption[] = [];
  while (braced ? !reader.take(/}/y) : !reader.atEnd) {
    const name = reader.word(braced ? 'an option or "}"' : 'a preset or an option', SPACED_NAME);
    if (!braced && !options.length && reader.atEnd) return [['preset', name]];
    if (!reader.take(/[:=]/y)) reader.fail(`":" after ${quote(name)}`);
    options.push([name, readValue(reader, name)]);
    reader.take(/[,;]/y);
  }
  reader.take(/;/y);
  if (!reader.atEnd) reader.fail('nothing after "}"');
  return options;
}
