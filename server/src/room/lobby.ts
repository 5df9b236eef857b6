/** A room between games: its rules, its seats, and the next start. */

import {
  LEAST_ROOM_SEATS,
  MOST_ROOM_SEATS,
  randomId,
  type Rules,
} from '../../../src/server-entry.js';
import { Refused } from '../refusal.js';
import { checkName, likeness } from './names.js';
import { type RoomState, seatOf, type SeatState, type Situation, withSeat } from './state.js';

/** A message whose rules, if it has any, have been through the `RulesChecker`. */
export type Checked<Message> = Message & { rules?: Partial<Rules> };

type Choices = Checked<{ hints?: boolean }>;

const EMPTY: RoomState = {
  rules: {},
  hints: false,
  seats: [],
  nextSeatId: 0,
  game: 0,
  setup: null,
  recent: [],
};

export function newRoom(holder: string, choices: Choices & { name: string }): RoomState {
  return configure(join(EMPTY, holder, choices.name), choices);
}

export function configure(state: RoomState, { rules, hints }: Choices): RoomState {
  return { ...state, rules: rules ?? state.rules, hints: hints ?? state.hints };
}

export function addSeat(state: RoomState, seat: Omit<SeatState, 'id'>): RoomState {
  const { seats, nextSeatId: id } = state;
  if (seats.length >= MOST_ROOM_SEATS) throw new Refused('room-full', { most: MOST_ROOM_SEATS });
  return { ...state, seats: [...seats, { id, ...seat }], nextSeatId: id + 1 };
}

export function join(state: RoomState, holder: string, typed: string): RoomState {
  const name = checkName(typed);
  const others = state.seats.filter((seat) => seat.holder !== holder);
  if (others.some((seat) => likeness(seat.name ?? '') === likeness(name))) {
    throw new Refused('name-taken', { name });
  }
  const own = seatOf(state, holder);
  return own === null ? addSeat(state, { name, holder }) : withSeat(state, own, { name });
}

export function removeSeat(state: RoomState, index: number): RoomState {
  return { ...state, seats: state.seats.toSpliced(index, 1) };
}

/** The first roll goes round the table from one game to the next. */
export function start(state: RoomState): RoomState {
  const { rules, game } = state;
  const seats = state.seats.map(({ name, level }) => (level ? { level } : { name }));
  if (seats.length < LEAST_ROOM_SEATS) {
    throw new Refused('too-few-seats', { least: LEAST_ROOM_SEATS });
  }
  const setup = { rules, seats, first: game % seats.length, seed: null };
  return { ...state, game: game + 1, gameId: randomId(), setup };
}

export function reopen(state: RoomState): RoomState {
  const seats = state.seats
    .filter(({ left }) => !left)
    .map(({ id, name, level, holder }) => ({ id, name, level, holder }));
  return { ...state, seats, setup: null, stopped: undefined };
}

/** After a game: the next, if all who are there want it, or the lobby if too few seats remain. */
export function afterVotes({ state, isAbsent }: Situation): RoomState | null {
  const present = state.seats.filter((seat) => seat.holder && !isAbsent(seat));
  // With nobody left to ask for either, the link would lead to a finished game for ever.
  if (!state.seats.some(({ holder }) => holder)) return reopen(state);
  if (!present.length || !present.every(({ rematch }) => rematch)) return null;
  const lobby = reopen(state);
  return lobby.seats.length < LEAST_ROOM_SEATS ? lobby : start(lobby);
}
