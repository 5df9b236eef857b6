/** Any of the engine's errors, as a sentence for a player. */

import type { FarkleError } from '../game/errors.js';
import { errorText } from './error-text.js';
import type { Phrase, Translator } from './translator.js';

/** The codes that `errorText` words. */
const ABOUT_TEXT = ['invalid-rules', 'invalid-cup', 'invalid-save', 'newer-version', 'load-failed'];

function phraseOf({ code, reason, values = {} }: FarkleError): Phrase {
  switch (reason ?? code) {
    case 'bank-too-small':
      return [values.opening ? 'needToOpen' : 'needToBank', { points: values.least ?? 0 }];
    case 'must-roll':
      return ['mustRoll'];
    case 'past-target':
      return ['pastTarget'];
    case 'nothing-to-take':
      return ['nothingToTake'];
    case 'dice-do-not-score':
      return ['cannotScore'];
    case 'not-in-roll':
      return ['notInRoll'];
    case 'nothing-kept':
      return ['keepFirst'];
    case 'game-over':
      return ['gameOver'];
    default:
      return ['notAllowed'];
  }
}

export function refusalText(error: FarkleError, words: Translator): string {
  if (ABOUT_TEXT.includes(error.code)) return errorText(error, words);
  // Some of these are captions on the board's buttons, and have no full stop.
  const text = words.t(...phraseOf(error));
  return /\P{STerm}$/u.test(text) ? words.t('asSentence', { text }) : text;
}
