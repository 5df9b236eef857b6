/** A feature's button among the tools. */

import { css, html, nothing, type TemplateResult } from 'lit';
import type { MessageKey } from '../../words/translator.js';
import type { View } from '../view/context.js';

export const featureButtonStyles = css`
  @container board (max-width: 20em) {
    .tray .tools button {
      font-size: 0.6em;
      letter-spacing: -0.04em;
    }
  }

  /* Seven tools are too many for a phone. The rules are a tab of Settings as well. */
  @container board (max-width: 30em) or (max-height: 27em) {
    [part~='friends'] ~ [part~='practice'] ~ .rules {
      display: none;
    }
  }
`;

interface Looks {
  /** Its part, and its caption. */
  name: MessageKey;
  /** In place of the caption, for assistive technology. */
  label?: MessageKey;
  /** A path in a square of 24. */
  icon: string;
  /** The name of its panel. */
  opens: string;
}

export function featureButton({ words: { t }, send }: View, looks: Looks): TemplateResult {
  const { name, label, icon, opens } = looks;
  return html`<button
    part="button ${name}"
    aria-label=${label ? t(label) : nothing}
    aria-haspopup="dialog"
    @click=${() => send({ type: 'open', panel: { name: opens } })}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
    <b>${t(name)}</b>
  </button>`;
}
