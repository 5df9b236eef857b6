/** The most pressing thing that a player should know about their room, and what they can do about it. */

import type { NoticeAction } from '../../view/notice.js';
import { questionsOf } from './claims.js';
import { ownSeat, type RoomContext, seatName, undecided } from './room-context.js';
import { remediesFor } from './seat-list.js';

export type News = [text: string, action?: NoticeAction];

/** That the player's own time is running out, if there is anyone to mind. */
export function warningOf({ room, connection, words }: RoomContext): string | undefined {
  const own = ownSeat(room);
  const hasCompany = room.seats.some(
    (seat, index) =>
      seat !== own &&
      !seat.level &&
      !seat.left &&
      (room.status === 'over' || !connection.game?.left[index]),
  );
  if (!own?.late || !hasCompany) return undefined;
  return words.t(room.status === 'over' ? 'rematchSoon' : 'moveSoon');
}

function afterTheGame(context: RoomContext): News | undefined {
  const { room, connection, words } = context;
  const awaited = undecided(room);
  if (awaited.some((seat) => seat === ownSeat(room))) return undefined;
  if (!awaited.length)
    return connection.game?.winner === null ? [words.t('roomStopped')] : undefined;
  const names = words.list(awaited.map(({ name = '' }) => name));
  const [remedy] = awaited.flatMap((seat) => remediesFor(context, room.seats.indexOf(seat)));
  return [words.t('rematchAwaits', { names }), remedy];
}

function duringTheGame(context: RoomContext, turn: number): News | undefined {
  const { room, words } = context;
  const { t } = words;
  const { level, connected } = room.seats[turn];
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
  const warning = warningOf(context);
  if (warning) return [warning];
  if (questionsOf(context).length) return [t('claimAsked'), open];
  if (room.yourClaim) return [t('claimWaits', { code: room.yourClaim })];
  if (!game) return [t('roomWaits'), open];
  return room.status === 'over' ? afterTheGame(context) : duringTheGame(context, game.turn);
}
