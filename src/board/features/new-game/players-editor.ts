/** The table of the next game: its seats, who rolls first, and with which dice. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_NAME, MAX_SEATS } from '../../../game/setup.js';
import { nextCups } from '../../session/next-game.js';
import {
  type FirstPlayer,
  type Player,
  type Settings,
  withoutSeat,
} from '../../session/settings.js';
import { isLocked, settingsOf } from '../../session/state.js';
import { type Choice, radios, select, valueOf } from '../../ui/fields.js';
import { LEVELS_BY_STRENGTH } from '../../ui/levels.js';
import { settingGroup } from '../../ui/setting-group.js';
import type { View } from '../../view/context.js';
import { companyAt } from './opponents.js';

function seatsView({ state, send, words: { t } }: View): TemplateResult {
  const { players, dice } = settingsOf(state);
  const levels = isLocked(state, 'level') ? [] : LEVELS_BY_STRENGTH;
  const edit = (change: (list: Player[]) => unknown): void => {
    const list = [...players];
    change(list);
    send({ type: 'choose', choices: { players: list } });
  };
  const kinds: Choice<Player['level']>[] = [
    [undefined, t('person')],
    ['computer', t('computer')],
    ...levels.map((level): Choice<Player['level']> => [level, t(level)]),
  ];

  const rows = players.map((player, index) => {
    const number = index + 1;
    const set = (fields: Player): void =>
      edit((list) => (list[index] = { ...list[index], ...fields }));
    // With real dice, whoever is given a name is a person, unless a computer is asked for after that.
    const level =
      dice === 'real' && player.level === 'computer' && !player.name ? undefined : player.level;
    return html`<li>
      <input
        aria-label=${t('playerName', { number })}
        placeholder=${t('player', { number })}
        maxlength=${LONGEST_NAME}
        dir="auto"
        .value=${live(player.name ?? '')}
        @input=${(event: Event) => set({ name: valueOf(event).trimStart() || undefined, level })}
      />
      ${select(t('playerKind', { number }), kinds, levels.length ? player.level : player.level && 'computer', (kind) => set({ level: kind }))}
      ${
        players.length > 1
          ? html`<button
              class="quiet"
              aria-label=${t('removePlayer', { number })}
              @click=${() => send({ type: 'choose', choices: withoutSeat(settingsOf(state), index) })}
            >
              ×
            </button>`
          : nothing
      }
    </li>`;
  });
  const add = html`<button class="heir" @click=${() => edit((list) => list.push({}))}>
    ${t('addPlayer')}
  </button>`;
  return html`<ol class="seats">
      ${rows}
    </ol>
    ${players.length < MAX_SEATS ? add : nothing}`;
}

function firstView({ state, send, words: { t } }: View): TemplateResult {
  const { players, firstPlayer } = settingsOf(state);
  const kinds: Choice<FirstPlayer>[] = [
    ['human', t('firstHuman')],
    ['computer', t('firstComputer')],
  ];
  const seats = players.map(({ name }, index): Choice<FirstPlayer> => [
    index + 1,
    name ?? t('player', { number: index + 1 }),
  ]);
  const choices: Choice<FirstPlayer>[] = [
    ...(companyAt(players) === 'computer' ? kinds : []),
    ...seats,
    ['random', t('firstRandom')],
  ];
  return select(t('firstPlayer'), choices, firstPlayer, (value) =>
    send({ type: 'choose', choices: { firstPlayer: value } }),
  );
}

export function playersEditor(view: View): TemplateResult {
  const { t } = view.words;
  const kinds: Choice<Settings['dice']>[] = [
    ['virtual', t('virtualDice')],
    ['real', t('realDice'), t('realDiceNote')],
  ];
  const dice = radios('dice', kinds, settingsOf(view.state).dice, (value) =>
    view.send({ type: 'choose', choices: { dice: value } }),
  );
  return html`${settingGroup(view, 'players', t('players'), seatsView(view))}
  ${settingGroup(view, 'firstPlayer', t('firstPlayer'), firstView(view))}
  ${settingGroup(view, 'dice', t('dice'), dice)}`;
}

/** The way to loaded dice, which says whether the next game has some. */
export function cupsView({ state, send, words: { t } }: View): unknown {
  const settings = settingsOf(state);
  const { cups, refusal } = nextCups(settings);
  if (settings.dice === 'real' || (isLocked(state, 'cups') && !cups && !refusal)) return nothing;
  const label = t('ruleIs', { option: t('loadedDice'), value: t(cups ? 'yes' : 'no') });
  const choose = (): void => send({ type: 'open', panel: { name: 'chooseCups' } });
  return html`<button class="onward" @click=${choose}>${label}</button>`;
}
