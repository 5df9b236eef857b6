/** What a room adds to the board while its game is on it, and after. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Ask } from '../../../rooms/protocol.js';
import { sentences } from '../../../words/translator.js';
import { buttonView } from '../../view/buttons.js';
import type { NoticeAction } from '../../view/notice.js';
import { invitationView } from './invitation.js';
import { isMaker, isPlayer, type RoomContext, seatName } from './room-context.js';
import { mayHandOver, seatList } from './seat-list.js';

/** A state of affairs, and what a player can do about it. */
export type News = [text: string, action?: NoticeAction];

export function newsOf(context: RoomContext): News | undefined {
  const { room, connection, words, ask, send } = context;
  const { t } = words;
  const { game } = connection;
  if (!game) {
    return [t('roomWaits'), [t('openRoom'), () => send({ type: 'open', panel: { name: 'room' } })]];
  }
  if (room.status === 'over') return game.winner === null ? [t('roomStopped')] : undefined;
  if (room.you !== null && room.seats[room.you].standIn) {
    return [t('stoodInForYou'), [t('takeSeatBack'), () => ask({ type: 'takeBack' })]];
  }
  const { id, level } = room.seats[game.turn];
  if (room.expert && level === 'expert') {
    return [t(room.expert === 'solving' ? 'solving' : 'roomNoExpert')];
  }
  if (!mayHandOver(context, game.turn)) return isPlayer(context) ? undefined : [t('youWatch')];
  const name = seatName(context, game.turn);
  return [
    t('isAway', { name }),
    [t('handOver', { name }), () => ask({ type: 'handOver', seat: id })],
  ];
}

/** In the place of Play again. */
export function rematchButton({
  room,
  connection,
  state,
  words: { t },
  ask,
}: RoomContext): unknown {
  const own = room.you === null ? undefined : room.seats[room.you];
  if (!own || own.left) return undefined;
  const asking = room.seats.filter((seat) => seat.rematch).length;
  const note = own.rematch
    ? t('waitForOthers')
    : asking
      ? t('askedRematch', { count: asking })
      : '';
  const isUnavailable = !!own.rematch || state.phase !== 'ready';
  const press = (): void => {
    if (!isUnavailable) ask({ type: 'rematch', game: connection.gameNumber });
  };
  return buttonView(
    { name: 'playAgain', caption: [t('rematch'), note], leads: true, isUnavailable },
    press,
  );
}

export function tableView(context: RoomContext): TemplateResult {
  const { room, connection, narrator, words, ask, send } = context;
  const { t } = words;
  const game = connection.gameNumber;
  const resign = (): void => {
    ask({ type: 'resign', game });
    send({ type: 'close' });
  };
  const button = (label: string, asked: Ask): TemplateResult =>
    html`<button @click=${() => ask(asked)}>${label}</button>`;
  const resigning = html`<details>
    <summary>${t('resignRoom')}</summary>
    <p>${t('resignWarning')}</p>
    <button @click=${resign}>${t('resignNow')}</button>
  </details>`;
  const afterwards = html`<p class="row">
    ${isMaker(context) ? button(t('reopenRoom'), { type: 'reopen', game }) : nothing}
    ${button(t('leaveRoom'), { type: 'leave' })}
  </p>`;
  const isWatching = room.status === 'playing' && !isPlayer(context);
  const isSeated = room.you !== null && !room.seats[room.you].left;
  return html`<p class="aside" role="status">
      ${sentences(isWatching && t('youWatch'), narrator.outlook())}
    </p>
    ${seatList(context)}
    ${room.status === 'over' ? (isSeated ? afterwards : nothing) : isPlayer(context) ? resigning : nothing}
    <h3>${t('inviteWatchers')}</h3>
    ${invitationView(room.id, context)}`;
}
