/** How to play under some rules, step by step. */

import type { Rules } from '../game/rules.js';
import { HOW_TO_PLAY_ENGLISH } from './english/how-to-play.js';
import { endingText, penaltyText } from './rules-words.js';
import { addEnglish, sentences, type Translator } from './translator.js';

addEnglish(HOW_TO_PLAY_ENGLISH);

export function howToPlaySteps(rules: Rules, seats: number, words: Translator): string[] {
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
  return steps.filter((step) => typeof step === 'string');
}
