/** How to play under the rules of the game on the board. */

import { html, nothing, type TemplateResult } from 'lit';
import { type Rules, sameRules } from '../../../game/rules.js';
import { sentences, type Translator } from '../../../words/translator.js';
import { settingsOf } from '../../session/state.js';
import type { View } from '../../view/context.js';
import { oddsTable, scoringTable } from '../../ui/rules-tables.js';
import { endingText, penaltyText, rulesSummary } from '../../../words/rules-words.js';

export function howToPlay(rules: Rules, seats: number, words: Translator): TemplateResult {
  const { t } = words;
  const { instantWin = 'none' } = rules;
  const steps = [
    t('howRoll', { count: rules.dice }),
    t('howChoose'),
    t('howFarkle'),
    rules.toxicTwos && t('howToxic'),
    t('howHot'),
    rules.forcedHotDice && t('howForced'),
    rules.extendSets && t('howExtend'),
    rules.opening > rules.minBank && t('howOpening', { points: rules.opening }),
    rules.minBank > 0 && t('howMinBank', { points: rules.minBank }),
    rules.piggyback &&
      seats > 1 &&
      sentences(t('howPiggyback'), rules.opening && t('howPiggybackOpened')),
    rules.farklePenalty > 0 &&
      sentences(penaltyText(rules, words), rules.floorAtZero && t('howFloor')),
    endingText(rules, seats, words),
    instantWin !== 'none' &&
      t(instantWin === 'any' ? 'howInstantAny' : 'howInstantOnes', { count: rules.dice }),
  ];
  return html`<h3>${t('howToPlay')}</h3>
    <ol>
      ${steps.filter(Boolean).map((step) => html`<li>${step}</li>`)}
    </ol>
    <h3>${t('scoring')}</h3>
    ${scoringTable(rules, words)}`;
}

export function rulesPanel({ state, match, words }: View): TemplateResult {
  const { t } = words;
  const { rules, seats } = match.game.setup;
  const next = settingsOf(state).rules;
  const change =
    match.ruling || sameRules(rules, next)
      ? nothing
      : html`<p class="aside">${t('rulesNext', { rules: rulesSummary(next, words) })}</p>`;
  return html`${change} ${howToPlay(rules, seats.length, words)}
    <p>${t('howBank')}</p>
    <h3>${t('odds')}</h3>
    ${oddsTable(rules, words)}
    <h3>${t('keys')}</h3>
    <p>${sentences(t('keysHelp'), rules.piggyback && t('keysTakeOver'))}</p>`;
}
