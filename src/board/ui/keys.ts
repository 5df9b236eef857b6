/** Rows of keys, for tapping in dice and points. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../words/translator.js';

export interface Key {
  face: unknown;
  /** Its accessible name, if that is not its face. */
  label?: string;
  /** For a key that stays down. */
  isDown?: boolean;
  /** Without it, the key is unavailable. */
  press?: (() => void) | false;
}

/** With `00` and `50`, any turn below 10,000 is three keys and Bank. */
const DIGIT_ROWS = [
  ['1', '2', '3', '4', '5', '00'],
  ['6', '7', '8', '9', '0', '50'],
];

export function keyRow(keys: Key[]): TemplateResult {
  const buttons = keys.map(
    ({ face, label, isDown, press }) =>
      html`<button
        part="key"
        aria-pressed=${isDown ?? nothing}
        aria-disabled=${!press}
        @click=${() => press && press()}
      >
        ${
          label
            ? html`<div class="unseen">${label}</div>
                <div class="sign" aria-hidden="true">${face}</div>`
            : face
        }
      </button>`,
  );
  return html`<div class="keys" dir="ltr">${buttons}</div>`;
}

export function digitRows(words: Translator, type: (digits: string) => void): TemplateResult[] {
  const key = (digits: string): Key => ({ face: words.digits(digits), press: () => type(digits) });
  return DIGIT_ROWS.map((row) => keyRow(row.map(key)));
}
