/** One option in the editor. Its kind in the table of options decides its control. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FarkleError } from '../../../game/errors.js';
import { FACES } from '../../../game/hand.js';
import { type Option, type OptionName, OPTIONS, sameValue } from '../../../game/rule-options.js';
import type { Rules } from '../../../game/rules.js';
import { errorText, optionName } from '../../../words/error-text.js';
import type { Translator } from '../../../words/translator.js';
import { checkbox, type Choice, radios, valueOf } from '../fields.js';
import { alikeName } from '../../../words/scoring-rows.js';
import { CHOICE_WORDS } from '../../../words/rules-words.js';
import { smallDice } from '../tables.js';
import { type Field, fieldId, type RulesDraft, valueIn } from './draft.js';
import { exampleOf, questionOf } from './questions.js';

/** A count with more values than this is typed. */
const MOST_RADIOS = 4;

export interface Form {
  /** The rules in force. */
  rules: Rules;
  draft: RulesDraft;
  words: Translator;
  set(option: OptionName, value: unknown): void;
  /** The list that an option had before a word was chosen for it. */
  listOf(option: OptionName): unknown;
  /** Gives up the refused values of an option. */
  revert(option: OptionName): void;
  /** Typing has ended. */
  settle(): void;
}

function shownValue({ rules, draft }: Form, field: Field): unknown {
  return draft.editOf(field)?.value ?? valueIn(rules, field);
}

/** Whether an option is switched on, or has an edit that is not in force. */
function isInUse({ rules, draft }: Form, name: OptionName): boolean {
  const { standard, off = standard }: Option = OPTIONS[name];
  return !sameValue(rules[name], off) || draft.edits.some(({ option }) => option === name);
}

/** Whether an option has a question under the rules in force. */
export function isAsked(form: Form, name: OptionName): boolean {
  return (questionOf(name).applies?.(form.rules) ?? true) || isInUse(form, name);
}

/** Why a value was refused, and a way back to the one in force. */
function faultView(form: Form, option: OptionName, error?: FarkleError, id?: string): unknown {
  const { words } = form;
  const revert = html`<button class="revert" @click=${() => form.revert(option)}>
    ${words.t('revertRule')}
  </button>`;
  return html`<p class="error" id=${id ?? nothing} role="alert">
      ${error ? errorText(error, words) : nothing}
    </p>
    ${error ? revert : nothing}`;
}

/** Under a control: its example, and its fault. */
function notes(form: Form, field: Field, hasExample = true): TemplateResult {
  const { rules, draft, words } = form;
  const { error, value } = draft.editOf(field) ?? {};
  // The example is of the rules in force, so it would contradict a tick that was refused.
  const isShown = hasExample && typeof value !== 'boolean';
  const example = isShown ? exampleOf(field.option, field.item, rules, words) : undefined;
  return html`<div class="notes" id="notes-${fieldId(field)}">
    <p class="example" ?data-overridden=${example?.isOverridden}>
      ${example?.dice.length ? smallDice(example.dice) : nothing} ${example?.outcome}
    </p>
    ${faultView(form, field.option, error)}
  </div>`;
}

/** `notesId` is the element with its example and its fault. Without a `name`, it needs a label. */
function numberInput(form: Form, field: Field, notesId: string, name?: string): TemplateResult {
  const { draft, words } = form;
  const edit = draft.editOf(field);
  const text = words.number(Number(shownValue(form, field)));
  return html`<input
    id="rule-${fieldId(field)}"
    inputmode="numeric"
    autocomplete="off"
    aria-label=${name ?? nothing}
    aria-describedby=${notesId}
    aria-invalid=${!!edit?.error}
    .value=${live(edit?.text ?? text)}
    @input=${(event: Event) => draft.type(field, valueOf(event))}
    @change=${form.settle}
    @blur=${form.settle}
  />`;
}

function numberField(form: Form, field: Field, label: string): unknown {
  const { rules, draft, words } = form;
  if (!draft.editOf(field) && !exampleOf(field.option, field.item, rules, words)) return nothing;
  const id = fieldId(field);
  return html`<div class="rule amount">
    <label for="rule-${id}">${label}</label>
    ${numberInput(form, field, `notes-${id}`)} ${notes(form, field)}
  </div>`;
}

/** The points of one face. Each field stands under the dice that it is about. */
function faceRow(form: Form, option: OptionName, face: number): TemplateResult {
  const { rules, draft, words } = form;
  const notesId = `notes-${fieldId({ option, face })}`;
  const fields = FACES.map((count) => ({ option, face, item: count - 1 })).filter(
    (field) => field.item < rules.dice || draft.editOf(field),
  );
  const cells = fields.map((field) => {
    const count = field.item + 1;
    const input = numberInput(form, field, notesId, alikeName(face, count, words));
    return html`<label
      ><span aria-hidden="true">${words.number(count)} × ${smallDice([face])}</span>${input}</label
    >`;
  });
  const error = fields.map((field) => draft.editOf(field)?.error).find(Boolean);
  return html`<div class="face-points" ?data-own=${face in (rules.faces ?? {})}>
    ${cells} ${faultView(form, option, error, notesId)}
  </div>`;
}

function facesGrid(form: Form, name: OptionName, label: string): TemplateResult {
  const grid = html`${FACES.map((face) => faceRow(form, name, face))}
    <button aria-disabled=${!isInUse(form, name)} @click=${() => form.set(name, {})}>
      ${form.words.t('facesUsual')}
    </button>`;
  return oneOf(label, grid, notes(form, { option: name }, false));
}

function oneOf(label: string, control: TemplateResult, below: unknown): TemplateResult {
  return html`<fieldset class="rule">
    <legend>${label}</legend>
    ${control} ${below}
  </fieldset>`;
}

function choiceField(form: Form, name: OptionName, label: string): unknown {
  const { rules, words } = form;
  const value = shownValue(form, { option: name });
  const choices = Object.entries(CHOICE_WORDS[name] ?? {}).map(([word, key]): Choice<string> => [
    word,
    words.t(key),
  ]);
  const choose = (word: string): void => form.set(name, word === 'list' ? form.listOf(name) : word);
  const list: unknown[] = Array.isArray(rules[name]) ? rules[name] : [];
  const items = list.map((_points, item) =>
    numberField(form, { option: name, item }, questionOf(name).item?.(item, words) ?? label),
  );
  const control = radios(
    `rule-${name}`,
    choices,
    typeof value === 'string' ? value : 'list',
    choose,
  );
  return [oneOf(label, control, notes(form, { option: name }, !list.length)), items];
}

export function questionView(form: Form, name: OptionName): unknown {
  const { words } = form;
  const option: Option = OPTIONS[name];
  const { ask } = questionOf(name);
  const label = ask ? words.t(ask) : optionName(name, words);
  const field = { option: name };
  const value = shownValue(form, field);
  const set = (next: unknown): void => form.set(name, next);
  if (option.kind === 'choice') return choiceField(form, name, label);
  if (option.kind === 'faces') return facesGrid(form, name, label);
  if (option.kind === 'switch') {
    return html`<div class="rule">${checkbox(label, !!value, set)} ${notes(form, field)}</div>`;
  }
  const [least, most] = option.range;
  if (option.kind !== 'count' || most - least >= MOST_RADIOS) {
    return numberField(form, field, label);
  }
  const counts = Array.from({ length: most - least + 1 }, (_, index): Choice<unknown> => [
    least + index,
    words.number(least + index),
  ]);
  return oneOf(label, radios(`rule-${name}`, counts, value, set), notes(form, field));
}
