/** Keeps focus on a control that is of use, and on Roll when a roll is due. It never takes focus. */

import type { ReactiveController, ReactiveElement } from 'lit';

/** Where focus goes, in order of preference. */
const HEIRS = ['dialog .heir', 'dialog .close', '.heir', '.review', '.roll', '.board'];

/** Controls that stay in the tree when they are hidden, or of no more use. */
const SPENT = `.die[aria-disabled='true'], [data-pad] .die[aria-pressed='false'],
  dialog:not([open]) *`;

/** Where focus may be left when a turn begins: on the last turn's buttons, or nowhere in particular. */
const LEFT_BEHIND = `.board, .bank, :is(.undo, .hint)[aria-disabled='true']`;

export class FocusController implements ReactiveController {
  #focused?: Element | null;
  #hasGameStarted = false;
  readonly #host: ReactiveElement;
  readonly #isRollDue: () => boolean;

  constructor(host: ReactiveElement, isRollDue: () => boolean) {
    this.#host = host;
    this.#isRollDue = isRollDue;
    host.addController(this);
  }

  /** A dialog gives the focus back to New game, which is of no more use once it has started one. */
  gameStarted(): void {
    this.#hasGameStarted = true;
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot as ShadowRoot;
    const isStartDone = this.#hasGameStarted && !!root.activeElement?.matches('.new-game');
    const focused = isStartDone ? root.activeElement : this.#focused;
    this.#focused = null;
    this.#hasGameStarted = false;
    if (!focused || (root.activeElement && root.activeElement !== focused)) return;
    // Asking the browser whether the control is hidden would force a layout into every move.
    const isGone = !focused.isConnected || focused.matches(SPENT);
    const isIdle = this.#isRollDue() && focused.matches(LEFT_BEHIND);
    if (!isGone && !isIdle && !isStartDone) return;
    const heirs = HEIRS.map((heir) => root.querySelector<HTMLElement>(heir));
    heirs.find(Boolean)?.focus({ preventScroll: true });
  }
}
