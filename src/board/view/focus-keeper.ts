/** Keeps focus on the board when the control that had it goes away. It never takes focus. */

import type { ReactiveController, ReactiveElement } from 'lit';

/** Where focus goes, in order of preference. */
const HEIRS = ['dialog :is(.heir, .close)', '.pad button', '.review', '.roll', '.board'];

export class FocusKeeper implements ReactiveController {
  #focused?: Element | null;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    const focused = this.#focused;
    this.#focused = null;
    if (!root || !focused || focused.getClientRects().length) return;
    if (root.activeElement && root.activeElement !== focused) return;
    const heirs = HEIRS.map((selector) => root.querySelector<HTMLElement>(selector));
    heirs.find(Boolean)?.focus({ preventScroll: true });
  }
}
