/** One player's dice, each picked from the catalogue. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { DICE, type Edition, EDITIONS, type NamedDie } from '../../catalogue/kingdom-come.js';
import { checkDie, type Die, dieKey, FAIR_DIE, filledUp, isFair } from '../../game/cup.js';
import { dieName, lettersOf } from '../../words/die-names.js';
import type { Translator } from '../../words/translator.js';
import { oddsView } from './die-odds.js';
import { valueOf } from './fields.js';

export interface Editing {
  /** Fair dice fill them up. */
  dice: readonly Die[];
  /** How many dice the rules have. */
  size: number;
  /** The game whose dice are offered. By default, both. */
  edition?: Edition;
  change(dice: Die[]): void;
}

/** The named dice that are not fair. */
export function loadedDiceOf(edition: string): NamedDie[] {
  return DICE.filter((die) => die.game === edition && !isFair(die));
}

function isSameDie(one: Die, two: Die): boolean {
  return dieKey(one) === dieKey(two) && (one.name === two.name || isFair(one));
}

export function cupEditor(
  { dice, size, edition, change }: Editing,
  words: Translator,
): TemplateResult {
  const { t } = words;
  const cup = filledUp(dice, size);
  const letters = lettersOf(cup);
  const groups = Object.entries(EDITIONS)
    .filter(([game]) => !edition || game === edition)
    .map(([game, title]) => ({ title, dice: loadedDiceOf(game) }));
  const named: Die[] = groups.flatMap((group) => group.dice);
  const set = (list: Die[]): void =>
    change(
      list
        .slice(0, list.findLastIndex((die) => !isFair(die)) + 1)
        .map((die) => checkDie('die', die)),
    );

  const rows = cup.map((die, index) => {
    // A host's own die stays on offer for as long as it is in this place.
    const isOwn = ![FAIR_DIE, ...named].some((other) => isSameDie(other, die));
    const offered = [FAIR_DIE, ...(isOwn ? [die] : []), ...named];
    const chosen = offered.find((other) => isSameDie(other, die));
    const option = (one: Die, label = one.name): TemplateResult =>
      html`<option value=${offered.indexOf(one)} .selected=${live(one === chosen)}>
        ${label}
      </option>`;
    const pick = (event: Event): void => set(cup.with(index, offered[Number(valueOf(event))]));
    const isFirstOfKind = letters[index] && letters.indexOf(letters[index]) === index;
    return html`<li>
      <select aria-label=${t('dieNumber', { number: index + 1 })} @change=${pick}>
        ${option(FAIR_DIE, t('fairDie'))}
        ${isOwn ? option(die, dieName(cup, index, words)) : nothing}
        ${groups.map((group) => html`<optgroup label=${group.title}>${group.dice.map((one) => option(one))}</optgroup>`)}
      </select>
      ${isFirstOfKind ? oddsView(die, words, letters[index]) : nothing}
    </li>`;
  });
  return html`<ol class="cup">
      ${rows}
    </ol>
    <p class="cup-buttons">
      <button @click=${() => set(Array<Die>(size).fill(cup[0]))}>${t('allAlike')}</button>
      <button @click=${() => set([])}>${t('allFair')}</button>
    </p>`;
}
