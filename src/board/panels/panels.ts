/** The dialog behind Settings, Rules and New game. */

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../../game/errors.js';
import { definePortalElements } from '../../portal/define.js';
import { parseReplayCode } from '../../review/replay-code.js';
import type { Match } from '../control/match.js';
import type { LazyPart } from '../parts/lazy-parts.js';
import { formStyles } from '../styles/forms.js';
import { panelStyles } from '../styles/panel.js';
import { type BoardContext, gameContext, type GameContext } from '../view/context.js';
import { labelled } from './fields.js';
import { Modal, type ModalContent } from './modal.js';
import { backupView, recordView } from './portal-views.js';
import { RulesEditor } from './rules-editor.js';
import { rulesPanel } from './rules-panel.js';
import { settingsPanel } from './settings-panel.js';
import { turnsPanel } from './turns-panel.js';

const TABS = ['settings', 'rules', 'record', 'turns'] as const;
const ARROWS: Partial<Record<string, number>> = { ArrowLeft: TABS.length - 1, ArrowRight: 1 };

type Tab = (typeof TABS)[number];

export class Part implements LazyPart {
  readonly styles = [panelStyles, formStyles];
  #showing: Tab | 'leave' = 'settings';
  #replayError = '';
  readonly #board: BoardContext;
  readonly #modal: Modal;
  readonly #rulesEditor: RulesEditor;

  constructor(board: BoardContext) {
    definePortalElements();
    this.#board = board;
    this.#modal = new Modal(board);
    this.#rulesEditor = new RulesEditor(board);
  }

  open(panel: Tab | 'leave'): void {
    this.#showing = panel;
    this.#replayError = '';
    this.#rulesEditor.reset();
    this.#modal.open();
  }

  disconnect(): void {
    this.#modal.close();
  }

  render(match: Match): unknown {
    const context = gameContext(this.#board, match);
    return this.#modal.render(() =>
      this.#showing === 'leave' ? this.#question() : this.#tabbed(context, this.#showing),
    );
  }

  #question(): ModalContent {
    const { t } = this.#board.words();
    const leave = (): void => {
      this.#board.controller.newGame();
      this.#modal.close();
    };
    const body = html`<div class="page">
      <p>${t('leave')}</p>
      <div class="buttons">
        <button autofocus @click=${this.#modal.close}>${t('keepPlaying')}</button>
        <button class="primary" @click=${leave}>${t('leaveNow')}</button>
      </div>
    </div>`;
    return { title: t('newGame'), body, small: true };
  }

  #tabbed(context: GameContext, current: Tab): ModalContent {
    const { t } = context.words;
    const show = (tab: Tab): void => {
      this.#showing = tab;
      this.#board.root().getElementById(`tab-${tab}`)?.focus();
      this.#board.redraw();
    };
    const onKey = ({ key }: KeyboardEvent): void => {
      const move = ARROWS[key];
      if (move) show(TABS[(TABS.indexOf(current) + move) % TABS.length]);
    };
    const tabs = TABS.map(
      (tab) =>
        html`<button
          id="tab-${tab}"
          role="tab"
          aria-selected=${tab === current}
          tabindex=${tab === current ? 0 : -1}
          ?autofocus=${tab === current}
          @click=${() => show(tab)}
        >
          ${t(tab)}
        </button>`,
    );
    const page = html`<div
      class="page"
      role="tabpanel"
      tabindex="0"
      aria-labelledby="tab-${current}"
    >
      ${this.#page(context, current)}
    </div>`;
    return {
      title: t(current),
      header: html`<div role="tablist" aria-label=${t('panels')} @keydown=${onKey}>${tabs}</div>`,
      // A page of its own for each tab, so that each starts at its top.
      body: keyed(current, page),
    };
  }

  #page(context: GameContext, tab: Tab): TemplateResult {
    if (tab === 'rules') return rulesPanel(context);
    if (tab === 'record') return recordView(context.words);
    if (tab === 'turns') return turnsPanel(context);
    const rules = this.#rulesEditor.render();
    return settingsPanel(context, {
      rules,
      backup: backupView(context.words),
      replay: this.#replayForm(),
    });
  }

  #replayForm(): TemplateResult {
    const { t } = this.#board.words();
    const reason = this.#replayError;
    return html`<form @submit=${(event: SubmitEvent) => this.#watch(event)}>
      ${labelled(t('pasteReplay'), html`<textarea rows="2" spellcheck="false"></textarea>`)}
      <p class="error" role="alert">${reason ? t('badReplay', { reason }) : nothing}</p>
      <button>${t('watch')}</button>
    </form>`;
  }

  async #watch(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector('textarea');
    try {
      const game = await parseReplayCode(field?.value ?? '');
      const review = await this.#board.parts.load('review');
      this.#modal.close();
      review?.openReplay(game);
    } catch (error) {
      this.#replayError = messageOf(error);
      this.#board.redraw();
    }
  }
}
