/** Who is at the table, and in which order they play. */

import { type Draft, draftOf, type GameEvent, type GameState } from './game.js';

/** All seats in their order round the table, from seat 0, with those that have left. */
export function tableOrder({ order, left }: GameState): readonly number[] {
  return order ?? left.map((_has, seat) => seat);
}

/** The seat after this one round the table, whether or not it has left. */
function neighbour({ order, left }: GameState, seat: number): number {
  const next = (order ? order.indexOf(seat) : seat) + 1;
  const place = next < left.length ? next : 0;
  return order ? order[place] : place;
}

/** The seats that have not left, in order of play from a seat on. */
export function seatsFrom(state: GameState, from = state.turn): number[] {
  const seats: number[] = [];
  for (let step = 0, seat = from; step < state.left.length; step++, seat = neighbour(state, seat)) {
    if (!state.left[seat]) seats.push(seat);
  }
  return seats;
}

/** Who plays after a seat, which may itself have left. */
export function seatAfter(state: GameState, seat: number): number {
  let next = neighbour(state, seat);
  while (next !== seat && state.left[next]) next = neighbour(state, next);
  return next;
}

/** This seat or, if it has left, the one that plays after it. */
export function firstSeated(state: GameState, seat: number): number {
  return state.left[seat] ? seatAfter(state, seat) : seat;
}

/** How many seats have not left. */
export function seatCount({ left }: GameState): number {
  let count = 0;
  for (let seat = 0; seat < left.length; seat++) if (!left[seat]) count++;
  return count;
}

/** How many seats play before the mover in a round. */
export function placeOf(state: GameState): number {
  return seatsFrom(state, state.setup.first).indexOf(state.turn);
}

/** The seat with the highest total. Of equal ones, the first to play from a seat on. */
export function highestSeat(state: GameState, from?: number): number {
  const { scores } = state;
  return seatsFrom(state, from).reduce((best, seat) => (scores[seat] > scores[best] ? seat : best));
}

function cleared(state: GameState): Draft {
  const draft = draftOf(state, state.events as GameEvent[]);
  draft.roll = draft.offer = null;
  if (draft.thrown) delete draft.thrown;
  draft.kept = [];
  draft.turnPoints = 0;
  draft.openSet = [];
  return draft;
}

/** Clears the table, and gives the dice to the next seat. */
export function passDice(state: GameState): Draft {
  const passed = cleared(state);
  passed.turn = seatAfter(state, state.turn);
  if (passed.turn === firstSeated(state, state.setup.first)) passed.round++;
  return passed;
}

/** Clears the table for a winner. */
export function endGame(state: GameState, winner: number): Draft {
  const ended = cleared(state);
  ended.winner = ended.leader = winner;
  ended.events = [...state.events, { type: 'end', seat: winner }];
  return ended;
}

/** The list with another item at an index, if it has that index. */
export function replaced<Item>(list: readonly Item[], index: number, item: Item): readonly Item[] {
  if (index >= list.length || list[index] === item) return list;
  const copy = [...list];
  copy[index] = item;
  return copy;
}
