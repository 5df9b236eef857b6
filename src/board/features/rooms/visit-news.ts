/** What a device notes of a room, and what has happened there since it last looked. */

import { LEAST_ROOM_SEATS, type RoomView } from '../../../rooms/protocol.js';
import { ownSeat } from './room-context.js';
import type { Visit } from './visits.js';

export type PersonalNews = 'seatMoved' | 'seatLost' | 'noRematch' | 'claimRefused' | 'missedGame';

/** A name outlasts its seat, so that the room stays in the player's list. */
export function visitTo(room: RoomView, before: Visit): Visit {
  const { name } = ownSeat(room) ?? {};
  return {
    ...before,
    room: room.id,
    name: name ?? before.name,
    others: room.seats.flatMap((seat, index) => (index !== room.you && seat.name) || []),
    isUnseated: (!!before.name && !name) || undefined,
    finished: room.finished,
  };
}

/** `last` is the room as this connection last saw it, if it has. */
export function newsSince(
  visit: Visit,
  last: RoomView | undefined,
  room: RoomView,
): PersonalNews | undefined {
  if (last?.yourClaim && !room.yourClaim && room.you === null) return 'claimRefused';
  if (!visit.name || visit.isUnseated) return undefined;
  if (room.you === null) {
    return room.seats.some(({ name, left }) => name === visit.name && !left)
      ? 'seatMoved'
      : 'seatLost';
  }
  if (
    last &&
    ownSeat(last)?.rematch &&
    room.status === 'lobby' &&
    room.seats.length < LEAST_ROOM_SEATS
  )
    return 'noRematch';
  const latestHidden = room.status === 'over' ? room.finished - 1 : room.finished;
  return latestHidden > (visit.finished ?? Infinity) ? 'missedGame' : undefined;
}
