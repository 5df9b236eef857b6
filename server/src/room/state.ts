/** A room as it is stored. store/schema.ts says which changes to these types need a new version. */

import type {
  Action,
  Claim,
  Game,
  GameRecord,
  GameSummary,
  Pace,
  RoomGame,
  RoomSeat,
  RoomView,
  Rules,
  SeatNotes,
} from '../../../src/server-entry.js';
import type { GameResult } from '../options.js';

/** Whoever sends a request. */
export interface Sender {
  /** The hash of their token. */
  holder: string;
  /** The host's own id for them. */
  user?: string;
}

export interface SeatState extends Omit<RoomSeat, 'connected' | 'absent' | 'gone' | 'late'> {
  /** The hash of the token that holds it. A computer's seat has none, nor has one that was left. */
  holder?: string;
  user?: string;
  /** The token that held it before the table gave it to another. That one can claim it back unasked. */
  formerHolder?: string;
  /** The index of the latest action that a hint was for. */
  hintedAt?: number;
}

export interface RoomState {
  rules: Partial<Rules>;
  hints: boolean;
  /** By default `live`. */
  pace?: Pace;
  seats: readonly SeatState[];
  /** The watchers who will have a seat in the next game. */
  queue?: readonly SeatState[];
  claims?: readonly (Claim & Sender)[];
  nextSeatId: number;
  /** How many games have started. */
  game: number;
  /** The latest game's; `null` in the lobby. */
  setup: RoomGame['setup'] | null;
  /** The latest game's id. It is apart from `setup`, where the first boards would refuse it. */
  gameId?: string;
  /** The latest game reached the limit on its length. */
  stopped?: true;
  /** How the latest game stands, for whoever asks without reading its actions. */
  standing?: Pick<Game, 'scores' | 'turn' | 'winner' | 'left'>;
  /** Since when the room has waited for its next step, in milliseconds since 1970. */
  since?: number;
  /** The number of the latest game that has a record. */
  finished?: number;
  /** Marks of the latest requests that took effect. An `act` needs none: it has its index. */
  recent: readonly string[];
}

/** What one commit stores. */
export interface Change {
  state: RoomState;
  action?: Action;
  /** The game after `action`. */
  game?: Game;
  finished?: Finished;
}

/** A room, and how its game stands. */
export interface Table {
  state: RoomState;
  game: RoomState['standing'] | null;
}

export interface StoredRecord extends GameRecord {
  seats: (SeatNotes & GameResult['seats'][number])[];
}

export interface Finished {
  summary: GameSummary;
  record: StoredRecord;
}

export function statusOf({ state, game }: Table): RoomView['status'] {
  if (!game) return 'lobby';
  return game.winner === null && !state.stopped ? 'playing' : 'over';
}

/** The index of the seat that a token's hash holds, or `null`. */
export function seatOf({ seats }: RoomState, holder: string): number | null {
  const index = seats.findIndex((seat) => seat.holder === holder);
  return index < 0 ? null : index;
}

/** Whether the room waits for a person: for their move, or for their answer once someone wants a rematch. */
export function isAwaited(table: Table, seat: SeatState): boolean {
  const { state, game } = table;
  if (!game || !seat.holder || seat.standIn) return false;
  if (statusOf(table) === 'playing') return state.seats[game.turn].id === seat.id;
  return !seat.rematch && state.seats.some(({ rematch }) => rematch);
}

/** Everybody who has a seat, or will have one. */
export function everybodyIn({ seats, queue = [] }: RoomState): SeatState[] {
  return [...seats, ...queue];
}

export function hasExpert({ seats }: RoomState): boolean {
  return seats.some(({ level }) => level === 'expert');
}

export function withSeat(state: RoomState, index: number, fields: Partial<SeatState>): RoomState {
  return { ...state, seats: state.seats.with(index, { ...state.seats[index], ...fields }) };
}
