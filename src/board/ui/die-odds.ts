/** What a cup holds, and how often each face of its dice comes up. */

import { html, type TemplateResult } from 'lit';
import { type Cup, type Die, faceChance, facesOf } from '../../game/cup.js';
import { dieName } from '../../words/die-names.js';
import { CUPS_ENGLISH } from '../../words/english/cups.js';
import { isRightToLeft } from '../../words/narration.js';
import { addEnglish, type Translator } from '../../words/translator.js';
import { dieFace } from '../view/dice.js';

addEnglish(CUPS_ENGLISH);

/** `letter` is the die's in its cup. */
export function oddsView(die: Die, words: Translator, letter = ''): TemplateResult {
  const columns = facesOf(die).map((face) => {
    const chance = faceChance(die, face);
    const value = words.chance(chance, 0);
    const label = words.t('ruleIs', { option: words.faces([face]), value });
    return html`<span
      role="img"
      aria-label=${label}
      ?data-never=${!chance}
      .style=${`--chance:${chance}`}
      >${dieFace(face, letter)}<small>${value}</small></span
    >`;
  });
  return html`<div class="die-odds" dir="ltr">${columns}</div>`;
}

export function timesText(name: string, count: number, words: Translator): string {
  return count > 1 ? `${name}\u00a0×${words.number(count)}` : name;
}

/** The dice of a cup by name, each name once: `Odd die ×2, Fair die ×4`. */
export function cupText(cup: Cup, words: Translator): string {
  const names = cup.map((_die, index) => dieName(cup, index, words));
  const countOf = (name: string): number => names.filter((other) => other === name).length;
  const items = [...new Set(names)].map((name) => timesText(name, countOf(name), words));
  // The names are English, and each has to keep its own direction.
  return isRightToLeft(words)
    ? words.list(items.map((item) => `\u2068${item}\u2069`))
    : items.join(', ');
}
