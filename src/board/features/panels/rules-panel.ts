/** How to play under the rules of the game on the board. */

import { html, nothing, type TemplateResult } from 'lit';
import { sameRules } from '../../../game/rules.js';
import { cupsOf, hasWilds } from '../../../game/setup.js';
import { sentences } from '../../../words/translator.js';
import { settingsOf } from '../../session/state.js';
import type { View } from '../../view/context.js';
import { howToPlay } from '../../ui/how-to-play.js';
import { oddsTable } from '../../ui/rules-tables.js';
import { rulesSummary } from '../../../words/rules-words.js';

export function rulesPanel({ state, match, words, send }: View): TemplateResult {
  const { t } = words;
  const { rules, seats } = match.game.setup;
  const next = settingsOf(state).rules;
  const change =
    match.ruling || sameRules(rules, next)
      ? nothing
      : html`<p class="aside">${t('rulesNext', { rules: rulesSummary(next, words) })}</p>`;
  const opener = (name: string, label: string): TemplateResult =>
    html`<button aria-haspopup="dialog" @click=${() => send({ type: 'open', panel: { name } })}>
      ${label}
    </button>`;
  const fairOdds = (): TemplateResult =>
    html`${oddsTable(rules, words)}
      <p>${t('cardInvite')}</p>
      ${opener('card', t('cardTitle'))}`;
  return html`${change} ${howToPlay(rules, seats.length, words)}
    ${hasWilds(seats) ? html`<p>${t('howWild')}</p>` : nothing}
    <p>${t('howBank')}</p>
    <h3>${t(cupsOf(seats) ? 'loadedDice' : 'odds')}</h3>
    ${cupsOf(seats) ? opener('cups', t('oddsOfDice')) : fairOdds()}
    <h3>${t('keys')}</h3>
    <p>${sentences(t('keysHelp'), rules.piggyback && t('keysTakeOver'))}</p>`;
}
