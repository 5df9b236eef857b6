/** Finds the messages for a language tag. Plain English needs none of this. */

import type { LanguageSource } from './languages.js';
import { Translator } from './translator.js';

type Language = [tag: string, source: LanguageSource];

const BUNDLED: Language[] = [
  ['en', {}],
  ['de', async () => (await import('./german.js')).GERMAN],
  ['fr', async () => (await import('./french.js')).FRENCH],
  ['es', async () => (await import('./spanish.js')).SPANISH],
];

/** A tag as `Intl` takes it. One that is missing or malformed means English. */
function canonical(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** `de-AT` gets the messages of `de`, then those of `de-AT`, and its own way with numbers. */
export async function loadLanguage(typed: string, added: Language[]): Promise<Translator> {
  const tag = canonical(typed);
  const chain = [...BUNDLED, ...added]
    .filter(([known]) => `${tag}-`.toLowerCase().startsWith(`${known.trim()}-`.toLowerCase()))
    .sort(([a], [b]) => a.length - b.length);
  if (!chain.length) return loadLanguage('en', added);
  const messages = {};
  for (const [, source] of chain) {
    Object.assign(messages, typeof source === 'function' ? await source() : source);
  }
  return new Translator(tag, messages);
}
