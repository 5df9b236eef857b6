/** The one screen before a game: names, order, rules, go. Each edit is a setting at once. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LEVEL_NAMES, LONGEST_NAME, MAX_SEATS } from '../../../game/setup.js';
import { rulesSummary } from '../../../words/rules-words.js';
import {
  type FirstPlayer,
  type Player,
  type SettingName,
  withoutSeat,
} from '../../session/settings.js';
import { settingsOf } from '../../session/state.js';
import { type Choice, labelled, select, valueOf } from '../../ui/fields.js';
import type { RulesEditor } from '../../ui/rules-editor/editor.js';
import { buttonView, panelButton } from '../../view/buttons.js';
import { GRAIN } from '../../view/lid.js';
import { noticesView } from '../../view/notice.js';
import { padIcon, type PadView } from './pad-view.js';
import { pastSheetsButton } from './past-sheets.js';
import { proposedPlayers } from './table.js';

export interface SetUpParts {
  editor: RulesEditor;
  start(): void;
}

/** Focuses a control of the list, once the list has been drawn again. */
function focusLater({ target }: Event, selector: string): void {
  const page = (target as Element).closest('.page');
  requestAnimationFrame(() => page?.querySelector<HTMLElement>(selector)?.focus());
}

function seatRow(view: PadView, players: Player[], index: number): TemplateResult {
  const { state, send } = view;
  const { t } = view.words;
  const settings = settingsOf(state);
  const { name, level } = players[index];
  const number = index + 1;
  const seat = (list: Player[]): void => send({ type: 'choose', choices: { players: list } });
  const set = (fields: Player): void =>
    seat(players.map((one, at) => (at === index ? { ...one, ...fields } : one)));
  const moveUp = (event: Event): void => {
    const list = [...players];
    list.splice(index - 1, 0, ...list.splice(index, 1));
    seat(list);
    focusLater(event, `.roster li:nth-child(${index}) .up`);
  };
  // Enter goes on to the next name, as it would on a form of paper.
  const next = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    if (number === players.length && name && number < MAX_SEATS) seat([...players, {}]);
    focusLater(event, `.roster li:nth-child(${number + 1}) input`);
  };
  const shown = level === 'computer' ? settings.level : level;
  const levels = LEVEL_NAMES.filter(
    (one) => one === shown || !state.options?.locked.includes('level'),
  );
  const kinds = levels.map((one): Choice<Player['level']> => [
    one,
    [name, t('computer'), t(one)].filter(Boolean).join(' · '),
  ]);
  const field = level
    ? select(t('playerKind', { number }), kinds, shown, (chosen) => set({ level: chosen }))
    : html`<input
        aria-label=${t('playerName', { number })}
        placeholder=${t('player', { number })}
        maxlength=${LONGEST_NAME}
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        enterkeyhint="next"
        .value=${live(name ?? '')}
        @input=${(event: Event) => set({ name: valueOf(event).trimStart() || undefined })}
        @keydown=${next}
      />`;
  const remove = (): void =>
    send({ type: 'choose', choices: withoutSeat({ ...settings, players }, index) });
  return html`<li>
    ${field}
    <button
      class="quiet up"
      aria-label=${t('padMoveUp', { number })}
      aria-disabled=${!index}
      @click=${(event: Event) => index && moveUp(event)}
    >
      ${padIcon('up')}
    </button>
    <button
      class="quiet"
      aria-label=${t('removePlayer', { number })}
      aria-disabled=${players.length < 2}
      @click=${() => players.length > 1 && remove()}
    >
      ${padIcon('remove')}
    </button>
  </li>`;
}

function roster(view: PadView, players: Player[]): TemplateResult {
  const { state, send } = view;
  const { t } = view.words;
  const adder = (label: string, player: Player): TemplateResult => {
    const add = (event: Event): void => {
      send({ type: 'choose', choices: { players: [...players, player] } });
      focusLater(event, '.roster li:last-child :is(input, select)');
    };
    return html`<button @click=${add}>${label}</button>`;
  };
  const adders = html`<div class="buttons">
    ${adder(t('addPlayer'), {})} ${adder(t('padAddComputer'), { level: settingsOf(state).level })}
  </div>`;
  return html`<ol class="roster">
      ${players.map((_player, index) => seatRow(view, players, index))}
    </ol>
    ${players.length < MAX_SEATS ? adders : nothing}`;
}

function firstRoll(
  { state, match, send, words: { t } }: PadView,
  players: Player[],
): TemplateResult {
  const choices: Choice<FirstPlayer>[] = [
    ...players.map(({ name, level }, index): Choice<FirstPlayer> => [
      index + 1,
      name ?? t(level ? 'computer' : 'player', { number: index + 1 }),
    ]),
    ['random', t('firstRandom')],
  ];
  const current =
    settingsOf(state).firstPlayer === 'random' ? 'random' : match.game.setup.first + 1;
  const choose = (firstPlayer: FirstPlayer): void =>
    send({ type: 'choose', choices: { firstPlayer } });
  return labelled(t('firstPlayer'), select(t('firstPlayer'), choices, current, choose));
}

export function setUpView(view: PadView, { editor, start }: SetUpParts): TemplateResult {
  const { state, words } = view;
  const { t } = words;
  const players = proposedPlayers(state);
  const isLocked = (name: SettingName): boolean => !!state.options?.locked.includes(name);
  const group = (name: 'players' | 'rules', body: unknown): TemplateResult =>
    html`<fieldset ?disabled=${isLocked(name)}>
      <legend>${t(name)} ${isLocked(name) ? html`<small>${t('locked')}</small>` : nothing}</legend>
      ${body}
    </fieldset>`;
  const confirm = ({ target }: Event): unknown =>
    editor.confirm((target as Element).closest('.set-up') as Element) && start();
  const screenDice = html`<button
    class="link"
    @click=${() => view.send({ type: 'choose', choices: { dice: 'virtual' } })}
  >
    ${t('padScreenDice')}
  </button>`;
  // A panel may have an editor too, and only one at a time may have the fields' ids.
  const rules = state.panel
    ? html`<p>${rulesSummary(settingsOf(state).rules, words)}</p>`
    : editor.render(words);
  return html`<div class="scorepad set-up">
    <div class="lid" part="lid">
      ${GRAIN}
      <div class="sheet" part="sheet">
        <div class="page">
          <div @mousedown=${(event: MouseEvent) => editor.waitForRelease(event)}>
            ${group('players', roster(view, players))}
            ${isLocked('firstPlayer') ? nothing : firstRoll(view, players)} ${group('rules', rules)}
            <div class="buttons">
              ${pastSheetsButton(view)} ${view.extras('modes')}
              ${isLocked('dice') ? nothing : screenDice}
            </div>
          </div>
        </div>
      </div>
      ${noticesView(view)}
    </div>
    <div class="tray" part="tray">
      <div class="tools">
        ${panelButton(view, 'rules')} ${panelButton(view, 'settings')}<slot name="buttons"></slot>
      </div>
      <div class="moves">
        ${buttonView({ name: 'start', caption: [t('padStart')], leads: true }, confirm)}
      </div>
    </div>
  </div>`;
}
