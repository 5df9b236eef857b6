/** What the board tells the player beside the course of the game. */

import type { MessageKey } from '../i18n/translator.js';

/** The live region holds this many lines, so that a quick run of them is read in full. */
const LINES_KEPT = 8;

export class Messenger {
  /** Why the control just pressed is unavailable. It leads the status line until a change. */
  reason = '';
  #notices: MessageKey[] = [];
  readonly #dismissed = new Set<MessageKey>();
  readonly #root: () => ParentNode | undefined;
  readonly #redraw: () => void;

  constructor(root: () => ParentNode | undefined, redraw: () => void) {
    this.#root = root;
    this.#redraw = redraw;
  }

  /** Adds a line to the live region. */
  announce(text: string): void {
    const region = this.#root()?.querySelector('.live');
    if (!region || !text) return;
    region.append(Object.assign(document.createElement('p'), { textContent: text }));
    if (region.children.length > LINES_KEPT) region.firstElementChild?.remove();
  }

  explain(reason: string): void {
    this.reason = reason;
    this.announce(reason);
    this.#redraw();
  }

  /** Pins a note to the lid, until it is dismissed or withdrawn. */
  notify(notice: MessageKey): void {
    this.#dismissed.delete(notice);
    this.#notices = [notice, ...this.#notices.filter((other) => other !== notice)];
    this.#redraw();
  }

  dismiss(notice: MessageKey): void {
    this.#dismissed.add(notice);
    this.#redraw();
  }

  /** The latest note, or else `standing`: a state of affairs that is told until dismissed once. */
  notice(standing?: MessageKey): MessageKey | undefined {
    return [...this.#notices, standing].find((notice) => notice && !this.#dismissed.has(notice));
  }
}
