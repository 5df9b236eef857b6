/** How to play and score under some rules. */

import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../game/rules.js';
import { howToPlaySteps } from '../../words/how-to-play.js';
import type { Translator } from '../../words/translator.js';
import { scoringTable } from './rules-tables.js';

export function howToPlay(rules: Rules, seats: number, words: Translator): TemplateResult {
  const { t } = words;
  return html`<h3>${t('howToPlay')}</h3>
    <ol>
      ${howToPlaySteps(rules, seats, words).map((step) => html`<li>${step}</li>`)}
    </ol>
    <h3>${t('scoring')}</h3>
    ${scoringTable(rules, words)}`;
}
