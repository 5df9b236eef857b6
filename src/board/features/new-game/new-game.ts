/**
 * New game: against whom, under which rules, and Start. Each choice is a setting at once, so closing
 * the panel loses none. A link to rules is answered here too.
 */

import { html, noChange, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { FarkleError } from '../../../game/errors.js';
import { NEW_GAME_ENGLISH } from '../../../words/english/new-game.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { addEnglish } from '../../../words/translator.js';
import { readRulesLink, type RuleSet } from '../../persistence/rule-set.js';
import { isLocked, type Panel, type Playing, settingsOf } from '../../session/state.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { pageStyles } from '../../ui/page.styles.js';
import { RulesEditor } from '../../ui/rules-editor/editor.js';
import { editorStyles } from '../../ui/rules-editor/editor.styles.js';
import { settingGroup } from '../../ui/setting-group.js';
import { unusedCupsView } from '../../ui/unused-cups.js';
import type { Place, View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import type { Feature, FeatureHost } from '../feature.js';
import { linkedRulesView } from './linked-rules.js';
import { newGameStyles } from './new-game.styles.js';
import { companyView, levelView, type Tables } from './opponents.js';
import { cupsView, playersEditor } from './players-editor.js';

addEnglish(SHARED_ENGLISH, NEW_GAME_ENGLISH);

export class NewGame implements Feature {
  readonly styles = [pageStyles, fieldStyles, editorStyles, newGameStyles];
  #panel?: Panel;
  /** Whether the rules editor has taken the place of the first page. */
  #isEditing = false;
  /** The rules of a link that is open, or why it cannot be read. */
  #linked?: RuleSet | FarkleError;
  readonly #tables: Tables = {};
  readonly #host: FeatureHost;
  readonly #editor: RulesEditor;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#editor = new RulesEditor(host);
  }

  follow({ panel }: Playing): void {
    if (panel === this.#panel) return;
    const wasOpen = this.#panel?.name === 'newGame';
    this.#panel = panel;
    this.#linked = panel?.name === 'linkedRules' ? this.#read(panel.code ?? '') : undefined;
    this.#editor.close();
    this.#isEditing = this.#editor.hasFault;
    if (wasOpen && this.#isEditing)
      this.#host.session.send({ type: 'notify', notice: 'ruleWaits' });
    if (panel?.name === 'newGame')
      this.#host.session.send({ type: 'withdraw', notice: 'ruleWaits' });
  }

  draw(place: Place, view: View): unknown {
    if (place !== 'panel') return undefined;
    if (this.#linked) return linkedRulesView(view, this.#linked, this.#editor);
    if (view.state.panel?.name !== 'newGame' || view.match.ruling) return undefined;
    const { t } = view.words;
    const isEditing = this.#isEditing && !isLocked(view.state, 'rules');
    const content = isEditing ? this.#editorPage(view) : this.#firstPage(view);
    const page = html`<div class="page choosing">
      <div @mousedown=${(event: MouseEvent) => this.#editor.waitForRelease(event)}>${content}</div>
    </div>`;
    const back = html`<button @click=${() => this.#turnTo(false)}>${t('goBack')}</button>`;
    const bar = html`<footer class="page start-bar">
      ${isEditing ? back : nothing}
      <button class="primary" autofocus @click=${this.#start}>${t('startNow')}</button>
    </footer>`;
    // All new for each page, so that it starts at its top, and a double press on Back is no Start.
    const body = keyed(isEditing, html`${page}${bar}`);
    return dialogView(view, { title: t('newGame'), body });
  }

  #read(link: string): RuleSet | FarkleError {
    try {
      return readRulesLink(link);
    } catch (error) {
      this.#host.report(error as FarkleError);
      return error as FarkleError;
    }
  }

  #turnTo(isEditing: boolean): void {
    this.#isEditing = isEditing;
    this.#host.redraw();
  }

  /** A game never starts without a rule that the player thinks it has. */
  readonly #start = ({ target }: Event): void => {
    if (this.#editor.confirm((target as Element).closest('dialog') as Element)) {
      this.#host.session.send({ type: 'press', button: 'newGame' });
    } else this.#turnTo(true);
  };

  #firstPage(view: View): TemplateResult {
    const { state, send, words } = view;
    const { t } = words;
    const { players } = settingsOf(state);
    const hasLevel = players.some(({ level }) => level === 'computer');
    const rules = html`${this.#editor.chooser(words)} ${unusedCupsView(view)}
      ${this.#editor.differences(words)}
      <button class="onward heir" @click=${() => this.#turnTo(true)}>${t('editRules')}</button>`;
    const showRecord = (): void => send({ type: 'open', panel: { name: 'record' } });
    // One person against the computer needs no list. Once it is open, only the player closes it.
    const isUsual = hasLevel && players.length === 2;
    return html`${companyView(view, this.#tables)} ${hasLevel ? levelView(view) : nothing}
      ${settingGroup(view, 'rules', t('rules'), rules)}
      <details class="table-fold" .open=${isUsual ? noChange : true}>
        <summary>${t('moreSeats')}</summary>
        ${playersEditor(view)}
      </details>
      ${cupsView(view)}
      <button class="onward" @click=${showRecord}>${t('yourRecord')}</button>`;
  }

  #editorPage({ words }: View): TemplateResult {
    return html`<h3 class="heir" tabindex="-1">${words.t('editRules')}</h3>
      ${this.#editor.chooser(words)} ${this.#editor.questions(words)}`;
  }
}
