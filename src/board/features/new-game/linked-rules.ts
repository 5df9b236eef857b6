/** The dialog that a link to rules opens. Nothing changes until the player accepts. */

import { html, nothing } from 'lit';
import { FarkleError } from '../../../game/errors.js';
import { errorText } from '../../../words/error-text.js';
import { isUnderWay } from '../../session/match.js';
import { settingsOf } from '../../session/state.js';
import type { View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import { pageDialog } from '../../ui/page.js';
import { rulesSummary } from '../../../words/rules-words.js';
import { howToPlay } from '../../ui/how-to-play.js';
import type { RulesEditor } from '../../ui/rules-editor/editor.js';
import type { RuleSet } from '../../persistence/rule-set.js';

export function linkedRulesView(
  view: View,
  offer: RuleSet | FarkleError,
  editor: RulesEditor,
): unknown {
  const { state, match, words, send } = view;
  const { t } = words;
  const title = t('houseRules');
  if (offer instanceof FarkleError) {
    const reason = errorText(offer, words);
    const body = html`<p class="page" role="alert">${t('rulesRefused', { reason })}</p>`;
    return dialogView(view, { title, body, small: true });
  }
  const { name, rules } = offer;
  const { players } = settingsOf(state);
  const accept = (): void => {
    editor.adopt(offer);
    send({ type: 'close' });
  };
  const answer = state.options?.locked.includes('rules')
    ? html`<p class="aside">${t('offerLocked')}</p>`
    : html`<p><button class="primary" @click=${accept}>${t('offerAccept')}</button></p>
        ${isUnderWay(match.game) ? html`<p class="aside">${t('offerLater')}</p>` : nothing}`;
  const body = html`${name ? html`<h3><bdi>${name}</bdi></h3>` : nothing}
    <p>${rulesSummary(rules, words)}</p>
    ${answer} ${howToPlay(rules, players.length, words)}`;
  return pageDialog(view, title, body);
}
