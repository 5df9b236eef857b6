/** Opens the replay in a page's address on that page's first board. */

import type { ReactiveController, ReactiveElement } from 'lit';
import type { LazyParts } from './lazy-parts.js';

/** A replay link is a page's address, then this, then the replay code. */
export const REPLAY_FRAGMENT = '#farkle-replay=';

let shown: string | undefined;

export class ReplayLink implements ReactiveController {
  readonly #parts: LazyParts;

  constructor(host: ReactiveElement, parts: LazyParts) {
    this.#parts = parts;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this);
    this.handleEvent();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this);
  }

  handleEvent(): void {
    const { hash } = location;
    if (hash === shown) return;
    shown = hash;
    if (!hash.startsWith(REPLAY_FRAGMENT)) return;
    void this.#parts.load('review').then((review) => review?.openCode(hash));
  }
}
