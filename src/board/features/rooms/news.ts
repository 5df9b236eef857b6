/** The most pressing thing that a player should know about their room, and what they can do about it. */

import type { NoticeAction } from '../../view/notice.js';
import { questionsOf } from './claims.js';
import { ownSeat, type RoomContext, seatName, undecided } from './room-context.js';
import { remediesFor } from './seat-list.js';

export type News = [text: string, action?: NoticeAction];

function afterTheGame(context: RoomContext): News | undefined {
  const { room, connection, words } = context;
  const own = ownSeat(room);
  const awaited = undecided(room);
  if (own && awaited.includes(own)) return own.late && [words.t('rematchSoon')];
  if (!awaited.length)
    return connection.game?.winner === null ? [words.t('roomStopped')] : undefined;
  const names = words.list(awaited.map(({ name = '' }) => name));
  const [remedy] = awaited.flatMap((seat) => remediesFor(context, room.seats.indexOf(seat)));
  return [words.t('rematchAwaits', { names }), remedy];
}

function duringTheGame(context: RoomContext, turn: number): News | undefined {
  const { room, words } = context;
  const { t } = words;
  const { level, late, connected } = room.seats[turn];
  if (turn === room.you) return late && [t('moveSoon')];
  if (room.expert && level === 'expert') {
    return [t(room.expert === 'solving' ? 'solving' : 'roomNoExpert')];
  }
  const [remedy] = remediesFor(context, turn);
  return remedy && [t(connected ? 'isIdle' : 'isAway', { name: seatName(context, turn) }), remedy];
}

export function newsOf(context: RoomContext): News | undefined {
  const { room, connection, words, openPanel } = context;
  const { t } = words;
  const { game } = connection;
  const open: NoticeAction = [t('openRoom'), openPanel];
  if (questionsOf(context).length) return [t('claimAsked'), open];
  if (room.yourClaim) return [t('claimWaits', { code: room.yourClaim })];
  if (!game) return [t('roomWaits'), open];
  return room.status === 'over' ? afterTheGame(context) : duringTheGame(context, game.turn);
}
