/** Which language a board shows: the nearest `lang`, if there are messages for it. */

import type { ReactiveController, ReactiveElement } from 'lit';
import { refuse } from '../../game/errors.js';
import { type Messages, Translator } from './translator.js';

/** Messages for a language, or a function that loads them. Missing ones stay as they were. */
export type LanguageSource = Partial<Messages> | (() => Promise<Partial<Messages>>);

/** By lower-case tag. Later sources override earlier ones. */
const sources = new Map<string, LanguageSource[]>([
  ['en', []],
  ['de', [async () => (await import('./german.js')).GERMAN]],
  ['fr', [async () => (await import('./french.js')).FRENCH]],
  ['es', [async () => (await import('./spanish.js')).SPANISH]],
]);

const followers = new Set<LanguageFollower>();

/** A tag as `Intl` takes it, or nothing for one that is malformed. */
function canonical(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.trim().replace(/_/g, '-'))[0];
  } catch {
    return undefined;
  }
}

/** Adds a language to every board, or changes some messages of one that is there. */
export function addLanguage(tag: string, source: LanguageSource): void {
  const key = canonical(tag) ?? refuse('invalid-argument', 'tag', 'a language tag such as nl', tag);
  if (Object(source) !== source)
    refuse('invalid-argument', 'source', 'messages or a function', source);
  sources.set(key.toLowerCase(), [...(sources.get(key.toLowerCase()) ?? []), source]);
  for (const follower of followers) follower.refresh(true);
}

/** Looks through shadow roots too. */
function nearestLang(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? nearestLang(host) : '');
}

export class LanguageFollower implements ReactiveController {
  words = new Translator();
  #request?: { tag: string };
  #observer?: MutationObserver;
  readonly #host: ReactiveElement;
  readonly #failed: (error: unknown) => void;

  constructor(host: ReactiveElement, failed: (error: unknown) => void) {
    this.#host = host;
    this.#failed = failed;
    host.addController(this);
  }

  hostConnected(): void {
    followers.add(this);
    this.#observer = new MutationObserver(() => this.refresh());
    for (const root of [this.#host.ownerDocument, this.#host.getRootNode()]) {
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    this.refresh(true);
  }

  hostDisconnected(): void {
    followers.delete(this);
    this.#observer?.disconnect();
  }

  refresh(evenIfSame = false): void {
    const tag = canonical(nearestLang(this.#host)) ?? 'en';
    if (evenIfSame || tag !== this.#request?.tag) this.#load(tag).catch(this.#failed);
  }

  /** `de-AT` gets the messages of `de`, then those of `de-AT`, and its own way with numbers. */
  async #load(tag: string): Promise<void> {
    const request = (this.#request = { tag });
    const chain = [...sources]
      .filter(([key]) => `${tag.toLowerCase()}-`.startsWith(`${key}-`))
      .sort(([a], [b]) => a.length - b.length);
    const messages = {};
    for (const source of chain.flatMap(([, list]) => list)) {
      Object.assign(messages, typeof source === 'function' ? await source() : source);
    }
    if (request !== this.#request) return;
    this.words = new Translator(chain.length ? tag : 'en', messages);
    this.#host.requestUpdate();
  }
}
