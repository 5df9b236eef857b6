/** How a stored room stands for one token, without opening the room. */

import type { RoomStanding } from '../../../src/server-entry.js';
import { isAwaited, type RoomState, seatOf, statusOf } from './state.js';

export function standingOf(room: string, state: RoomState | null, holder: string): RoomStanding {
  if (!state) return { room, status: 'gone', seats: [], you: null, isDue: false };
  const { standing: game = null, setup } = state;
  const you = seatOf(state, holder);
  const [maker, guest] = state.seats.filter((seat) => seat.holder);
  const isToStart = !setup && !!guest && maker.holder === holder;
  return {
    room,
    // Of a game that an earlier release stored, only its actions say more.
    status: setup && !game ? 'playing' : statusOf({ state, game }),
    seats: state.seats.map(({ name, level }) => ({ name, level })),
    you,
    scores: game?.scores,
    turn: game?.turn,
    winner: game?.winner,
    isDue: you !== null && (isToStart || isAwaited({ state, game }, state.seats[you])),
  };
}
