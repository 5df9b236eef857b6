/** How to play and score under some rules. */

import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../game/rules.js';
import { HOW_TO_PLAY_ENGLISH } from '../../words/english/how-to-play.js';
import { endingText, penaltyText } from '../../words/rules-words.js';
import { addEnglish, sentences, type Translator } from '../../words/translator.js';
import { scoringTable } from './rules-tables.js';

addEnglish(HOW_TO_PLAY_ENGLISH);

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
