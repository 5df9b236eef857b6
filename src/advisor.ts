/**
 * Defines `<farkle-advisor>`, and exports its class. Safe to import on a server.
 *
 * @packageDocumentation
 */

import { FarkleAdvisor } from './board/advisor/farkle-advisor.js';

declare global {
  interface HTMLElementTagNameMap {
    'farkle-advisor': FarkleAdvisor;
  }
}

// A server may have no registry, and a page may have loaded this, or another version, already.
if (typeof customElements !== 'undefined' && !customElements.get('farkle-advisor')) {
  customElements.define('farkle-advisor', FarkleAdvisor);
}

export { FarkleAdvisor };
