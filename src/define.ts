/** Registers `<farkle-board>`. This is all that the script-tag bundle holds. */

import { FarkleBoard } from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'farkle-board': FarkleBoard;
  }
}

// A server may have no registry, and a page may have loaded this, or another version, already.
if (typeof customElements !== 'undefined' && !customElements.get('farkle-board')) {
  customElements.define('farkle-board', FarkleBoard);
}

export * from './element.js';
