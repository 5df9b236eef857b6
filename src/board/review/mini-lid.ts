/** A small lid to look at, with the dice as they lay. */

import { html, type TemplateResult } from 'lit';
import type { GameState } from '../../game/game.js';
import { placesOf } from '../control/selection.js';
import type { Translator } from '../i18n/translator.js';
import { diceView } from '../view/dice.js';
import { sceneOf } from '../view/scene.js';

/** The text beside it says the same, so assistive technology is spared it. */
export function miniLid(
  state: GameState,
  keep: readonly number[],
  words: Translator,
): TemplateResult {
  const scene = { ...sceneOf(state, placesOf(state.roll ?? [], keep)), far: false };
  return html`<div class="mini" inert aria-hidden="true">
    <div class="stage">
      <div class="circle"></div>
      ${diceView(scene, { scoring: [] }, words)}
    </div>
  </div>`;
}
