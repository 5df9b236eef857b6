/** The page on which a player ticks the dice that they own. */

import { html, nothing, type TemplateResult } from 'lit';
import { type Edition, EDITIONS, type NamedDie } from '../../catalogue/kingdom-come.js';
import { loadedDiceOf } from '../ui/cup-editor.js';
import { oddsView } from '../ui/die-odds.js';
import { checkbox, type Choice, radios } from '../ui/fields.js';
import type { PreparationContext } from './preparing.js';
import { CUP_SIZE } from './saved-advisor.js';

function dieRow({ preparation, words, change }: PreparationContext, die: NamedDie): TemplateResult {
  const { edition, owned } = preparation;
  const { name } = die;
  const count = owned[edition][name] ?? 0;
  // Other dice have another best cup.
  const own = (many: number): void =>
    change({ owned: { ...owned, [edition]: { ...owned[edition], [name]: many } }, cup: undefined });
  const stepper = (key: 'oneFewer' | 'oneMore', sign: string, to: number): TemplateResult => {
    const isPossible = to >= 1 && to <= CUP_SIZE;
    return html`<button
      aria-label=${words.t(key, { name })}
      aria-disabled=${!isPossible}
      @click=${() => isPossible && own(to)}
    >
      ${sign}
    </button>`;
  };
  const counter = html`<span class="counter">
    ${stepper('oneFewer', '−', count - 1)}<output>${words.number(count)}</output>${stepper('oneMore', '+', count + 1)}
  </span>`;
  return html`<li ?data-owned=${count > 0}>
    ${checkbox(name, count > 0, (isOn) => own(Number(isOn)))}
    ${count ? [counter, oddsView(die, words)] : nothing}
  </li>`;
}

export function dicePage(context: PreparationContext, goOn: () => void): TemplateResult {
  const { preparation, words, change } = context;
  const { t } = words;
  const editions = Object.entries(EDITIONS) as Choice<Edition>[];
  return html`<div class="page">
      <fieldset>
        <legend>${t('whichEdition')}</legend>
        ${radios('edition', editions, preparation.edition, (edition) => change({ edition, cup: undefined }))}
      </fieldset>
      <p>${t('ownedIntro')}</p>
      <ul class="owned">
        ${loadedDiceOf(preparation.edition).map((die) => dieRow(context, die))}
      </ul>
    </div>
    <footer class="page"><button class="primary" @click=${goOn}>${t('findCups')}</button></footer>`;
}
