/** Keeps focus on the board when the control that had it goes away. It never takes focus. */

import type { ReactiveElement } from 'lit';

/** Where focus goes, in order of preference. */
const HEIRS = ['dialog .heir', 'dialog .close', '.pad button', '.review', '.roll', '.board'];

const kept = new WeakSet<ShadowRoot>();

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
      const isGone = focused && !focused.getClientRects().length;
      if (isGone && (!root.activeElement || root.activeElement === focused)) {
        const heirs = HEIRS.map((selector) => root.querySelector<HTMLElement>(selector));
        heirs.find(Boolean)?.focus({ preventScroll: true });
      }
      focused = null;
    },
  });
}
