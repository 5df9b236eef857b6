/**
 * What a board and a room server say to each other: JSON text over one WebSocket for each room.
 *
 * A connection begins with `create` or `enter`, which is answered by `room`. After that the server
 * sends `action` for each action and `room` for any other change, in order and with no gaps, so the
 * latest `room` and the actions since are all that there is to draw. A client that has lost its
 * connection begins again, and may send its unanswered requests again: each acts once.
 *
 * Seats are numbered from 0. Both sides ignore fields that they do not know, and a client ignores
 * messages that it does not know.
 */

import type { ErrorCode, ErrorReason, ErrorValues } from '../game/errors.js';
import type { Action } from '../game/game.js';
import type { RulesInput } from '../game/rules.js';
import type { LevelName, Seat } from '../game/setup.js';

/** Raised by any change that an older peer would misread. */
export const PROTOCOL_VERSION = 1;

export const LEAST_ROOM_SEATS = 2;
export const MOST_ROOM_SEATS = 8;
/** In UTF-16 units, as `maxlength` counts, once outer and repeated spaces are gone. */
export const LONGEST_PLAYER_NAME = 40;

/** How many rooms one `peek` may ask about. */
export const MOST_PEEKED = 20;

/** A room's id: 128 random bits from the server. It is all that an invitation holds. */
export const ROOM_ID = /^[0-9a-f]{32}$/;
/**
 * A device's secret for one room, such as 16 bytes from `crypto.getRandomValues` in hex. The device
 * makes and stores it before it first connects, so that no lost answer can cost it a room or a seat.
 */
export const TOKEN = /^[\w-]{32,128}$/;
/** A request's id: random, or otherwise never used twice with one token, even after a reload. */
export const REQUEST_ID = /^[\w-]{1,40}$/;

/** Closes a connection that it is no use to make again. After any other code, reconnect. */
export const CLOSE_REFUSED = 4000;
/** Refusals of a connection that time may cure. It is closed with 1013, and is to be made again. */
export const PASSING_REFUSALS: readonly RefusalCode[] = [
  'too-fast',
  'too-many-connections',
  'server-full',
  'unavailable',
];

/**
 * In a `live` room everybody is there, and the others need not wait long for a move. In a `slow` one
 * people have days, and may close the page.
 */
export const PACES = ['live', 'slow'] as const;

export type Pace = (typeof PACES)[number];

/** What the maker chooses. What is left out stays as it is. */
export interface RoomChoices {
  rules?: RulesInput;
  hints?: boolean;
  pace?: Pace;
}

interface Greeting {
  version: number;
  token: string;
}

/** The first message of a connection. */
export type Hello =
  /** Makes a room, with the sender in its first seat. With the same token again, enters it. */
  | (Greeting & RoomChoices & { type: 'create'; name: string })
  /** Returns to the token's seat, or watches if it has none. */
  | (Greeting & { type: 'enter'; room: string });

/** In place of a hello: asks how some rooms stand. It is answered by `standings`, and the connection is closed. */
export interface Peek {
  type: 'peek';
  version: number;
  rooms: readonly { room: string; token: string }[];
}

/** A roll or a bank as a player asks for it. One with `dice` is refused. */
export type AskedAction = { action: 'roll' | 'bank'; keep?: readonly number[]; takeOver?: boolean };

/** What a client may ask for. `game` is the `number` of the game that it means. */
export type Ask =
  /** In the lobby: takes the next seat. With a seat already, changes its name. */
  | { type: 'join'; name: string }
  /** A watcher, outside the lobby: asks for a seat in the next game. */
  | { type: 'queue'; name: string }
  /** Gives up the seat, or the place in the queue, and watches. In a game, only after `resign`. */
  | { type: 'leave' }
  /** The maker, in the lobby. */
  | (RoomChoices & { type: 'configure' })
  /** The maker, in the lobby. */
  | { type: 'addComputer'; level: LevelName }
  /**
   * The maker: removes a seat in the lobby, or someone from the queue. `seat` is the `id`. Whoever
   * only has the maker's rights for a while cannot remove the maker.
   */
  | { type: 'remove'; seat: number }
  /** The maker, in the lobby. */
  | { type: 'start' }
  /** The seat to act. `index` is the number of actions so far. */
  | { type: 'act'; game: number; index: number; action: AskedAction }
  /** Any player, at any time in a game. It comes back as the engine's `leave` action. */
  | { type: 'resign'; game: number }
  /** Any player, in a game: the computer stands in for the person whose `id` is `seat`, who is `absent` or idle. */
  | { type: 'handOver'; seat: number }
  /** Any player: takes the seat from a person who is `gone`, or who is idle after a game. */
  | { type: 'drop'; game: number; seat: number }
  /** A watcher asks for a person's seat, as their own from another browser. */
  | { type: 'claim'; seat: number }
  /**
   * Answers a claim. The seat's own device decides alone. While that is `absent`, or in a slow room
   * not connected, all the other players who are connected, and are not stood in for, can agree instead.
   */
  | { type: 'answerClaim'; code: string; agree: boolean }
  /** The seat to act has been shown a hint for the action at `index`. */
  | { type: 'hinted'; game: number; index: number }
  /** Answered with the room's finished `games`, latest first. */
  | { type: 'listGames' }
  /** Answered with the `record` of the finished game that has this number. */
  | { type: 'recall'; number: number }
  /** Ends the computer's standing in for the sender. Coming back does not, by itself. */
  | { type: 'takeBack' }
  /** After a game. The next starts once every person who is not `absent` has asked for it, and seats only those. */
  | { type: 'rematch'; game: number }
  /** The maker, after a game: back to the lobby, to change the rules or the seats. */
  | { type: 'reopen'; game: number }
  /** Only answered. A page cannot see WebSocket pings, and so finds a dead connection by this. */
  | { type: 'ping' };

/** Each is answered by one `done` or `refused` with its `id`, after the changes that it caused. */
export type Request = Ask & { id: string };

export type ClientMessage = Hello | Peek | Request;

/** What a room notes about a seat in one game. */
export interface SeatNotes {
  /** For how many actions its board has reported a hint. */
  hints?: number;
  /** The computer made the seat's actions from each index `from`, and before `to`. */
  standIns?: readonly { from: number; to?: number }[];
}

export function isStandInAt({ standIns = [] }: SeatNotes, index: number): boolean {
  return standIns.some(({ from, to = Infinity }) => from <= index && index < to);
}

export interface RoomSeat extends SeatNotes {
  /** Stays with the seat when others are removed, so that a late request cannot hit a neighbour. */
  id: number;
  /** A person's name: text, never markup. */
  name?: string;
  /** A computer's level. */
  level?: LevelName;
  /** Always true of a computer. */
  connected: boolean;
  /**
   * Not connected for a while, which a reload is too short for; or, in a slow room, not connected and
   * idle. The seat may be handed over, and a rematch does not wait for it.
   */
  absent: boolean;
  /** Absent for so long that the others may `drop` the seat. */
  gone?: true;
  /** The room waits for this person's move or rematch: half of the time is up, or all of it. */
  late?: 'warned' | 'idle';
  /** The level that plays for this person, until `takeBack` or the end of the game. */
  standIn?: LevelName;
  /** Has asked for a rematch. */
  rematch?: true;
  /** Has given up the seat, or was dropped, and will not be in the next. */
  left?: true;
}

export interface Claim {
  /** Four digits, by which the table can tell whose claim it is. */
  code: string;
  /** The `id` of the seat that is asked for. */
  seat: number;
  /** The ids of the seats that have agreed. */
  agreed: readonly number[];
}

/** A room, as one connection sees it. */
export interface RoomView {
  id: string;
  /** A game that is `over` without a winner was stopped at the server's limit on its length. */
  status: 'lobby' | 'playing' | 'over';
  /** What differs from `standard`. */
  rules: RulesInput;
  /** Whether boards may offer hints during a game. */
  hints: boolean;
  pace: Pace;
  /** Outside the lobby, these are the game's seats, in its order. */
  seats: readonly RoomSeat[];
  /** The index of this connection's seat; `null` for a watcher. */
  you: number | null;
  /** The watchers who will have a seat in the next game. */
  queue: readonly { id: number; name?: string }[];
  /** Whether this connection is among them. */
  isQueued?: true;
  claims: readonly Claim[];
  /** The code of this connection's claim. */
  yourClaim?: string;
  /** The number of the latest game that `listGames` has; 0 if it has none. */
  finished: number;
  /**
   * The index of the seat with the maker's rights: the first person's who is not `gone`. So they
   * pass on when the maker has gone, and return with the maker. `null` if there is no such person.
   */
  maker: number | null;
  /** How many connections have no seat. */
  watchers: number;
  /**
   * Under house rules: Expert's moves wait while the server is `solving` its table, and are Hard's
   * while that is `unavailable`.
   */
  expert?: 'solving' | 'unavailable';
}

/** A game: `actions.reduce(act, createGame({ ...setup, id }))`. Each roll has the server's `dice`. */
export interface RoomGame {
  /** Counts the room's games, from 1. */
  number: number;
  /** The game's id. Absent for one that was started before games had ids of their own. */
  id?: string;
  setup: { rules: RulesInput; seats: readonly Seat[]; first: number; seed: null };
  actions: readonly Action[];
}

/** A finished game in short. */
export interface GameSummary {
  number: number;
  seats: readonly Seat[];
  scores: readonly number[];
  /** `null` for a game that was stopped. */
  winner: number | null;
}

/** A finished game in full. */
export interface GameRecord {
  /** For `parseGame`. */
  game: string;
  seats: readonly SeatNotes[];
}

/** How a room stands for one token. */
export interface RoomStanding {
  room: string;
  /** `gone` for a room that has been deleted, which has no seats. */
  status: RoomView['status'] | 'gone';
  seats: readonly Seat[];
  you: number | null;
  /** Absent in the lobby, and for a game whose last action is stored by an earlier release. */
  scores?: readonly number[];
  turn?: number;
  winner?: number | null;
  /** Whether the room waits for this token's move, its answer to a rematch, or its start as the maker. */
  isDue: boolean;
}

/** What `done` carries for the requests that only ask. */
export interface Answers {
  games?: readonly GameSummary[];
  record?: GameRecord;
}

type NoValues = Record<string, never>;

/** Each refusal's code, and the values that it takes to put it into words. Waits are in seconds. */
export interface RefusalValues {
  /** The server speaks the versions from `least` to `most`. */
  'wrong-version': { least: number; most: number };
  'origin-not-allowed': { origin: string };
  /** Not JSON, not a message, or out of place. `field` is the path to the fault; empty for all of it. */
  'bad-message': { field: string };
  /** In bytes. */
  'message-too-large': { most: number };
  'too-fast': { retryAfter: number };
  /** From one address. */
  'too-many-connections': { most: number };
  /** Made from one address in a day. */
  'too-many-rooms': { most: number };
  'too-many-watchers': { most: number };
  'server-full': NoValues;
  /** There never was one, or it was deleted after `days` without a change. */
  'no-such-room': { days: number };
  /** Nothing visible, or longer than `most`. */
  'bad-name': { most: number };
  'name-taken': { name: string };
  'room-full': { most: number };
  'too-few-seats': { least: number };
  'no-such-seat': NoValues;
  /** The host knows the seat's person, and the sender is someone else. */
  'not-your-seat': NoValues;
  /** The sender has a seat already. */
  'already-seated': NoValues;
  /** The claim has been answered, or is not the sender's to answer. */
  'no-such-claim': NoValues;
  'no-such-game': NoValues;
  /** The sender only watches, or has resigned. */
  'not-seated': NoValues;
  'not-maker': NoValues;
  /** The request does not fit the room's `status`. */
  'wrong-status': { status: RoomView['status'] };
  /** `turn` is the index of the seat to act. */
  'not-your-turn': { turn: number };
  /** The computer stands in for the sender, who has to `takeBack` first. */
  'handed-over': NoValues;
  /** The seat is a computer's, or its person has not been away or idle for long enough. */
  'not-absent': NoValues;
  /** The room is at another `game` or `index`. */
  'out-of-date': { game: number; index: number };
  /** Expert cannot have a table for these house rules now. Presets and other levels need none. */
  'cannot-solve': { retryAfter: number };
  /** Expert's table for these house rules needs more memory than the server allows. Other levels need none. */
  'too-large-to-solve': NoValues;
  /** The engine refused the rules or the action: the fields of its `FarkleError`. */
  engine: { code: ErrorCode; reason?: ErrorReason; values?: ErrorValues };
  /** The server or its store failed. It is safe to send the same request again. */
  unavailable: NoValues;
}

export type RefusalCode = keyof RefusalValues;

export type RoomRefusal = {
  [Code in RefusalCode]: { code: Code; values: RefusalValues[Code] };
}[RefusalCode];

export type ServerMessage =
  /**
   * `game` is there on a connection's first, and whenever another game takes the place of the one
   * that it knows; `null` in the lobby. Without it, the game goes on.
   */
  | { type: 'room'; room: RoomView; game?: RoomGame | null }
  /** The game's next action, which is stored already. `index` counts from 0. */
  | { type: 'action'; game: number; index: number; action: Action }
  /** The request has taken effect, now or when it was sent before. */
  | (Answers & { type: 'done'; id: string })
  | { type: 'standings'; rooms: readonly RoomStanding[] }
  /**
   * `message` is English, for a developer. A refusal of the hello, or of the connection itself, has
   * no `id`, and the connection is then closed.
   */
  | ({ type: 'refused'; id?: string; message: string } & RoomRefusal);
