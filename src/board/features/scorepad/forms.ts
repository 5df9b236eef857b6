/** What the scorepad's dialogs share. */

import { html, nothing, type TemplateResult } from 'lit';
import { labelled } from '../../ui/fields.js';
import { pageView } from '../../ui/page.js';
import { dialogView } from '../../view/dialog.js';
import { objection } from '../../view/status.js';
import { CLOSE, type Edit } from './pad-panel.js';
import type { PadView } from './pad-view.js';

/** A submit listener that gets each field's text by its name, and the value of the button that was used. */
export function submitting(
  submit: (field: (name: string) => string, button: string) => void,
): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    submit(
      (name) => data.get(name) as string,
      (event.submitter as HTMLButtonElement | null)?.value ?? '',
    );
  };
}

/** A field for points, and beside it why they were refused. Typing replaces what it has. */
export function pointsField(
  view: PadView,
  label: string,
  value: string,
  takesFocus = true,
): TemplateResult {
  const fault = objection(view);
  const input = html`<input
    name="points"
    inputmode="numeric"
    autocomplete="off"
    ?autofocus=${takesFocus}
    aria-invalid=${!!fault}
    aria-describedby="pad-fault"
    .defaultValue=${value}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
  />`;
  return html`${labelled(label, input)} ${faultLine(view)}`;
}

export function faultLine(view: PadView): TemplateResult {
  return html`<p id="pad-fault" class="error" role="alert">${objection(view) || nothing}</p>`;
}

export function editButton(view: PadView, label: string, update: Edit): TemplateResult {
  return html`<button type="button" @click=${() => view.apply(update)}>${label}</button>`;
}

interface Question {
  title: string;
  body: unknown;
  yes: [label: string, update: Edit];
  /** By default it only closes the question. */
  no: [label: string, update?: Edit];
}

/** The safe answer has the focus. */
export function questionDialog(view: PadView, { title, body, yes, no }: Question): unknown {
  const [label, update = () => [CLOSE]] = no;
  const page = html`${pageView(title, body)}
    <div class="question">
      <button class="primary" autofocus @click=${() => view.apply(update)}>${label}</button>
      <button @click=${() => view.apply(yes[1])}>${yes[0]}</button>
    </div>`;
  return dialogView(view, { title, body: page, small: true });
}
