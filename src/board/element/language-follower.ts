/** Which language a board shows: the player's choice or else the nearest `lang`, if there are messages for it. */

import type { ReactiveController, ReactiveElement } from 'lit';
import type { FarkleError } from '../../game/errors.js';
import { languageListeners, translatorFor } from '../../words/languages.js';
import { Translator } from '../../words/translator.js';
import { patiently, REAL_CLOCK } from '../session/patience.js';

/** How long a new board stays without words, rather than show English and then change. */
const BLANK_MS = 2000;

/** Looks through shadow roots too. */
function nearestLang(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? nearestLang(host) : '');
}

export class LanguageFollower implements ReactiveController {
  words = new Translator();
  /** Whether the board's first language is still on its way. */
  isBlank = false;
  #tag?: string;
  #hasFailed = false;
  #loading?: AbortController;
  #observer?: MutationObserver;
  readonly #host: ReactiveElement;
  readonly #chosen: () => string;
  readonly #failed: (error: FarkleError) => void;

  /** `chosen` gives the player's own choice, if there is one. */
  constructor(host: ReactiveElement, chosen: () => string, failed: (error: FarkleError) => void) {
    this.#host = host;
    this.#chosen = chosen;
    this.#failed = failed;
    host.addController(this);
  }

  hostConnected(): void {
    languageListeners.add(this.#load);
    this.#observer = new MutationObserver(() => this.follow());
    for (const root of [this.#host.ownerDocument, this.#host.getRootNode()]) {
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    this.#load();
  }

  hostDisconnected(): void {
    languageListeners.delete(this.#load);
    this.#observer?.disconnect();
    this.#loading?.abort();
  }

  /** Changes language, if another is wanted now. */
  follow(): void {
    if (this.#host.isConnected && this.#tag !== undefined && this.#wanted() !== this.#tag)
      this.#load();
  }

  /** Tries again for a language that could not load. */
  retry(): void {
    if (this.#hasFailed && !this.#loading) this.#load();
  }

  #wanted(): string {
    return this.#chosen() || nearestLang(this.#host);
  }

  readonly #load = (): void => {
    this.#loading?.abort();
    const found = translatorFor((this.#tag = this.#wanted()));
    if (found instanceof Translator) return this.#show(found);

    const { signal } = (this.#loading = new AbortController());
    this.isBlank ||= !this.#host.hasUpdated;
    REAL_CLOCK(BLANK_MS, signal, () => {
      this.isBlank = false;
      this.#host.requestUpdate();
    });
    patiently({ what: `the language ${this.#tag}`, clock: REAL_CLOCK, signal }, () => found).then(
      (words) => this.#show(words),
      (error: FarkleError) => {
        if (!this.#hasFailed) this.#failed(error);
        this.#show(this.words);
        this.#hasFailed = true;
      },
    );
  };

  #show(words: Translator): void {
    this.#loading?.abort();
    this.#loading = undefined;
    this.words = words;
    this.isBlank = this.#hasFailed = false;
    this.#host.requestUpdate();
  }
}
