/** What a room's views draw from, and what their controls can do. */

import type { Ask, RoomSeat, RoomView } from '../../../rooms/protocol.js';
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

/** A seat's name: a person's own, or a computer's level. */
export function seatName({ room, words }: RoomContext, seat: number): string {
  const { name, level } = room.seats[seat];
  return level ? words.t(level) : (name ?? '');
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

/** Whether the room waits for this device: for a move, or for its answer to a rematch. */
export function isDue({ room, game }: Connection): boolean {
  const own = room && ownSeat(room);
  if (!own || own.standIn) return false;
  return room.status === 'playing' ? game?.turn === room.you : undecided(room).includes(own);
}
