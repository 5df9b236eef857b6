/** Keeps the board's dialog modal for as long as its panel is open and can be seen. */

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Session } from '../session/session.js';
import type { Panel } from '../session/state.js';

export class ModalController implements ReactiveController {
  #shown?: { dialog: HTMLDialogElement; panel?: Panel; watch: IntersectionObserver };
  readonly #host: ReactiveElement;
  readonly #session: Session;

  constructor(host: ReactiveElement, session: Session) {
    this.#host = host;
    this.#session = session;
    host.addController(this);
  }

  /** Moving the board leaves its dialog open, but no longer modal. */
  hostConnected(): void {
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  hostDisconnected(): void {
    this.#release();
  }

  /** Closed before it is removed, a dialog returns focus to the button that opened it. */
  hostUpdate(): void {
    if (this.#shown?.panel !== this.#session.state.panel) this.#release()?.close();
  }

  hostUpdated(): void {
    const dialog = this.#host.renderRoot.querySelector('dialog');
    if (!dialog?.isConnected || dialog === this.#shown?.dialog) return;
    this.#release();
    const close = (): void => {
      if (this.#shown?.dialog === dialog) this.#session.send({ type: 'close' });
    };
    // A modal dialog in a hidden board would leave the page dead, with nothing on it to close.
    const { ownerDocument } = dialog;
    const watch = new (ownerDocument.defaultView ?? window).IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting || close(),
      { root: ownerDocument },
    );
    this.#shown = { dialog, panel: this.#session.state.panel, watch };
    dialog.onclose = close;
    dialog.open = false;
    dialog.showModal();
    watch.observe(dialog);
  }

  #release(): HTMLDialogElement | undefined {
    const shown = this.#shown;
    this.#shown = undefined;
    shown?.watch.disconnect();
    return shown?.dialog;
  }
}
