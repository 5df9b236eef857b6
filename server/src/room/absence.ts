/** What the others may do about a person who is away or idle, and how that person comes back. */

import { Refused } from '../refusal.js';
import { play } from './play.js';
import type { Situation } from './situation.js';
import { type Change, type RoomState, statusOf, withSeat } from './state.js';

/** The strongest level that needs no table. */
const STAND_IN = 'hard';
/** Beyond this many stretches, a new one is joined to the last, so that a room's state stays small. */
const MOST_STAND_INS = 50;

export function handOver({ state, game, patience }: Situation, index: number): RoomState {
  const seat = state.seats[index];
  if (!game || game.left[index]) throw new Refused('no-such-seat', {});
  if (seat.standIn) return state;
  if (!patience.isAbsent(seat) && patience.lateness(seat) !== 'idle')
    throw new Refused('not-absent', {});
  const { standIns: earlier = [] } = seat;
  const from = earlier.at(MOST_STAND_INS - 1)?.from ?? game.actions.length;
  const standIns = [...earlier.slice(0, MOST_STAND_INS - 1), { from }];
  return withSeat(state, index, { standIn: STAND_IN, standIns });
}

export function takeBack({ state, game }: Situation, index: number): RoomState {
  const seat = state.seats[index];
  if (!game || !seat.standIn) return state;
  const standIns = seat.standIns?.map((one) => ({ to: game.actions.length, ...one }));
  // The clock runs on, or taking the seat back again and again would stall the game.
  return withSeat(state, index, { standIn: undefined, standIns });
}

/** The seat is nobody's any more, and will not be in the next game. */
export function vacate(state: RoomState, index: number): RoomState {
  return withSeat(state, index, {
    holder: undefined,
    rematch: undefined,
    standIn: undefined,
    left: true,
  });
}

/** A game cannot be given back, so in one a person has to be gone for long. A rematch only has to wait. */
export function drop(now: Situation, index: number): Change {
  const { state, game, patience } = now;
  const seat = state.seats[index];
  const isPlaying = statusOf(now) === 'playing';
  if (!game || !seat.holder) throw new Refused('no-such-seat', {});
  if (!patience.isGone(seat) && (isPlaying || patience.lateness(seat) !== 'idle')) {
    throw new Refused('not-absent', {});
  }
  const vacated = vacate(state, index);
  if (!isPlaying || game.left[index]) return { state: vacated };
  return play({ ...now, state: vacated }, game, { action: 'leave', seat: index });
}

/** Whether the seat to act was taken back from the computer before that could move, and has been handed over again. */
export function isHandedOverAgain({ state, game }: Situation): boolean {
  const { standIns = [] } = state.seats[game?.turn ?? 0];
  return !!game && standIns.at(-2)?.from === game.actions.length;
}
