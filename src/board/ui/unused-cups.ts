/** Why the cups that a player has chosen are not in the next game, if they are not. */

import { html, nothing, type TemplateResult } from 'lit';
import { NEW_GAME_ENGLISH } from '../../words/english/new-game.js';
import { errorText } from '../../words/error-text.js';
import { addEnglish } from '../../words/translator.js';
import { nextCups } from '../session/next-game.js';
import { settingsOf } from '../session/state.js';
import type { View } from '../view/context.js';

addEnglish(NEW_GAME_ENGLISH);

export function unusedCupsView({ state, words }: View): TemplateResult {
  const { refusal } = nextCups(settingsOf(state));
  const text = refusal && words.t('cupsUnused', { reason: errorText(refusal, words) });
  return html`<p class="error" role="alert">${text ?? nothing}</p>`;
}
