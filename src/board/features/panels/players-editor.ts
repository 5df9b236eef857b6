/** The seats of the next game. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LEVEL_NAMES, LONGEST_NAME, MAX_SEATS } from '../../../game/setup.js';
import { type Player, withoutSeat } from '../../session/settings.js';
import { settingsOf } from '../../session/state.js';
import { type Choice, select, valueOf } from '../../ui/fields.js';
import type { View } from '../../view/context.js';

export function playersEditor({ state, send, words: { t } }: View): TemplateResult {
  const { players, dice } = settingsOf(state);
  const levels = state.options?.locked.includes('level') ? [] : LEVEL_NAMES;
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
