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
import { isRulesLink } from '../../persistence/rule-set.js';
import type { Panel, Playing } from '../../session/state.js';
import { labelled } from '../../ui/fields.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { pageStyles } from '../../ui/page.styles.js';
import { tabsView } from '../../ui/tabs.js';
import type { Place, View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import { type Feature, type FeatureHost, MOST_REPLAYED_ACTIONS } from '../feature.js';
import { recordView } from './portal-views.js';
import { rulesPanel } from './rules-panel.js';
import { settingsPanel } from './settings-panel.js';
import { turnsPanel } from './turns-panel.js';

const TABS = ['settings', 'rules', 'record', 'turns'] as const;

type Tab = (typeof TABS)[number];

addEnglish(SHARED_ENGLISH, PANELS_ENGLISH);

export class Panels implements Feature {
  readonly styles = [pageStyles, fieldStyles];
  #panel?: Panel;
  /** Absent while the dialog is closed. */
  #tab?: Tab;
  #replayError?: FarkleError;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    definePortalElements();
    this.#host = host;
  }

  follow(state: Playing): void {
    if (state.panel !== this.#panel) this.#show(state.panel);
  }

  #show(panel?: Panel): void {
    this.#panel = panel;
    this.#tab = TABS.find((tab) => tab === panel?.name);
    this.#replayError = undefined;
  }

  draw(place: Place, view: View): unknown {
    const current = this.#tab;
    if (place !== 'panel' || !current) return undefined;
    const page = html`<div
      class="page"
      role="tabpanel"
      tabindex="0"
      aria-labelledby="tab-${current}"
    >
      ${this.#page(view, current)}
    </div>`;
    return dialogView(view, {
      title: view.words.t(current),
      header: this.#tabs(view, current),
      // A page of its own for each tab, so that each starts at its top.
      body: keyed(current, page),
    });
  }

  #tabs({ words: { t } }: View, current: Tab): TemplateResult {
    const show = (tab: Tab): void => {
      this.#tab = tab;
      this.#host.redraw();
    };
    const tabs = TABS.map((tab) => [tab, t(tab)] as const);
    return tabsView({ label: t('panels'), tabs, current, isInDialog: true, show });
  }

  #page(view: View, tab: Tab): TemplateResult {
    if (tab === 'rules') return rulesPanel(view);
    if (tab === 'record') return recordView(view);
    if (tab === 'turns') return turnsPanel(view);
    return settingsPanel(view, this.#replayForm(view));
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
