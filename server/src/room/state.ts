/** A room as it is stored. store/schema.ts says which changes to these types need a new version. */

import type {
  Action,
  Game,
  RoomGame,
  RoomSeat,
  RoomView,
  Rules,
} from '../../../src/server-entry.js';

export interface SeatState extends Omit<RoomSeat, 'connected' | 'absent'> {
  /** The hash of the token that holds it. A computer's seat has none, nor has one that was left. */
  holder?: string;
}

export interface RoomState {
  rules: Partial<Rules>;
  hints: boolean;
  seats: readonly SeatState[];
  nextSeatId: number;
  /** How many games have started. */
  game: number;
  /** The latest game's; `null` in the lobby. */
  setup: RoomGame['setup'] | null;
  /** The latest game's id. It is apart from `setup`, where the first boards would refuse it. */
  gameId?: string;
  /** The latest game reached the limit on its length. */
  stopped?: true;
  /** Marks of the latest requests that took effect. An `act` needs none: it has its index. */
  recent: readonly string[];
}

/** What one commit stores. */
export interface Change {
  state: RoomState;
  action?: Action;
  /** The game after `action`. */
  game?: Game;
}

/** All that a decision rests on. */
export interface Situation {
  state: RoomState;
  game: Game | null;
  /** The seat that was to act at each of the game's actions. */
  movers: readonly number[];
  isAbsent: (seat: SeatState) => boolean;
  mostActions: number;
}

export function statusOf({ state, game }: Situation): RoomView['status'] {
  if (!game) return 'lobby';
  return game.winner === null && !state.stopped ? 'playing' : 'over';
}

/** The index of the seat that a token's hash holds, or `null`. */
export function seatOf({ seats }: RoomState, holder: string): number | null {
  const index = seats.findIndex((seat) => seat.holder === holder);
  return index < 0 ? null : index;
}

export function makerOf({ state, isAbsent }: Situation): number | null {
  const index = state.seats.findIndex((seat) => seat.holder && !isAbsent(seat));
  return index < 0 ? null : index;
}

export function hasExpert({ seats }: RoomState): boolean {
  return seats.some(({ level }) => level === 'expert');
}

export function withSeat(state: RoomState, index: number, fields: Partial<SeatState>): RoomState {
  return { ...state, seats: state.seats.with(index, { ...state.seats[index], ...fields }) };
}
