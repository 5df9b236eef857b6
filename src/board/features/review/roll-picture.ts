/** A roll on a patch of felt, with the dice that were kept raised and what was done with them. */

import { html, nothing, type TemplateResult } from 'lit';
import { type Offer, repeat } from '../../../game/hand.js';
import { placesOf } from '../../../game/scoring.js';
import type { Translator } from '../../../words/translator.js';
import { dieFace } from '../../view/dice.js';
import type { Frame } from './study.js';

export interface Picture {
  roll: readonly number[];
  /** The letter of each die that is loaded. */
  letters?: readonly string[];
  move?: Frame['move'];
  /** Its dice are yet to be thrown, so they are blank. */
  offer?: Offer | null;
  /** In place of the move's action. */
  word?: string;
}

/** The text beside it says the same, so assistive technology is spared it. */
export function rollPicture(
  { roll, letters = [], move, offer, word }: Picture,
  { t }: Translator,
): TemplateResult {
  const kept = placesOf(roll, move?.keep ?? [], move?.places);
  const dice = roll.map((face, place) => {
    const isKept = kept.includes(place);
    return html`<i ?data-kept=${isKept} ?data-left=${!!move && !isKept}
      >${dieFace(face, letters[place])}</i
    >`;
  });
  const blanks = repeat(0, (move?.takeOver && offer?.diceLeft) || 0).map(
    (face) => html`<i>${dieFace(face)}</i>`,
  );
  const label = word ?? (move && t(move.takeOver ? 'takeOver' : move.action));
  return html`<div class="picture" aria-hidden="true">
    <div>${dice}${blanks}</div>
    <b data-action=${move?.action ?? nothing} .textContent=${label ?? ''}></b>
  </div>`;
}
