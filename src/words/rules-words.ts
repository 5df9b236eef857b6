/** A set of rules in a line: the nearest preset, and what differs from it. */

import { LOADED_LABEL, nearestPreset } from '../game/describe-rules.js';
import { OPTION_NAMES, type OptionName } from '../game/rule-options.js';
import { penaltyFarkle, PRESET_NAMES, type Rules } from '../game/rules.js';
import { optionName, presetName } from './error-text.js';
import { type MessageKey, sentences, type Translator } from './translator.js';

const SEPARATOR = ' · ';

/** What each word of a `choice` option is called. `list` is the choice of points of one's own. */
export const CHOICE_WORDS: Partial<Record<OptionName, Record<string, MessageKey>>> = {
  ofAKind: { list: 'kindFixed', double: 'kindDouble', add: 'kindAdd', none: 'kindNone' },
  instantWin: { none: 'instantNone', ones: 'instantOnes', any: 'instantAny' },
};

/** How a game for so many seats ends. */
export function endingText(rules: Rules, seats: number, { t }: Translator): string {
  const { rounds: count, target: points } = rules;
  if (count && seats === 1) return t('howRoundsAlone', { count });
  if (count) return sentences(t('howRounds', { count }), t('tieInRounds'));
  if (rules.exactTarget) return t('howExact', { points });
  if (seats === 1) return t('howAlone', { points });
  return t(rules.equalTurns ? 'howEqual' : rules.lastTurn ? 'howLastTurn' : 'howFirst', { points });
}

/** What farkles cost. Without a penalty, nothing is said. */
export function penaltyText(rules: Rules, { t }: Translator): string {
  const keys = ['howPenaltyEach', 'howPenaltySecond', 'howPenalty'] as const;
  const points = rules.farklePenalty;
  return points ? t(keys[penaltyFarkle(rules) - 1], { points }) : '';
}

function valueText(option: OptionName, value: unknown, words: Translator): string | undefined {
  if (value === true) return words.t('yes');
  if (value === false || value === 0) return words.t('no');
  if (typeof value === 'number') return words.number(value);
  if (Array.isArray(value)) return value.map((points: number) => words.number(points)).join(' / ');
  if (typeof value === 'object' && value) {
    return Object.entries(value)
      .map(([face, list]) =>
        words.t('facePoints', { face: Number(face), points: valueText(option, list, words) ?? '' }),
      )
      .join('; ');
  }
  const key = Object.entries(CHOICE_WORDS[option] ?? {}).find(([word]) => word === value)?.[1];
  return key && words.t(key);
}

function changeText(name: string, value: unknown, words: Translator): string {
  const option = OPTION_NAMES.find((known) => known === name);
  if (!option) return words.t('houseRules');
  const text = valueText(option, value, words);
  const label = optionName(option, words);
  return text ? words.t('ruleIs', { option: label, value: text }) : label;
}

/** Such as `Target: 5,000 · Three pairs: no`. */
export function changesText(changes: Partial<Rules>, words: Translator): string {
  return Object.entries(changes)
    .map(([name, value]) => changeText(name, value, words))
    .join(SEPARATOR);
}

export function rulesSummary(rules: Rules, words: Translator): string {
  const { preset, changes } = nearestPreset(rules);
  return [presetName(preset, words), changesText(changes, words)].filter(Boolean).join(SEPARATOR);
}

/** The reverse of how `rulesLabel` writes a value. */
function labelledValue(text = ''): unknown {
  if (/^(true|false)$/.test(text)) return text === 'true';
  if (/^\d+$/.test(text)) return Number(text);
  const faces = [...text.matchAll(/([1-6]):(\d+(?:\/\d+){5})/g)];
  if (faces.length)
    return Object.fromEntries(faces.map(([, face, list]) => [face, labelledValue(list)]));
  return /^\d+(\/\d+)+$/.test(text) ? text.split('/').map(Number) : text;
}

/** The summary of rules that a record knows only by their label. A host's own label stays as it is. */
export function labelSummary(label: string, words: Translator): string {
  const [first, ...changes] = label.split(', ');
  const preset = PRESET_NAMES.find((name) => name === first);
  if (!preset) return label;
  const texts = changes.map((change) => {
    if (change === LOADED_LABEL) return words.t('loadedDice');
    const [name, value] = change.split(' ');
    return changeText(name, labelledValue(value), words);
  });
  return [presetName(preset, words), ...new Set(texts)].join(SEPARATOR);
}
