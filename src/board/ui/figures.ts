/** Figures to be taken in at a glance: large numbers, and the frame of a chart. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../words/translator.js';

export type Tile = [label: string, figure: string, note?: string];

/** A skill short of the best never reads as 100%. */
export function skillText(skill: number, words: Translator): string {
  return words.percent(Math.floor(skill * 100 + 1e-3) / 100, 0);
}

export function tiles(all: Tile[]): TemplateResult {
  const shown = all.map(
    ([label, figure, note]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${figure}</dd>
        ${note ? html`<dd><small>${note}</small></dd>` : nothing}
      </div>`,
  );
  return html`<dl class="tiles">${shown}</dl>`;
}

/** A scale from `least` up to 100%, and a drawing in a square of 100. Time runs to the right. */
export function chartFrame(
  label: string,
  least: number,
  drawing: unknown,
  words: Translator,
): TemplateResult {
  const ticks = [1, (1 + least) / 2, least];
  return html`<div class="chart" dir="ltr">
    <p aria-hidden="true">${ticks.map((tick) => html`<span>${words.percent(tick, 0)}</span>`)}</p>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${label}>
      <path class="grid" d="M0 25H100M0 50H100M0 75H100" />
      ${drawing}
    </svg>
  </div>`;
}

/** With a plus sign, on the side where the language puts it. */
export function gainText(points: number, words: Translator): string {
  return words.number(points, { signDisplay: 'always' });
}
