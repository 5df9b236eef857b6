/** The dialog behind Settings and Rules: a tab each, and two for the record and the turns. */

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { FarkleError } from '../../../game/errors.js';
import { definePortalElements } from '../../../portal/define.js';
import { parseReplayCode } from '../../../review/replay-code.js';
import { PANELS_ENGLISH } from '../../../words/english/panels.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { errorText } from '../../../words/error-text.js';
import { addEnglish } from '../../../words/translator.js';
import { isRulesLink, readRulesLink, type RuleSet } from '../../persistence/rule-set.js';
import type { Panel, Playing } from '../../session/state.js';
import { stepAlongLine } from '../../ui/arrow-keys.js';
import { labelled } from '../../ui/fields.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { pageStyles } from '../../ui/page.styles.js';
import { RulesEditor } from '../../ui/rules-editor/editor.js';
import { editorStyles } from '../../ui/rules-editor/editor.styles.js';
import type { Place, View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import { type Feature, type FeatureHost, MOST_REPLAYED_ACTIONS } from '../feature.js';
import { linkedRulesView } from './linked-rules.js';
import { backupView, recordView } from './portal-views.js';
import { rulesPanel } from './rules-panel.js';
import { settingsPanel } from './settings-panel.js';
import { turnsPanel } from './turns-panel.js';

const TABS = ['settings', 'rules', 'record', 'turns'] as const;

type Tab = (typeof TABS)[number];

addEnglish(SHARED_ENGLISH, PANELS_ENGLISH);

export class Panels implements Feature {
  readonly styles = [pageStyles, fieldStyles, editorStyles];
  #panel?: Panel;
  /** Absent while the dialog is closed. */
  #tab?: Tab;
  #replayError?: FarkleError;
  /** The rules of a link that is open, or why it cannot be read. */
  #linked?: RuleSet | FarkleError;
  readonly #host: FeatureHost;
  readonly #rulesEditor: RulesEditor;

  constructor(host: FeatureHost) {
    definePortalElements();
    this.#host = host;
    this.#rulesEditor = new RulesEditor(host);
  }

  follow(state: Playing): void {
    if (state.panel !== this.#panel) this.#show(state.panel);
  }

  #show(panel?: Panel): void {
    this.#panel = panel;
    this.#tab = TABS.find((tab) => tab === panel?.name);
    this.#replayError = undefined;
    this.#linked = panel?.name === 'linkedRules' ? this.#read(panel.code ?? '') : undefined;
    this.#rulesEditor.close();
  }

  #read(link: string): RuleSet | FarkleError {
    try {
      return readRulesLink(link);
    } catch (error) {
      this.#host.report(error as FarkleError);
      return error as FarkleError;
    }
  }

  draw(place: Place, view: View): unknown {
    const current = this.#tab;
    if (place === 'panel' && this.#linked)
      return linkedRulesView(view, this.#linked, this.#rulesEditor);
    if (place !== 'panel' || !current) return undefined;
    const page = html`<div
      class="page"
      role="tabpanel"
      tabindex="0"
      aria-labelledby="tab-${current}"
    >
      <div @mousedown=${(event: MouseEvent) => this.#rulesEditor.waitForRelease(event)}>
        ${this.#page(view, current)}
      </div>
    </div>`;
    return dialogView(view, {
      title: view.words.t(current),
      header: this.#tabs(view, current),
      // A page of its own for each tab, so that each starts at its top.
      body: keyed(current, page),
    });
  }

  #tabs({ words: { t } }: View, current: Tab): TemplateResult {
    const show = (tab: Tab, { target }: Event): void => {
      this.#tab = tab;
      (target as Element).closest('dialog')?.querySelector<HTMLElement>(`#tab-${tab}`)?.focus();
      this.#host.redraw();
    };
    const onKey = (event: KeyboardEvent): void => {
      const move = stepAlongLine(event);
      if (move) show(TABS[(TABS.indexOf(current) + TABS.length + move) % TABS.length], event);
    };
    const tabs = TABS.map(
      (tab) =>
        html`<button
          id="tab-${tab}"
          role="tab"
          aria-selected=${tab === current}
          tabindex=${tab === current ? 0 : -1}
          ?autofocus=${tab === current}
          @click=${(event: Event) => show(tab, event)}
        >
          ${t(tab)}
        </button>`,
    );
    return html`<div role="tablist" aria-label=${t('panels')} @keydown=${onKey}>${tabs}</div>`;
  }

  #page(view: View, tab: Tab): TemplateResult {
    if (tab === 'rules') return rulesPanel(view);
    if (tab === 'record') return recordView(view);
    if (tab === 'turns') return turnsPanel(view);
    return settingsPanel(view, {
      rules: this.#rulesEditor.render(view.words),
      backup: backupView(view.words),
      replay: this.#replayForm(view),
    });
  }

  #replayForm({ words }: View): TemplateResult {
    const { t } = words;
    const reason = this.#replayError && errorText(this.#replayError, words);
    return html`<form @submit=${(event: SubmitEvent) => this.#watch(event)}>
      ${labelled(t('pasteReplay'), html`<textarea rows="2" spellcheck="false"></textarea>`)}
      <p class="error" role="alert">${reason ? t('badReplay', { reason }) : nothing}</p>
      <button>${t('watch')}</button>
    </form>`;
  }

  /** A code is tried here first, so that a faulty one stays in its field. */
  async #watch(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const code = (event.target as HTMLFormElement).querySelector('textarea')?.value ?? '';
    if (isRulesLink(code)) {
      return this.#host.session.send({ type: 'open', panel: { name: 'linkedRules', code } });
    }
    try {
      await parseReplayCode(code, { mostActions: MOST_REPLAYED_ACTIONS });
      if (this.#tab) this.#host.session.send({ type: 'open', panel: { name: 'replay', code } });
    } catch (error) {
      this.#replayError = error as FarkleError;
      this.#host.redraw();
    }
  }
}
