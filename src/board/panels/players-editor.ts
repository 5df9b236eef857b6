/** The seats of the next game. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LEVEL_NAMES, LONGEST_NAME, MAX_SEATS } from '../../game/setup.js';
import type { Player } from '../control/settings.js';
import type { BoardContext } from '../view/context.js';
import { type Choice, select, valueOf } from './fields.js';

export function playersEditor(board: BoardContext): TemplateResult {
  const { t } = board.words();
  const { players } = board.controller.settings;
  // Read afresh, since a name's change and a press on a button can come before one render.
  const edit = (change: (list: Player[]) => unknown): void => {
    const list = [...board.controller.settings.players];
    change(list);
    board.controller.choose('players', list);
  };
  const kinds: Choice<Player['level']>[] = [
    [undefined, t('person')],
    ['computer', t('computer')],
    ...LEVEL_NAMES.map((level): Choice<Player['level']> => [level, t(level)]),
  ];

  const rows = players.map((player, index) => {
    const number = index + 1;
    const set = (fields: Player): void =>
      edit((list) => (list[index] = { ...list[index], ...fields }));
    return html`<li>
      <input
        aria-label=${t('playerName', { number })}
        placeholder=${t('player', { number })}
        maxlength=${LONGEST_NAME}
        dir="auto"
        .value=${live(player.name ?? '')}
        @input=${(event: Event) => set({ name: valueOf(event).trimStart() || undefined })}
      />
      ${select(t('playerKind', { number }), kinds, player.level, (level) => set({ level }))}
      ${
        players.length > 1
          ? html`<button
              class="quiet"
              aria-label=${t('removePlayer', { number })}
              @click=${() => edit((list) => list.splice(index, 1))}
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
