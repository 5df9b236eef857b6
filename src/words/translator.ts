/** Messages, numbers and plurals in one language. */

import { WILD } from '../game/checks.js';
import type { ENGLISH } from './english/all.js';
import { CORE_ENGLISH } from './english/core.js';

/**
 * Text with `{placeholders}`, or its forms: `you`, the plural categories of `{count}` or else
 * `{points}`, and both at once, as in `you-few`.
 */
export type Message =
  | string
  | ({ other: string } & {
      [Form in 'you' | Intl.LDMLPluralRule | `you-${Intl.LDMLPluralRule}`]?: string;
    });

/** The name of a message. */
export type MessageKey = keyof typeof ENGLISH;

/** The messages of the board. Any that a language lacks are shown in English. */
export type Messages = Partial<Record<MessageKey, Message>>;

/** What fills the placeholders. Numbers are formatted, and `you` picks that form. */
export type Values = Record<string, string | number | boolean>;

/** Something to say, in no language yet. */
export type Phrase = readonly [key: MessageKey, values?: Values];

/** A language that comes with the package has every message. */
export type Catalogue = Record<MessageKey, Message>;

/** The parts of English that have been added so far. */
const english: Messages = { ...CORE_ENGLISH };

/** A lazy module adds the parts that it needs as it loads, so that a page has no words that it cannot show. */
export function addEnglish(...parts: Messages[]): void {
  Object.assign(english, ...parts);
}

/** Joins the sentences that apply. A full-width stop has its own space. */
export function sentences(...parts: (string | false | 0 | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}

export class Translator {
  /** The language that is really shown. */
  readonly lang: string;
  readonly #messages: Messages;
  readonly #formats = new Map<string, Intl.NumberFormat>();
  #plurals?: Intl.PluralRules;
  #lists?: Intl.ListFormat;

  constructor(lang = 'en', messages: Messages = {}) {
    this.lang = lang;
    this.#messages = messages;
  }

  readonly t = (key: MessageKey, values: Values = {}): string => {
    const message = this.#messages[key] ?? english[key] ?? key;
    const text = typeof message === 'string' ? message : this.#form(message, values);
    return this.digits(text).replace(/{(\w+)}/g, (_placeholder, name: string) => {
      const value = values[name];
      return typeof value === 'number' ? this.number(value) : `${value ?? ''}`;
    });
  };

  list(items: string[]): string {
    return (this.#lists ??= new Intl.ListFormat(this.lang)).format(items);
  }

  /** Writes a text's digits like those of the language's numbers, as Egyptian Arabic needs. */
  digits(text: string): string {
    return text.replace(/\d/g, (digit) => this.number(Number(digit)));
  }

  /** The faces of some dice, as in `1 1 5`. */
  faces(dice: readonly number[]): string {
    return dice.map((face) => (face === WILD ? this.t('wild') : this.number(face))).join(' ');
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    const key = JSON.stringify(options);
    const format = this.#formats.get(key) ?? new Intl.NumberFormat(this.lang, options);
    this.#formats.set(key, format);
    return format.format(value);
  }

  percent(share: number, digits = 1): string {
    return this.number(share, { style: 'percent', minimumFractionDigits: digits });
  }

  /** A chance that is neither 0 nor 1 never reads as either: it is `<0.1%` or `>99.9%`. */
  chance(share: number, digits = 1): string {
    const step = 10 ** -(digits + 2);
    if (share > 0 && share < step / 2) return `<${this.percent(step, digits)}`;
    if (share < 1 && share >= 1 - step / 2) return `>${this.percent(1 - step, digits)}`;
    return this.percent(share, digits);
  }

  #form(forms: Exclude<Message, string>, { you, points, count = points }: Values): string {
    const plural = (this.#plurals ??= new Intl.PluralRules(this.lang)).select(Number(count));
    const own = you ? (forms[`you-${plural}`] ?? forms.you) : undefined;
    return own ?? forms[plural] ?? forms.other;
  }
}
