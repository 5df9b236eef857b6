/** Why the host's rules were refused, in a player's words. Few boards need them, so they load late. */

import type { ReactiveController, ReactiveElement } from 'lit';
import type { FarkleError } from '../../game/errors.js';
import type { errorText } from '../../words/error-text.js';
import type { Translator } from '../../words/translator.js';

export class RefusalReason implements ReactiveController {
  #errorText?: typeof errorText;
  readonly #host: ReactiveElement;
  readonly #refusal: () => FarkleError | undefined;

  constructor(host: ReactiveElement, refusal: () => FarkleError | undefined) {
    this.#host = host;
    this.#refusal = refusal;
    host.addController(this);
  }

  /** Empty until the words have loaded. */
  text(words: Translator): string {
    const refusal = this.#refusal();
    return (refusal && this.#errorText?.(refusal, words)) ?? '';
  }

  hostUpdated(): void {
    if (!this.#refusal() || this.#errorText) return;
    void import('../../words/error-text.js')
      .then(
        (loaded) => loaded.errorText,
        // The engine's own English is better than no reason.
        () => (refusal: FarkleError) => refusal.message,
      )
      .then((wording) => {
        this.#errorText = wording;
        this.#host.requestUpdate();
      });
  }
}
