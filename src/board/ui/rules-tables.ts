/** The scoring table and the odds of some rules, as the engine works them out. */

import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { farkleOdds } from '../../game/roll-facts.js';
import type { Rules } from '../../game/rules.js';
import { turnStats } from '../../solver/solo/turn-stats.js';
import { rulesSummary } from '../../words/rules-words.js';
import { scoringRows } from '../../words/scoring-rows.js';
import type { Translator } from '../../words/translator.js';
import { smallDice, table } from './tables.js';

export function scoringTable(rules: Rules, words: Translator): TemplateResult {
  const { t } = words;
  const rows = scoringRows(rules, words).map(([name, dice, worth]) => [
    html`<span class="combination"><span>${name}</span> ${smallDice(dice)}</span>`,
    worth,
  ]);
  return html`${table(t('scoring'), [t('combination'), t('points')], rows)}
    <p>${t(rules.extendSets ? 'howSplitOpen' : 'howSplit')}</p>`;
}

export function oddsTable(rules: Rules, words: Translator): TemplateResult {
  const { t } = words;
  const { points, farkleRate, bankAt } = turnStats(rules);
  // From the opening on, a first turn goes as any other does, so its number is the larger of the two.
  const floors = rules.opening > rules.minBank ? [rules.opening, 0] : [0];
  const headers = floors.map((floor) => t(floor ? 'firstBank' : 'bankFrom'));
  const rows = bankAt.map((total, index) => [
    words.number(index + 1),
    words.chance(farkleOdds(index + 1, rules)),
    ...floors.map((floor) => (total === null ? t('never') : words.number(Math.max(total, floor)))),
  ]);
  return html`<p>${t('howBankFrom')}</p>
    ${table(t('odds'), [t('diceToRoll'), t('farkleOdds'), ...headers], rows.reverse())}
    <p>${t('pointsATurn', { points: Math.round(points), rate: words.chance(farkleRate) })}</p>`;
}

export function rulesFold(rules: Rules, words: Translator): TemplateResult {
  const { t } = words;
  return html`<details>
    <summary>${t('ruleIs', { option: t('rules'), value: rulesSummary(rules, words) })}</summary>
    ${guard([rules, words], () => scoringTable(rules, words))}
  </details>`;
}
