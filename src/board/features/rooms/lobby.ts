/** A room before its game: the invitation, the seats, and the maker's choices. */

import { html, nothing, type TemplateResult } from 'lit';
import { resolveRules } from '../../../game/resolve-rules.js';
import type { LevelName } from '../../../game/setup.js';
import { LEAST_ROOM_SEATS, MOST_ROOM_SEATS, type Pace, PACES } from '../../../rooms/protocol.js';
import { endingText, rulesSummary } from '../../../words/rules-words.js';
import { sentences } from '../../../words/translator.js';
import { isLocked, settingsOf } from '../../session/state.js';
import { checkbox, type Choice, radios } from '../../ui/fields.js';
import { LEVELS_BY_STRENGTH } from '../../ui/levels.js';
import type { RulesEditor } from '../../ui/rules-editor/editor.js';
import { scoringTable } from '../../ui/rules-tables.js';
import { settingGroup } from '../../ui/setting-group.js';
import { invitationView } from './invitation.js';
import { nameForm } from './name-form.js';
import { isMaker, type RoomContext } from './room-context.js';
import { seatList } from './seat-list.js';

const PACE_WORDS = {
  live: ['paceLive', 'paceLiveNote'],
  slow: ['paceSlow', 'paceSlowNote'],
} as const;

function computerForm({ state, words: { t }, ask }: RoomContext): TemplateResult {
  const { level: usual } = settingsOf(state);
  const levels = isLocked(state, 'level') ? [usual] : LEVELS_BY_STRENGTH;
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const level = (event.target as HTMLFormElement).querySelector('select')?.value as LevelName;
    ask({ type: 'addComputer', level });
  };
  return html`<form class="row" @submit=${add}>
    <select aria-label=${t('level')}>
      ${levels.map((level) => html`<option value=${level} ?selected=${level === usual}>${t(level)}</option>`)}
    </select>
    <button>${t('addComputer')}</button>
  </form>`;
}

function makersPage(context: RoomContext, editor: RulesEditor): TemplateResult {
  const { state, room, words, ask } = context;
  const { t } = words;
  const paces = PACES.map((pace): Choice<Pace> => [
    pace,
    t(PACE_WORDS[pace][0]),
    t(PACE_WORDS[pace][1]),
  ]);
  const allow = (hints: boolean): void => ask({ type: 'configure', hints });
  return html`${invitationView(room.id, context, room.seats.length < LEAST_ROOM_SEATS)}
    ${seatList(context)} ${room.seats.length < MOST_ROOM_SEATS ? computerForm(context) : nothing}
    <div class="room-choices" @mousedown=${(event: MouseEvent) => editor.waitForRelease(event)}>
      <fieldset>
        <legend>${t('pace')}</legend>
        ${radios('pace', paces, room.pace, (pace) => ask({ type: 'configure', pace }))}
      </fieldset>
      ${settingGroup(context, 'rules', t('rules'), editor.render(words))}
      ${settingsOf(state).hints === 'on' ? checkbox(t('allowHints'), room.hints, allow) : nothing}
    </div>`;
}

function guestsPage(context: RoomContext): TemplateResult {
  const { room, words, usualName, ask } = context;
  const { t } = words;
  const rules = resolveRules(room.rules);
  const maker =
    (room.seats[room.maker ?? -1] ?? room.seats.find(({ level }) => !level))?.name ?? '';
  const joining =
    room.seats.length < MOST_ROOM_SEATS
      ? nameForm(words, { name: usualName, action: t('joinRoom') }, (name) =>
          ask({ type: 'join', name }),
        )
      : html`<p class="aside">${t('roomFull', { most: MOST_ROOM_SEATS })}</p>`;
  const next =
    room.you === null
      ? html`<h3>${maker ? t('invites', { name: maker }) : t('roomAlone')}</h3>
          ${joining}`
      : html`<p class="aside heir" tabindex="-1">${t('waitForStart', { name: maker })}</p>`;
  const summary = t('ruleIs', { option: t('rules'), value: rulesSummary(rules, words) });
  return html`${next}
    <p>
      ${sentences(t('asSentence', { text: summary }), t(PACE_WORDS[room.pace][1]), room.hints && t('hintsAllowed'))}
    </p>
    ${seatList(context)}
    <details>
      <summary>${t('scoring')}</summary>
      <p>${endingText(rules, LEAST_ROOM_SEATS, words)}</p>
      ${scoringTable(rules, words)}
    </details>
    ${room.you === null ? nothing : invitationView(room.id, context)}`;
}

export function lobbyView(
  context: RoomContext,
  editor: RulesEditor,
  finishedGames: unknown,
): TemplateResult {
  const { room, words, leave } = context;
  const leaving = html`<p class="row"><button @click=${leave}>${words.t('leaveRoom')}</button></p>`;
  return html`${isMaker(context) ? makersPage(context, editor) : guestsPage(context)}
  ${finishedGames} ${room.you === null ? nothing : leaving}`;
}

export function startButton(context: RoomContext, editor: RulesEditor): unknown {
  const { room, words, ask } = context;
  if (!isMaker(context)) return nothing;
  const isReady = room.seats.length >= LEAST_ROOM_SEATS;
  const start = ({ target }: Event): void => {
    if (editor.confirm((target as Element).closest('dialog') as Element)) ask({ type: 'start' });
  };
  return html`<button
    class=${isReady ? 'primary heir' : ''}
    aria-disabled=${!isReady}
    @click=${start}
  >
    ${words.t('startGame')}
  </button>`;
}
