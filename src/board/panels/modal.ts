/** The board's modal dialog. The game waits while one is open. */

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { PANELS_ENGLISH } from '../i18n/english-panels.js';
import { PLAY_ENGLISH } from '../i18n/english-play.js';
import { addEnglish } from '../i18n/translator.js';
import type { BoardContext } from '../view/context.js';
import { keepFocus } from '../view/focus-keeper.js';

export interface ModalContent {
  title: string;
  /** In place of the title as a heading. */
  header?: unknown;
  body: unknown;
  /** A question, rather than a page to read. */
  small?: boolean;
}

export class Modal {
  isOpen = false;
  #dialog?: HTMLDialogElement;
  readonly #board: BoardContext;
  readonly #closed?: () => void;

  constructor(board: BoardContext, closed?: () => void) {
    addEnglish({ ...PLAY_ENGLISH, ...PANELS_ENGLISH });
    this.#board = board;
    this.#closed = closed;
    keepFocus(board.root());
  }

  open(): void {
    this.isOpen = true;
    this.#board.controller.paused = true;
    this.#board.redraw();
  }

  /** The browser returns focus to the button that opened the dialog. */
  readonly close = (): void => {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#dialog?.close();
    this.#closed?.();
    this.#board.controller.paused = false;
    this.#board.redraw();
  };

  render(content: () => ModalContent): TemplateResult | typeof nothing {
    if (!this.isOpen) return nothing;
    const { title, header, body, small } = content();
    return html`<dialog
      part="panel"
      aria-label=${title}
      ?data-small=${small}
      ${ref(this.#show)}
      @close=${this.close}
    >
      <header>
        ${header ?? html`<h2>${title}</h2>`}
        <button class="close" aria-label=${this.#board.words().t('close')} @click=${this.close}>
          ×
        </button>
      </header>
      ${body}
    </dialog>`;
  }

  /** A dialog can only be shown once it is in the document, which is after this render. */
  readonly #show = (dialog?: Element): void => {
    this.#dialog = dialog as HTMLDialogElement | undefined;
    queueMicrotask(() => {
      if (!this.isOpen || !this.#dialog?.isConnected || this.#dialog.matches(':modal')) return;
      // Moving the board leaves its dialog open, but no longer modal.
      this.#dialog.open = false;
      this.#dialog.showModal();
    });
  };
}
