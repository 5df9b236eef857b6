/** A roll on a patch of felt, with the dice that were kept raised and what was done with them. */

import { html, nothing, type TemplateResult } from 'lit';
import { type Offer, repeat } from '../../../game/hand.js';
import type { Translator } from '../../../words/translator.js';
import { dieFace } from '../../view/dice.js';
import type { Frame } from './study.js';

export interface Picture {
  roll: readonly number[];
  move?: Frame['move'];
  /** Its dice are yet to be thrown, so they are blank. */
  offer?: Offer | null;
  /** In place of the move's action. */
  word?: string;
}

/** The text beside it says the same, so assistive technology is spared it. */
export function rollPicture(
  { roll, move, offer, word }: Picture,
  { t }: Translator,
): TemplateResult {
  const toKeep = [...(move?.keep ?? [])];
  const dice = roll.map((face) => {
    const isKept = toKeep.includes(face);
    if (isKept) toKeep.splice(toKeep.indexOf(face), 1);
    return html`<i ?data-kept=${isKept} ?data-left=${!!move && !isKept}>${dieFace(face)}</i>`;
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
