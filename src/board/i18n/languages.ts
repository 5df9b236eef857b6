/** Which language a board shows: the nearest `lang`, if there are messages for it. */

import type { ReactiveController, ReactiveElement } from 'lit';
import { refuse } from '../../game/errors.js';
import { type Messages, Translator } from './translator.js';

/** Messages for a language, or a function that loads them. Missing ones stay as they were. */
export type LanguageSource = Partial<Messages> | (() => Promise<Partial<Messages>>);

/** What hosts have added, in order. */
const added: [tag: string, source: LanguageSource][] = [];

const followers = new Set<LanguageFollower>();

/** Adds a language to every board, or changes some messages of one that is there. */
export function addLanguage(tag: string, source: LanguageSource): void {
  if (typeof tag !== 'string' || Object(source) !== source) {
    refuse('invalid-argument', 'a language', 'a tag, and messages or a function', [tag, source]);
  }
  added.push([tag, source]);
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
    const tag = nearestLang(this.#host);
    if (evenIfSame || tag !== this.#request?.tag) this.#load(tag).catch(this.#failed);
  }

  async #load(tag: string): Promise<void> {
    const request = (this.#request = { tag });
    const isBuiltIn = !added.length && /^(en(-[a-z]{2})?)?$/i.test(tag);
    const words = isBuiltIn
      ? new Translator(tag || 'en')
      : await (await import('./load-language.js')).loadLanguage(tag, added);
    if (request !== this.#request) return;
    this.words = words;
    this.#host.requestUpdate();
  }
}
