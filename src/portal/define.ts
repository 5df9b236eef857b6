/** Registers the portal's elements. */

import { GameBackupElement } from './backup-element.js';
import { GameRecordElement } from './record-element.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-backup': GameBackupElement;
    'game-record': GameRecordElement;
  }
}

/** Defines `<game-record>` and `<game-backup>`, unless another copy of the portal has. */
export function definePortalElements(): void {
  if (typeof customElements === 'undefined') return;
  if (!customElements.get('game-record')) customElements.define('game-record', GameRecordElement);
  if (!customElements.get('game-backup')) customElements.define('game-backup', GameBackupElement);
}
