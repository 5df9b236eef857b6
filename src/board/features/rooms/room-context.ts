/** What a room's views draw from, and what their controls can do. */

import type { Seat } from '../../../game/setup.js';
import type { Ask, RoomSeat, RoomView } from '../../../rooms/protocol.js';
import type { Translator } from '../../../words/translator.js';
import type { View } from '../../view/context.js';
import type { Connection } from './connection.js';

export interface RoomContext extends View {
  room: RoomView;
  connection: Connection;
  /** The name that this player used last. */
  usualName: string;
  /** Asks the server, unless the same request is waiting for its answer. */
  ask(ask: Ask): void;
  /** Back to the board's own game. The seat is kept. */
  exit(): void;
  /** The same, but the seat is given up. */
  leave(): void;
  openPanel(): void;
}

/** As on the board, computers of one level are numbered. */
export function nameOf(seats: readonly Seat[], seat: number, words: Translator): string {
  const { name = '', level } = seats[seat];
  if (!level) return name;
  const alike = seats.filter((other) => other.level === level);
  return (
    words.t(level) + (alike.length > 1 ? ` ${words.number(alike.indexOf(seats[seat]) + 1)}` : '')
  );
}

export function seatName({ room, words }: RoomContext, seat: number): string {
  return nameOf(room.seats, seat, words);
}

/** Absent for a watcher. */
export function ownSeat({ seats, you }: RoomView): RoomSeat | undefined {
  return you === null ? undefined : seats[you];
}

/** Whether this device has the maker's rights. */
export function isMaker({ room: { you, maker } }: RoomContext): boolean {
  return you !== null && maker === you;
}

/** Whether this device has a seat in the game, and has not resigned. */
export function isPlayer({ room: { you }, connection }: RoomContext): boolean {
  return you !== null && !connection.game?.left[you];
}

/** The people who have yet to answer a rematch that someone has asked for. */
export function undecided({ seats, status }: RoomView): RoomSeat[] {
  if (status !== 'over' || !seats.some(({ rematch }) => rematch)) return [];
  return seats.filter(({ level, rematch, absent }) => !level && !rematch && !absent);
}

/** Whether the room waits for this device: for a move, its answer to a rematch, or its start of a game that others have joined. */
export function isDue({ room, game }: Connection): boolean {
  const own = room && ownSeat(room);
  if (!own || own.standIn) return false;
  if (room.status === 'lobby')
    return room.maker === room.you && room.seats.filter(({ level }) => !level).length > 1;
  return room.status === 'playing' ? game?.turn === room.you : undecided(room).includes(own);
}
