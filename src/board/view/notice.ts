/** A note pinned to the lid. It lies over the game, so that the board keeps its height. */

import { html, type TemplateResult } from 'lit';
import type { Translator } from '../i18n/translator.js';

export function noticeView(text: string, dismiss: () => void, words: Translator): TemplateResult {
  return html`<p class="notice" part="notice">
    ${text} <button aria-label=${words.t('dismiss')} @click=${dismiss}>×</button>
  </p>`;
}
