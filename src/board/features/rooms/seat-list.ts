/** Who is in a room, and whether they are there right now. */

import { html, nothing, type TemplateResult } from 'lit';
import type { RoomSeat } from '../../../rooms/protocol.js';
import type { MessageKey } from '../../../words/translator.js';
import { isMaker, isPlayer, type RoomContext, seatName } from './room-context.js';

function presenceOf({ level, standIn, connected, left }: RoomSeat): MessageKey {
  if (level) return 'computer';
  if (left) return 'seatLeft';
  return standIn ? 'seatStoodIn' : connected ? 'seatHere' : 'seatAway';
}

/** For the chalk beside a person's name. */
export function presenceMark({ room, words }: RoomContext, seat: number): unknown {
  const own = room.seats.at(seat);
  if (!own || own.level) return undefined;
  const presence = presenceOf(own);
  return html`<span
    class="presence"
    part="presence"
    data-presence=${presence}
    role="img"
    aria-label=${words.t(presence)}
  ></span>`;
}

export function mayHandOver(context: RoomContext, seat: number): boolean {
  const { room, connection } = context;
  const { absent, standIn } = room.seats[seat];
  const isInGame = room.status === 'playing' && !connection.game?.left[seat];
  return isInGame && absent && !standIn && isPlayer(context);
}

function controlOf(context: RoomContext, seat: number): unknown {
  const { room, ask, words } = context;
  const { id } = room.seats[seat];
  const name = seatName(context, seat);
  if (mayHandOver(context, seat)) {
    return html`<button @click=${() => ask({ type: 'handOver', seat: id })}>
      ${words.t('handOver', { name })}
    </button>`;
  }
  if (room.status !== 'lobby' || !isMaker(context) || seat === room.you) return nothing;
  return html`<button
    class="quiet"
    aria-label=${words.t('removeSeat', { name })}
    @click=${() => ask({ type: 'remove', seat: id })}
  >
    ×
  </button>`;
}

export function seatList(context: RoomContext): TemplateResult {
  const { room, connection, words } = context;
  const { t } = words;
  const rows = room.seats.map((own, seat) => {
    const presence = presenceOf(own);
    const notes = [
      seat === room.you ? t('you') : t(presence),
      !own.left && connection.game?.left[seat] && t('seatResigned'),
      own.rematch && t('wantsRematch'),
    ];
    return html`<li>
      <i class="presence" data-presence=${presence}></i>
      <span
        ><bdi>${seatName(context, seat)}</bdi>
        <small>${notes.filter(Boolean).join(' · ')}</small></span
      >
      ${controlOf(context, seat)}
    </li>`;
  });
  const watchers = room.watchers - Number(room.you === null);
  return html`<h3>${t('players')}</h3>
    <ol class="company" aria-live="polite">
      ${rows}
    </ol>
    ${watchers > 0 ? html`<p><small>${t('watchers', { count: watchers })}</small></p>` : nothing}`;
}
