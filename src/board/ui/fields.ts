/** The form controls of the panels. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A value, its label, any small print, and the label's language where that is another. */
export type Choice<Value> = [value: Value, label: string, note?: string, lang?: string];

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function radios<Value>(
  name: string,
  choices: Choice<Value>[],
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const buttons = choices.map(
    ([value, label, note]) =>
      html`<label ?data-chosen=${value === current}>
        <input
          type="radio"
          name=${name}
          .checked=${live(value === current)}
          @change=${() => choose(value)}
        />
        <span><b>${label}</b> ${note ? html`<small>${note}</small>` : nothing}</span>
      </label>`,
  );
  return html`<div class="choices" data-name=${name}>${buttons}</div>`;
}

export function select<Value>(
  label: string,
  choices: Choice<Value>[],
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = (event: Event): void =>
    choose(choices[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<select aria-label=${label} @change=${change}>
    ${choices.map(([value, text, , lang = nothing]) => html`<option lang=${lang} .selected=${live(value === current)}>${text}</option>`)}
  </select>`;
}

export function labelled(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function checkbox(
  label: string,
  on: boolean,
  choose: (on: boolean) => void,
): TemplateResult {
  return html`<label class="switch">
    <input type="checkbox" .checked=${live(on)} @change=${() => choose(!on)} />
    <span>${label}</span>
  </label>`;
}

/** Text to be copied. Focusing it selects it all. */
export function copyField(label: string, text: string, rows: number): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return labelled(
    label,
    html`<textarea readonly dir="auto" rows=${rows} .value=${text} @focus=${selectAll}></textarea>`,
  );
}
