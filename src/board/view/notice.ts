/** A note that is pinned over the status line, where it hides no score and no die and moves nothing. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../words/translator.js';
import { choicesOf } from '../session/choices.js';
import { noticeOf } from '../session/state.js';
import type { View } from './context.js';

/** What a player can do about a notice. */
export type NoticeAction = [label: string, press: () => void];

export function noticeView(
  text: string,
  dismiss: () => void,
  words: Translator,
  action?: NoticeAction,
): TemplateResult {
  return html`<p class="notice" part="notice">
    <span>${text}</span>
    ${action ? html`<button class="action" @click=${action[1]}>${action[0]}</button>` : nothing}
    <button part="dismiss" aria-label=${words.t('dismiss')} @click=${dismiss}>×</button>
  </p>`;
}

/** The board's own notice comes before a feature's. Either gives way to the answer to a press. */
export function noticesView({ state, match, words, send, extras }: View): TemplateResult {
  const notice = noticeOf(state);
  const shown = notice
    ? noticeView(words.t(notice), () => send({ type: 'dismiss', notice }), words)
    : extras('notice').at(0);
  const givesWay = !!(state.objection ?? choicesOf(match).hinted);
  return html`<div role="alert" class="notices" ?data-gives-way=${givesWay}>${shown}</div>`;
}
