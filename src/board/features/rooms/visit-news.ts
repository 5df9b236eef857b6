/** What a device notes of a room, and what has happened there since it last looked. */

import type { RoomView } from '../../../rooms/protocol.js';
import { ownSeat } from './room-context.js';
import type { Visit } from './visits.js';

export type PersonalNews = 'roomNoSeat' | 'claimRefused' | 'missedGame';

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

export function newsBetween(before: Visit, room: RoomView): PersonalNews | undefined {
  if (!before.name || before.isUnseated) return undefined;
  if (room.you === null) return 'roomNoSeat';
  const latestHidden = room.status === 'over' ? room.finished - 1 : room.finished;
  return latestHidden > (before.finished ?? Infinity) ? 'missedGame' : undefined;
}
