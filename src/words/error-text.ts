/** The engine's refusals, and the names of rules, in a player's words. */

import type { FarkleError } from '../game/errors.js';
import { OPTION_NAMES, type OptionName } from '../game/rule-options.js';
import { PRESET_NAMES, type PresetName } from '../game/rules.js';
import { SHARED_ENGLISH } from './english/shared.js';
import { addEnglish, type MessageKey, type Translator } from './translator.js';

/** The options whose own names are taken by other messages. */
const OPTION_KEYS = {
  dice: 'optionDice',
  target: 'optionTarget',
  lastTurn: 'optionLastTurn',
} as const;

addEnglish(SHARED_ENGLISH);

export function optionName(option: OptionName, { t }: Translator): string {
  const isRenamed = (name: string): name is keyof typeof OPTION_KEYS => name in OPTION_KEYS;
  return t(isRenamed(option) ? OPTION_KEYS[option] : option);
}

export function presetName(preset: PresetName, { t }: Translator): string {
  return t(`preset${preset[0].toUpperCase()}${preset.slice(1)}` as MessageKey);
}

/** The words for an option or a preset that an error names. Anything else stays as it was typed. */
function labelOf(name: string, words: Translator): string {
  const option = OPTION_NAMES.find((known) => known === name.split('[')[0]);
  const preset = PRESET_NAMES.find((known) => known === name);
  return option ? optionName(option, words) : preset ? presetName(preset, words) : name;
}

function cupErrorText({ reason, values = {} }: FarkleError, words: Translator): string {
  const { t } = words;
  const { name = '', most = 0 } = values;
  switch (reason) {
    case 'cups-clash':
      return t('rulesClash', { option: t('loadedDice'), other: labelOf(name, words) });
    case 'not-a-list':
      return name.endsWith('weights') ? t('badDice') : t('cupSize', { count: most });
    case 'unknown-die':
      return t('unknownDie', { name });
    case 'too-many-cups':
      return t('tooManyCups');
    case 'nothing-scores':
    case 'endless-turn':
    case 'cannot-finish':
      return t('cupNeverEnds');
    default:
      return t('badDice');
  }
}

/** Why some rules, a cup or a replay were refused. It is a sentence, and never the English `message`. */
export function errorText(error: FarkleError, words: Translator): string {
  const { code, reason, values = {} } = error;
  const { t } = words;
  const {
    name = '',
    nearest,
    least = 0,
    most = 0,
    points = 0,
    line = 0,
    option,
    other = '',
    step,
  } = values;
  if (code === 'newer-version') return t('codeNewer');
  if (reason === 'too-long') {
    return t(values.unit === 'actions' ? 'tooManyMoves' : 'textTooLong', { most });
  }
  if (code === 'invalid-cup') return cupErrorText(error, words);
  if (code === 'invalid-save') {
    if (reason === 'not-a-replay') return t('notAReplay');
    return t(reason === 'cut-off' ? 'codeCutOff' : 'codeAltered');
  }
  const label = { option: labelOf(option ?? name, words) };
  switch (reason) {
    case 'out-of-range':
      return t(step === 1 ? 'badRuleCount' : 'badRulePoints', { ...label, least, most });
    case 'not-a-choice':
      return t('badRuleChoice', label);
    case 'unknown-option':
    case 'unknown-preset':
      return nearest
        ? t('unknownRuleLike', { name, nearest: labelOf(nearest, words) })
        : t('unknownRule', { name });
    case 'given-twice':
      return t('ruleTwice', label);
    case 'rules-syntax':
      return t('rulesSyntax', { line });
    case 'unreachable-bank':
      return t('bankUnreachable', { ...label, points });
    case 'options-clash':
      return t('rulesClash', { ...label, other: labelOf(other, words) });
    case 'option-needs':
      return t('ruleNeeds', { ...label, other: labelOf(other, words) });
    case 'nothing-scores':
      return t('nothingScores');
    case 'endless-turn':
      return t('endlessTurn');
    case 'cannot-finish':
      return t('cannotFinish');
    case 'not-a-list':
      return t('badRuleList', { ...label, count: most });
    case 'scores-fall':
      return t('scoresFall');
    default:
      return t(code === 'load-failed' ? 'partFailed' : 'rulesUnreadable');
  }
}
