/** A button that opens a feature's panel: among the tools, or as a way to play under New game. */

import { html, nothing, type TemplateResult } from 'lit';
import type { MessageKey } from '../../words/translator.js';
import type { View } from '../view/context.js';
import { pathIcon } from '../view/icons.js';

interface Looks {
  /** Its part, and by default its caption. */
  name: MessageKey;
  caption?: MessageKey;
  /** In place of the caption, for assistive technology. */
  label?: MessageKey;
  /** A path in a square of 24. */
  icon: string;
  /** The name of its panel. */
  opens: string;
}

export function featureButton({ words: { t }, send }: View, looks: Looks): TemplateResult {
  const { name, caption = name, label, icon, opens } = looks;
  return html`<button
    part="button ${name}"
    aria-label=${label ? t(label) : nothing}
    aria-haspopup="dialog"
    @click=${() => send({ type: 'open', panel: { name: opens } })}
  >
    ${pathIcon(icon)}<b>${t(caption)}</b>
  </button>`;
}
