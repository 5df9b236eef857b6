/** Opens what a page's address links to on the first board that is on view and has the feature. */

import type { ReactiveController, ReactiveElement } from 'lit';
import { panelFor } from '../features/loader.js';
import { fragmentIn } from '../../review/link-fragments.js';
import { clearFragment } from '../persistence/page-address.js';
import type { Session } from '../session/session.js';
import { isPlaying } from '../session/state.js';

/** The fragment that one of the page's boards is showing. */
let taken: string | undefined;

export class LinkOpener implements ReactiveController {
  #showing?: string;
  /** Waits for a hidden board to be shown. */
  #watch?: ResizeObserver;
  readonly #host: ReactiveElement;
  readonly #session: Session;

  constructor(host: ReactiveElement, session: Session) {
    this.#host = host;
    this.#session = session;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#look);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#look);
    this.#watch?.disconnect();
  }

  /** A link that stayed in the address would open again on every reload. */
  hostUpdated(): void {
    const { panel, notices } = this.#session.state;
    if (!this.#showing) return this.#look();
    if (panel?.code === this.#showing) return;
    // After a failure to load, it stays there for a reload to try again.
    if (fragmentIn(location.hash) === this.#showing && !notices.includes('partFailed')) {
      clearFragment();
      taken = undefined;
    }
    this.#showing = undefined;
  }

  readonly #look = (): void => {
    const hash = fragmentIn(location.hash);
    if (hash === taken) return;
    taken = undefined;
    const { state } = this.#session;
    const name = panelFor(hash, state);
    if (!name || !isPlaying(state)) return;
    if (!this.#host.getClientRects().length) {
      return (this.#watch ??= new ResizeObserver(this.#look)).observe(this.#host);
    }
    this.#watch?.disconnect();
    taken = this.#showing = hash;
    this.#session.send({ type: 'open', panel: { name, code: hash } });
  };
}
