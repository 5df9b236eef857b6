/** House rules: start from a preset or a kept set, answer the questions, then keep or send them. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { rulesText } from '../../../game/describe-rules.js';
import { resolveRules } from '../../../game/resolve-rules.js';
import { type OptionName, OPTIONS } from '../../../game/rule-options.js';
import { changedOptions, PRESET_NAMES, type Rules, sameRules } from '../../../game/rules.js';
import { optionName, presetName } from '../../../words/error-text.js';
import { changesText } from '../../../words/rules-words.js';
import type { Translator } from '../../../words/translator.js';
import { LONGEST_SET_NAME, type RuleSet, rulesFragment } from '../../persistence/rule-set.js';
import { SavedRuleSets } from '../../persistence/saved-rule-sets.js';
import { storageAllowed } from '../../persistence/site-entries.js';
import type { BoardAccess } from '../../session/session.js';
import { isLocked, settingsOf } from '../../session/state.js';
import { type Choice, labelled, select, valueOf } from '../fields.js';
import { oddsTable, scoringTable } from '../rules-tables.js';
import { copyButton, linkTo, shareLink } from '../sharing.js';
import { RulesDraft } from './draft.js';
import { type Form, isAsked, questionView } from './question-view.js';
import { type Group, GROUPS, optionsIn, questionOf } from './questions.js';

type Fold = 'editor' | 'tables' | 'keeping' | Group;

function embedHtml(rules: Rules): string {
  const text = rulesText(rules);
  const quote = text.includes('"') ? "'" : '"';
  return `<farkle-board rules=${quote}${text}${quote}></farkle-board>`;
}

/** Whose rules are edited. */
export interface RulesHolder {
  rules(): Rules;
  choose(rules: Rules): void;
}

function nextGameOf({ session }: BoardAccess): RulesHolder {
  return {
    rules: () => settingsOf(session.state).rules,
    choose: (rules) => session.send({ type: 'choose', choices: { rules } }),
  };
}

export class RulesEditor {
  #draft = new RulesDraft();
  /** What Undo brings back: the editor as it was before a run of choices in "Start from". */
  #before?: { rules: Rules; draft: RulesDraft };
  readonly #lists = new Map<OptionName, unknown>();
  /** The name in its field, once the player has typed one or has changed a kept set. */
  #name?: string;
  /** The folds that the player has opened or closed. */
  #folds: Partial<Record<Fold, boolean>> = {};
  #isPressed = false;
  readonly #host: BoardAccess;
  readonly #saved: SavedRuleSets;
  readonly #holder: RulesHolder;

  constructor(host: BoardAccess, holder = nextGameOf(host)) {
    this.#holder = holder;
    this.#host = host;
    this.#saved = new SavedRuleSets(storageAllowed(host));
  }

  /** The dialog has closed, perhaps in the middle of typing. A fault is on view when it next opens. */
  close(): void {
    this.#isPressed = false;
    this.#before = undefined;
    this.#settle();
    this.#folds = { editor: this.hasFault };
  }

  /** Whether a value was refused, so that the rules in force are not all that the player asked for. */
  get hasFault(): boolean {
    return !this.#isLocked && this.#draft.edits.some(({ error }) => error);
  }

  /** Says whether a game may start. If not, it leads to the fault, which is drawn inside `page`. */
  confirm(page: Element): boolean {
    this.#settle();
    if (!this.hasFault) return true;
    this.#folds.editor = true;
    for (const { option } of this.#draft.edits) this.#folds[questionOf(option).group] = true;
    this.#host.redraw();
    requestAnimationFrame(() => {
      const rule = page.querySelector('.revert')?.closest('.rule');
      const field = rule?.querySelector<HTMLElement>('[aria-invalid=true]');
      (field ?? rule?.querySelector('input'))?.focus();
      rule?.scrollIntoView({ block: 'nearest' });
    });
    return false;
  }

  /** Leaving a field may show a fault, which must not move what is being pressed. */
  waitForRelease({ view }: MouseEvent): void {
    if (!this.#draft.edits.length) return;
    this.#isPressed = true;
    const release = (): void => {
      this.#isPressed = false;
      this.#settle();
    };
    view?.addEventListener('mouseup', release, { capture: true, once: true });
  }

  /** Puts someone else's rules in force, and keeps them if they have a name. */
  adopt(set: RuleSet): void {
    if (set.name && !this.#saved.find(set.rules)?.name) this.#saved.add(set);
    this.#startFrom(set.rules);
  }

  /** The whole editor, folded away under its list of presets. */
  render(words: Translator): TemplateResult {
    return html`${this.chooser(words)}
    ${this.#fold('editor', words.t('editRules'), false, () => this.questions(words))}
    ${this.#folds.editor ? nothing : this.differences(words)}`;
  }

  chooser(words: Translator): TemplateResult {
    return html`<div class="with-button">
      ${this.#starts(words)}
      <button aria-disabled=${!this.#before} @click=${() => this.#undo()}>
        ${words.t('undo')}
      </button>
    </div>`;
  }

  /** How the rules in force differ from the standard ones. */
  differences(words: Translator): unknown {
    const changes = changesText(changedOptions(this.#rules), words);
    return changes ? html`<p class="example">${words.t('differs', { changes })}</p>` : nothing;
  }

  /** The first group is open. Each of the others says what is in it, so that no option has to be hunted. */
  questions(words: Translator): TemplateResult {
    const { t } = words;
    const form = this.#form(words);
    const { rules, draft } = form;
    const groups = GROUPS.map((group, index) => {
      const names = optionsIn(group).filter((name) => isAsked(form, name));
      const contents = names.length > 1 && names.map((name) => optionName(name, words)).join(' · ');
      const title = html`${t(group)} ${contents ? html`<small>${contents}</small>` : nothing}`;
      const hasFault = draft.edits.some(({ option }) => names.includes(option));
      return this.#fold(group, title, !index || hasFault, () =>
        names.map((name) => questionView(form, name)),
      );
    });
    const tables = (): unknown => [scoringTable(rules, words), oddsTable(rules, words)];
    return html`<p class="example">${t('zeroIsOff')}</p>
      <div class="rule-groups">
        ${groups} ${this.#fold('tables', t('groupTables'), false, tables)}
        ${this.#fold('keeping', t('groupKeep'), false, () => this.#keeping(words))}
      </div>`;
  }

  get #rules(): Rules {
    return this.#holder.rules();
  }

  get #hostRules(): Rules | undefined {
    return this.#host.session.state.options?.settings.rules;
  }

  get #isLocked(): boolean {
    return isLocked(this.#host.session.state, 'rules');
  }

  #choose(rules: Rules): void {
    if (!sameRules(rules, this.#rules)) this.#holder.choose(rules);
    this.#host.redraw();
  }

  #settle(): void {
    if (!this.#draft.edits.length) return;
    const rules = this.#draft.settle(this.#rules);
    if (!sameRules(rules, this.#rules)) this.#name ??= this.#saved.find(this.#rules)?.name;
    this.#choose(rules);
  }

  #startFrom(rules: Rules): void {
    this.#settle();
    const draft = this.#draft;
    // Choices in a row are undone as one, unless rules of the player's own came in between.
    const isOwn = this.#saved.rescue(this.#rules, this.#hostRules);
    if (!this.#before || isOwn || draft.edits.length) this.#before = { rules: this.#rules, draft };
    this.#draft = new RulesDraft();
    this.#name = undefined;
    this.#choose(rules);
  }

  #undo(): void {
    if (!this.#before) return;
    const { rules, draft } = this.#before;
    this.#saved.rescue(this.#rules, this.#hostRules);
    this.#before = this.#name = undefined;
    this.#draft = draft;
    this.#choose(rules);
  }

  #starts(words: Translator): TemplateResult {
    const house = words.t('houseRules');
    const hostRules = this.#hostRules;
    const choices = [
      ...PRESET_NAMES.map((name): Choice<Rules> => [resolveRules(name), presetName(name, words)]),
      ...this.#saved.sets.map(({ name, rules }): Choice<Rules> => [rules, name || house]),
    ];
    // A kept set comes after a preset with the same rules, and its name wins.
    const listed = (rules: Rules): Choice<Rules> | undefined =>
      choices.filter(([other]) => sameRules(other, rules)).at(-1);
    if (hostRules && !listed(hostRules)) choices.push([hostRules, words.t('siteRules')]);
    if (!listed(this.#rules)) choices.push([this.#rules, house]);
    // Two sets may have one name, when one came in by a link or a backup.
    const numbered = choices.map((choice, index): Choice<Choice<Rules> | undefined> => {
      const earlier = choices.slice(0, index).filter(([, name]) => name === choice[1]).length;
      return [choice, earlier ? `${choice[1]} (${words.number(earlier + 1)})` : choice[1]];
    });
    return select(words.t('preset'), numbered, listed(this.#rules), (choice) => {
      if (choice) this.#startFrom(choice[0]);
    });
  }

  /** Its body is drawn only while it is open. */
  #fold(fold: Fold, title: unknown, isOpenAtFirst: boolean, body: () => unknown): TemplateResult {
    const isOpen = this.#folds[fold] ?? isOpenAtFirst;
    const toggle = ({ target }: Event): void => {
      this.#folds[fold] = (target as HTMLDetailsElement).open;
      this.#host.redraw();
    };
    return html`<details ?open=${isOpen} @toggle=${toggle}>
      <summary>${title}</summary>
      ${isOpen ? body() : nothing}
    </details>`;
  }

  #form(words: Translator): Form {
    const set = (option: OptionName, value: unknown): void => {
      this.#settle();
      if (Array.isArray(this.#rules[option])) this.#lists.set(option, this.#rules[option]);
      this.#draft.set(option, value);
      this.#settle();
    };
    return {
      rules: this.#rules,
      draft: this.#isLocked ? new RulesDraft() : this.#draft,
      words,
      set,
      listOf: (option) => this.#lists.get(option) ?? OPTIONS[option].standard,
      revert: (option) => {
        this.#draft.drop(option);
        this.#host.redraw();
      },
      settle: () => this.#isPressed || this.#settle(),
    };
  }

  #keeping(words: Translator): TemplateResult {
    const { t } = words;
    const rules = this.#rules;
    const kept = this.#saved.find(rules);
    const typed = this.#name ?? kept?.name ?? '';
    const name = typed.trim();
    const isKept = !!name && kept?.name === name;
    const isTaken = !!name && this.#saved.sets.some((set) => set.name === name);
    const rename = (event: Event): void => {
      this.#name = valueOf(event);
      this.#host.redraw();
    };
    const keep = (): void => {
      if (name) this.#saved.save({ name, rules: this.#rules });
      this.#host.redraw();
    };
    const forget = (): void => {
      // The name stays in its field, so that one more press keeps the set again.
      this.#name = name;
      this.#saved.remove(rules);
      this.#host.redraw();
    };
    const field = html`<input
      maxlength=${LONGEST_SET_NAME}
      dir="auto"
      .value=${live(typed)}
      @input=${rename}
      @keydown=${({ key, isComposing }: KeyboardEvent) => key === 'Enter' && !isComposing && keep()}
    />`;
    const link = linkTo(this.#host.session.state, rulesFragment({ name, rules }));
    const report = this.#saved.isSafe(rules) ? t('setKept') : t('notSaved');
    return html`<div class="with-button">
        ${labelled(t('setName'), field)}
        <button aria-disabled=${!name} @click=${isKept ? forget : keep}>
          ${t(isKept ? 'setForget' : isTaken ? 'setReplace' : 'setKeep')}
        </button>
      </div>
      <p class="example" role="status">${isKept ? report : nothing}</p>
      ${shareLink(t('setLink'), link, words)} ${copyButton(t('embed'), embedHtml(rules), words)}`;
  }
}
