/** The keys on which the player's roll and the opponent's total are tapped in. */

import { html, nothing, type TemplateResult } from 'lit';
import { UNIT, WILD } from '../../game/checks.js';
import { faceChance, facesOf } from '../../game/cup.js';
import { byKind, type DiceOfKind } from '../../words/die-names.js';
import type { Translator } from '../../words/translator.js';
import { digitRows, keyRow } from '../ui/keys.js';
import { dieFace } from '../view/dice.js';
import { ownCup, type Followed, type Step } from './following.js';
import type { Situation } from './situation.js';

export interface PadContext {
  followed: Followed;
  situation: Situation;
  words: Translator;
  take(step: Step): void;
}

/** Under advice, more rows need all the room that a phone has. */
const MOST_ROWS_WITH_HEADING = 3;

/** The dice of a kind that have been tapped in. Each is a button that takes it back. */
function slotsView({ followed, words, take }: PadContext, indices: number[]): TemplateResult {
  const slots = indices.map((index) => {
    const face = followed.tapped[index];
    if (!face) return html`<i></i>`;
    const label = words.t('correctDie', { die: words.faces([face]) });
    return html`<button aria-label=${label} @click=${() => take({ erase: index })}>
      ${dieFace(face)}
    </button>`;
  });
  return html`<span class="slots">${slots}</span>`;
}

/** Like dice share a row. A key fills their next place or, when all are full, replaces the last face. */
function kindRow(context: PadContext, { name, letter, indices }: DiceOfKind): TemplateResult {
  const { followed, words, take } = context;
  const die = ownCup(followed)[indices[0]];
  const isAlone = indices.length === 1;
  const free = indices.find((index) => !followed.tapped[index]);
  const next = free ?? indices[indices.length - 1];
  const keys = facesOf(die).map((face) => ({
    face: dieFace(face),
    label: words.t('ofKind', { dice: words.faces([face]), kind: name }),
    isDown: isAlone ? followed.tapped[next] === face : undefined,
    press: faceChance(die, face) > 0 && (() => take({ die: [next, face] })),
  }));
  return html`<div
    class="kind"
    role="group"
    aria-label=${name}
    ?data-alone=${isAlone}
    ?data-done=${free === undefined}
  >
    <p>
      <bdi>${letter && `${letter} · `}${name}</bdi>
      ${isAlone ? nothing : slotsView(context, indices)}
    </p>
    ${keyRow(keys)}
  </div>`;
}

export function dicePad(context: PadContext): TemplateResult {
  const { followed, situation, words } = context;
  const kinds = byKind(ownCup(followed), words, situation.hand);
  return html`<h3 class=${followed.entry && kinds.length > MOST_ROWS_WITH_HEADING ? 'unseen' : ''}>
      ${words.t('tapIn', { count: situation.hand.length })}
    </h3>
    ${kinds.map((kind) => kindRow(context, kind))}`;
}

export function isTotal(points: number): boolean {
  return points > 0 && points % UNIT === 0;
}

export function totalPad({ followed: { typed }, words, take }: PadContext): TemplateResult {
  const { t } = words;
  return html`<h3>${t('askTotal')}</h3>
    ${digitRows(words, (digits) => take({ digits }))}
    <div class="ends">
      <button class="farkle" @click=${() => take({ total: 0 })}>${t('enterFarkle')}</button>
      <button
        class="total"
        aria-disabled=${!isTotal(typed)}
        @click=${() => isTotal(typed) && take({ total: typed })}
      >
        <b>${typed ? t('bankPoints', { points: typed }) : t('bank')}</b>
        <small>${typed % UNIT ? t('inFifties') : ''}</small>
      </button>
    </div>`;
}

/** The step that a digit or W stands for: the face of the next die from the top, or part of the total. */
export function stepForKey(
  { followed, situation, words }: PadContext,
  symbol: string,
): Step | undefined {
  if (situation.due === 'total') return /\d/.test(symbol) ? { digits: symbol } : undefined;
  const cup = ownCup(followed);
  const index = byKind(cup, words, situation.hand)
    .flatMap(({ indices }) => indices)
    .find((die) => !followed.tapped[die]);
  if (index === undefined) return undefined;
  // The digit whose place the wild has taken means the wild too.
  const face = symbol === 'w' ? WILD : facesOf(cup[index])[Number(symbol) - 1];
  return faceChance(cup[index], face) ? { die: [index, face] } : undefined;
}
