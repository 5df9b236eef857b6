/** A room between games: its rules, its seats, and the next start. */

import {
  LEAST_ROOM_SEATS,
  MOST_ROOM_SEATS,
  randomId,
  type RoomChoices,
  type Rules,
} from '../../../src/server-entry.js';
import { Refused } from '../refusal.js';
import { checkName, likeness } from './names.js';
import type { Situation } from './situation.js';
import {
  everybodyIn,
  type RoomState,
  seatOf,
  type SeatState,
  type Sender,
  withSeat,
} from './state.js';

/** A message whose rules, if it has any, have been through the `RulesChecker`. */
export type Checked<Message> = Message & { rules?: Partial<Rules> };

type Choices = Checked<Omit<RoomChoices, 'rules'>>;

const EMPTY: RoomState = {
  rules: {},
  hints: false,
  seats: [],
  nextSeatId: 0,
  game: 0,
  setup: null,
  recent: [],
};

export function newRoom(sender: Sender, choices: Choices & { name: string }): RoomState {
  return configure(join(EMPTY, sender, choices.name), choices);
}

export function configure(state: RoomState, { rules, hints, pace }: Choices): RoomState {
  return {
    ...state,
    rules: rules ?? state.rules,
    hints: hints ?? state.hints,
    pace: pace ?? state.pace,
  };
}

export function addSeat(state: RoomState, seat: Omit<SeatState, 'id'>): RoomState {
  const { seats, nextSeatId: id } = state;
  if (seats.length >= MOST_ROOM_SEATS) throw new Refused('room-full', { most: MOST_ROOM_SEATS });
  return { ...state, seats: [...seats, { id, ...seat }], nextSeatId: id + 1 };
}

function freeName(state: RoomState, holder: string, typed: string): string {
  const name = checkName(typed);
  const others = everybodyIn(state).filter((seat) => seat.holder !== holder && !seat.left);
  if (others.some((seat) => likeness(seat.name ?? '') === likeness(name))) {
    throw new Refused('name-taken', { name });
  }
  return name;
}

export function join(state: RoomState, { holder, user }: Sender, typed: string): RoomState {
  const name = freeName(state, holder, typed);
  const own = seatOf(state, holder);
  return own === null ? addSeat(state, { name, holder, user }) : withSeat(state, own, { name });
}

export function enqueue(state: RoomState, { holder, user }: Sender, typed: string): RoomState {
  const name = freeName(state, holder, typed);
  const rest = dequeue(state, (seat) => seat.holder === holder);
  const id = state.nextSeatId;
  if (everybodyIn(rest).filter(({ left }) => !left).length >= MOST_ROOM_SEATS) {
    throw new Refused('room-full', { most: MOST_ROOM_SEATS });
  }
  return {
    ...rest,
    queue: [...(rest.queue ?? []), { id, name, holder, user }],
    nextSeatId: id + 1,
  };
}

export function dequeue(state: RoomState, isLeaving: (seat: SeatState) => boolean): RoomState {
  return { ...state, queue: state.queue?.filter((seat) => !isLeaving(seat)) };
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
  const standing = {
    scores: seats.map(() => 0),
    turn: setup.first,
    winner: null,
    left: seats.map(() => false),
  };
  return { ...state, game: game + 1, gameId: randomId(), setup, standing, since: Date.now() };
}

/** Back to the lobby, with those who stay and those who have queued. */
export function reopen(
  state: RoomState,
  stays = ({ left }: SeatState): boolean => !left,
): RoomState {
  const seats = everybodyIn(state)
    .filter(stays)
    .map(({ id, name, level, holder, formerHolder, user }) => ({
      id,
      name,
      level,
      holder,
      formerHolder,
      user,
    }));
  const cleared = { queue: undefined, standing: undefined, stopped: undefined };
  return { ...state, ...cleared, seats, setup: null, since: Date.now() };
}

/** After a game: the next, if all who are there want it, or the lobby if too few seats remain. */
export function afterVotes({ state, patience }: Situation): RoomState | null {
  // With nobody left to ask for either, the link would lead to a finished game for ever.
  if (!state.seats.some(({ holder }) => holder)) return reopen(state);
  const stays = (seat: SeatState): boolean => !patience.isAbsent(seat);
  const present = state.seats.filter((seat) => seat.holder && stays(seat));
  if (!present.length || !present.every(({ rematch }) => rematch)) return null;
  const lobby = reopen(state, stays);
  return lobby.seats.length < LEAST_ROOM_SEATS ? lobby : start(lobby);
}
