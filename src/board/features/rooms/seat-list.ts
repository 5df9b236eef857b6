/** Who is in a room, and whether they are there right now. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Ask, RoomSeat } from '../../../rooms/protocol.js';
import type { MessageKey } from '../../../words/translator.js';
import type { NoticeAction } from '../../view/notice.js';
import { isMaker, type RoomContext, seatName, undecided } from './room-context.js';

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

/** What a player may do about another person who holds the room up, the mildest first. */
export function remediesFor(context: RoomContext, seat: number): NoticeAction[] {
  const { room, connection, words, ask } = context;
  const { id, name = '', level, left, absent, late, standIn } = room.seats[seat];
  if (room.you === null || seat === room.you || level || left) return [];
  const drop = (): void => ask({ type: 'drop', game: connection.gameNumber, seat: id });
  if (room.status === 'over') {
    return late === 'idle' ? [[words.t('startWithout', { name }), drop]] : [];
  }
  if (room.status === 'lobby' || connection.game?.left[seat]) return [];
  const handOver: NoticeAction = [
    words.t('handOver', { name }),
    () => ask({ type: 'handOver', seat: id }),
  ];
  return !standIn && (absent || late === 'idle') ? [handOver] : [];
}

/** It is folded away, since it cannot be undone. */
function dropping(context: RoomContext, seat: number): unknown {
  const { room, connection, words, ask } = context;
  const { id, name = '', gone } = room.seats[seat];
  if (!gone || room.status !== 'playing' || room.you === null) return nothing;
  return html`<details>
    <summary>${words.t('dropSeat', { name })}</summary>
    <p>${words.t('dropWarning', { name })}</p>
    <button @click=${() => ask({ type: 'drop', game: connection.gameNumber, seat: id })}>
      ${words.t('dropNow')}
    </button>
  </details>`;
}

function removing({ words, ask }: RoomContext, id: number, name: string): TemplateResult {
  return html`<button
    class="quiet"
    aria-label=${words.t('removeSeat', { name })}
    @click=${() => ask({ type: 'remove', seat: id })}
  >
    ×
  </button>`;
}

function controlsOf(context: RoomContext, seat: number): unknown {
  const { room, ask, words } = context;
  const { id, level, left } = room.seats[seat];
  const name = seatName(context, seat);
  const button = ([label, press]: NoticeAction): TemplateResult =>
    html`<button @click=${press}>${label}</button>`;
  if (room.you === null) {
    const claim: Ask = { type: 'claim', seat: id };
    // Asking for another seat takes back the first request.
    const isAsked = room.claims.some(({ code, seat }) => code === room.yourClaim && seat === id);
    if (level || left || isAsked) return nothing;
    return html`<button aria-label="${words.t('claimSeat')}: ${name}" @click=${() => ask(claim)}>
      ${words.t('claimSeat')}
    </button>`;
  }
  if (room.status !== 'lobby')
    return [remediesFor(context, seat).map(button), dropping(context, seat)];
  const isOwner = seat === room.seats.findIndex((one) => !one.level);
  return isMaker(context) && seat !== room.you && !isOwner ? removing(context, id, name) : nothing;
}

function row(
  presence: MessageKey,
  name: string,
  notes: unknown[],
  controls: unknown,
): TemplateResult {
  return html`<li>
    <i class="presence" data-presence=${presence}></i>
    <span><bdi>${name}</bdi> <small>${notes.filter(Boolean).join(' · ')}</small></span>
    ${controls}
  </li>`;
}

export function seatList(context: RoomContext): TemplateResult {
  const { room, connection, words } = context;
  const { t } = words;
  const seats = room.seats.map((own, seat) => {
    const presence = presenceOf(own);
    const notes = [
      seat === room.you ? t('you') : t(presence),
      !own.left && connection.game?.left[seat] && t('seatResigned'),
      own.rematch && t('wantsRematch'),
      undecided(room).includes(own) && t('seatUndecided'),
    ];
    return row(presence, seatName(context, seat), notes, controlsOf(context, seat));
  });
  const queue = room.queue.map(({ id, name = '' }) =>
    row(
      'seatHere',
      name,
      [t('playsNext')],
      isMaker(context) ? removing(context, id, name) : nothing,
    ),
  );
  const watchers = room.watchers - room.queue.length - Number(room.you === null && !room.isQueued);
  return html`<h3>${t('players')}</h3>
    <ol class="company" aria-live="polite">
      ${seats} ${queue}
    </ol>
    ${watchers > 0 ? html`<p><small>${t('watchers', { count: watchers })}</small></p>` : nothing}`;
}
