/** Who is at the table, and in which order they play. */

import type { GameState } from './game.js';

/** All seats in their order round the table, from seat 0, with those that have left. */
export function tableOrder({ order, left }: GameState): readonly number[] {
  return order ?? left.map((_has, seat) => seat);
}

/** The seats that have not left, in order of play from a seat on. */
export function seatsFrom(state: GameState, from = state.turn): number[] {
  const order = tableOrder(state);
  const start = order.indexOf(from);
  return order
    .map((_seat, step) => order[(start + step) % order.length])
    .filter((seat) => !state.left[seat]);
}

/** Who plays after a seat, which may itself have left. */
export function seatAfter(state: GameState, seat: number): number {
  return seatsFrom(state, seat).find((other) => other !== seat) ?? seat;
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

const CLEARED = { roll: null, kept: [], turnPoints: 0, openSet: [], offer: null };

/** Clears the table, and gives the dice to the next seat. */
export function passDice(state: GameState): GameState {
  const passed = { ...state, ...CLEARED, turn: seatAfter(state, state.turn) };
  return { ...passed, round: state.round + Number(!placeOf(passed)) };
}

/** Clears the table for a winner. */
export function endGame(state: GameState, winner: number): GameState {
  const events = [...state.events, { type: 'end' as const, seat: winner }];
  return { ...state, ...CLEARED, winner, leader: winner, events };
}

export function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  return list.map((old, at) => (at === index ? item : old));
}
