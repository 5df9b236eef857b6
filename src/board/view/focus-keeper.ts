/** Keeps focus on the board when the control that had it goes away. It never takes focus. */

import type { ReactiveElement } from 'lit';

/** Where focus goes, in order of preference. */
const HEIRS = ['dialog .heir', 'dialog .close', '.pad button', '.review', '.roll', '.board'];

/** The controls that the styles hide, and that stay in the tree. */
const HIDDEN = `:is([data-banner='win'], [data-banner='loss'], [data-pad]) .roll,
  [data-pad] .die[aria-pressed='false'], dialog:not([open]) *`;

const kept = new WeakSet<ShadowRoot>();

function passOn(root: ShadowRoot): void {
  const heirs = HEIRS.map((selector) => root.querySelector<HTMLElement>(selector));
  heirs.find(Boolean)?.focus({ preventScroll: true });
}

/** Each lazy part that can remove a control calls this; the first load has no such control. */
export function keepFocus(root: ShadowRoot): void {
  if (kept.has(root)) return;
  kept.add(root);
  let focused: Element | null = null;
  (root.host as ReactiveElement).addController({
    hostUpdate() {
      focused = root.activeElement;
    },
    hostUpdated() {
      // Asking the browser whether the control is hidden would force a layout into every move.
      const isGone = focused && (!focused.isConnected || focused.matches(HIDDEN));
      if (isGone && (!root.activeElement || root.activeElement === focused)) passOn(root);
      focused = null;
    },
  });
}
