/** A room before its game: the invitation, the seats, and the maker's choices. */

import { html, nothing, type TemplateResult } from 'lit';
import { resolveRules } from '../../../game/resolve-rules.js';
import { changedOptions, PRESET_NAMES, type Rules } from '../../../game/rules.js';
import { LEVEL_NAMES, type LevelName } from '../../../game/setup.js';
import { LEAST_ROOM_SEATS, MOST_ROOM_SEATS } from '../../../rooms/protocol.js';
import { sentences } from '../../../words/translator.js';
import { settingsOf } from '../../session/state.js';
import { checkbox, type Choice, labelled, select } from '../../ui/fields.js';
import { scoringTable } from '../../ui/rules-tables.js';
import { endingText, rulesSummary } from '../../../words/rules-words.js';
import { invitationView } from './invitation.js';
import { nameForm } from './name-form.js';
import { isMaker, type RoomContext, seatName } from './room-context.js';
import { seatList } from './seat-list.js';

function computerForm({ state, words: { t }, ask }: RoomContext): TemplateResult {
  const { level: usual } = settingsOf(state);
  const levels = state.options?.locked.includes('level') ? [usual] : LEVEL_NAMES;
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

/** House rules come from New game, which has the editor. */
function makersChoices(context: RoomContext, rules: Rules): TemplateResult {
  const { state, room, words, ask } = context;
  const { t } = words;
  const settings = settingsOf(state);
  const isLocked = state.options?.locked.includes('rules');
  const offered = new Set([
    rules,
    settings.rules,
    ...(isLocked ? [] : PRESET_NAMES.map(resolveRules)),
  ]);
  const choices = [...offered]
    .map((one): Choice<Rules> => [one, rulesSummary(one, words)])
    .sort((a, b) => a[1].localeCompare(b[1], words.lang));
  const choose = (chosen: Rules): void => ask({ type: 'configure', rules: changedOptions(chosen) });
  const allow = (hints: boolean): void => ask({ type: 'configure', hints });
  return html`${labelled(t('rules'), select(t('rules'), choices, rules, choose))}
  ${isLocked ? nothing : html`<small>${t('roomHouseRules')}</small>`}
  ${settings.hints === 'on' ? checkbox(t('allowHints'), room.hints, allow) : nothing}`;
}

function nextStep(context: RoomContext, name: string): unknown {
  const { room, words, ask } = context;
  const { t } = words;
  if (room.you === null) {
    return room.seats.length < MOST_ROOM_SEATS
      ? nameForm(words, { name, action: t('joinRoom') }, (name) => ask({ type: 'join', name }))
      : html`<p class="aside">${t('roomFull', { most: MOST_ROOM_SEATS })}</p>`;
  }
  if (isMaker(context)) return nothing;
  const maker = seatName(context, room.maker ?? 0);
  return html`<p class="aside heir" tabindex="-1">${t('waitForStart', { name: maker })}</p>`;
}

/** `name` is the one that this player used last. */
export function lobbyView(context: RoomContext, name: string): TemplateResult {
  const { room, words } = context;
  const { t } = words;
  const rules = resolveRules(room.rules);
  const summary = `${t('ruleIs', { option: t('rules'), value: rulesSummary(rules, words) })}.`;
  return html`${nextStep(context, name)}
    ${isMaker(context) ? invitationView(room.id, context) : nothing} ${seatList(context)}
    ${isMaker(context) && room.seats.length < MOST_ROOM_SEATS ? computerForm(context) : nothing}
    ${isMaker(context) ? makersChoices(context, rules) : html`<p>${sentences(summary, room.hints && t('hintsAllowed'))}</p>`}
    <details>
      <summary>${t('scoring')}</summary>
      <p>${endingText(rules, LEAST_ROOM_SEATS, words)}</p>
      ${scoringTable(rules, words)}
    </details>
    ${isMaker(context) ? nothing : invitationView(room.id, context)}`;
}

export function lobbyButtons(context: RoomContext): TemplateResult {
  const { room, words, ask, exit } = context;
  const { t } = words;
  const start = html`<button
    class="primary heir"
    aria-disabled=${room.seats.length < LEAST_ROOM_SEATS}
    @click=${() => ask({ type: 'start' })}
  >
    ${t('startGame')}
  </button>`;
  const leave = (): void => (room.you === null ? exit() : ask({ type: 'leave' }));
  return html`<button @click=${leave}>${t('leaveRoom')}</button>
    ${isMaker(context) ? start : nothing}`;
}
