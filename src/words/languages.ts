/** The languages that there are, and the messages for a language tag. */

import { refuse } from '../game/errors.js';
import { type Messages, Translator } from './translator.js';

/** Messages for a language, or a function that loads them. Missing ones stay as they were. */
export type LanguageSource = Messages | (() => Promise<Messages>);

type Language = [tag: string, source: LanguageSource];

const CATALOGUES = {
  de: () => import('./languages/german.js'),
  fr: () => import('./languages/french.js'),
  es: () => import('./languages/spanish.js'),
  cs: () => import('./languages/czech.js'),
  nl: () => import('./languages/dutch.js'),
  pl: () => import('./languages/polish.js'),
  pt: () => import('./languages/portuguese.js'),
  ru: () => import('./languages/russian.js'),
  ja: () => import('./languages/japanese.js'),
  'zh-Hans': () => import('./languages/chinese.js'),
  ar: () => import('./languages/arabic.js'),
};

const BUNDLED: Language[] = [
  ['en', {}],
  ...Object.entries(CATALOGUES).map(([tag, load]): Language => [
    tag,
    async () => (await load()).MESSAGES,
  ]),
];

const added: Language[] = [];

/** Those of the package, and over them those that hosts have added, the most general first. */
export function languages(): Language[] {
  return [...BUNDLED, ...added.sort(([a], [b]) => a.length - b.length)];
}

/** Whether a language's messages come with the package, and so are model-written. */
export function isBundledTranslation(tag: string): boolean {
  return Object.keys(CATALOGUES).some((known) => known.split('-')[0] === tag.split('-')[0]);
}

/** Each is called when a language is added. */
export const languageListeners = new Set<() => void>();

/** Adds a language to every board, or changes some messages of one that is there. */
export function addLanguage(tag: string, source: LanguageSource): void {
  if (typeof tag !== 'string' || Object(source) !== source) {
    refuse('invalid-argument', 'a language', 'a tag, and messages or a function', [tag, source]);
  }
  added.push([canonical(tag, tag), source]);
  for (const listener of languageListeners) listener();
}

/** A tag as `Intl` takes it, or the fallback for one that is missing or malformed. */
export function canonical(tag: string, fallback = 'en'): string {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return fallback;
  }
}

function isUsable([key, message]: [string, unknown]): boolean {
  const isText =
    typeof ((message as { other?: unknown } | undefined)?.other ?? message) === 'string';
  if (!isText) console.warn(`farkle-board: the message ${key} must be text, or forms with "other"`);
  return isText;
}

/**
 * `de-AT` gets the messages of `de`, then those of `de-AT`, and its own way with numbers. `zh-CN`
 * gets those of its script, `zh-Hans`. With nothing to load, the answer comes at once.
 */
export function translatorFor(typed: string): Translator | Promise<Translator> {
  const tag = canonical(typed);
  const locale = new Intl.Locale(tag);
  const spellings = [`${tag}-`, `${locale.language}-${locale.maximize().script}-`];
  const sources = languages()
    .filter(([known]) => spellings.some((one) => one.startsWith(`${known}-`)))
    .map(([, source]) => source);
  if (!sources.length) return translatorFor('en');
  const merged = (all: LanguageSource[]): Translator =>
    new Translator(
      tag,
      Object.fromEntries(all.flatMap((one) => Object.entries(one ?? {})).filter(isUsable)),
    );
  if (sources.every((source) => typeof source !== 'function')) return merged(sources);
  const loading = sources.map(async (source) => (typeof source === 'function' ? source() : source));
  return Promise.all(loading).then(merged);
}
