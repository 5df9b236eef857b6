/** What a host may choose, and the defaults. */

import type { IncomingMessage } from 'node:http';
import { checkInteger, checkObject, type LevelName, refuse } from '../../src/server-entry.js';
import { checkOrigin } from './net/origins.js';

/** Those for one address let a school of 200 play, each with a second tab and a `peek` a minute. */
export const DEFAULT_LIMITS = Object.freeze({
  messageBytes: 4096,
  /** On one connection. */
  messagesPerSecond: 20,
  /** New ones, from one address. */
  connectionsPerMinute: 1200,
  connectionsPerAddress: 600,
  connections: 20_000,
  /** Made in a day. */
  roomsPerAddress: 500,
  /** Kept in the store. */
  rooms: 100_000,
  watchersPerRoom: 50,
  actionsPerGame: 5000,
  /** Messages with house rules from one address. */
  rulesPerMinute: 1200,
  /** Tables for house rules that one address may have solved. */
  solvesPerHour: 30,
  solveSeconds: 60,
  /** The most memory that one solve may be expected to take. */
  solveMegabytes: 128,
  /** Tables for house rules that are held at once, and the memory of them all. */
  houseTables: 32,
  tableMegabytes: 64,
  /** How long a person has for a move in a slow room. */
  slowDays: 3,
  /** The latest finished games that a room keeps. */
  gamesPerRoom: 100,
  /** How long a room is kept after its last change. */
  keepDays: 30,
});

export type Limits = Record<keyof typeof DEFAULT_LIMITS, number>;

/** One line of the log. It never holds a token, a name or all of a room's id. */
export interface LogEntry {
  level: 'info' | 'error';
  event: string;
  [detail: string]: unknown;
}

/** A game that has ended. */
export interface GameResult {
  room: string;
  /** Counts the room's games, from 1. With `room`, it tells a result that comes twice. */
  number: number;
  /** For `parseGame`. Its `winner` is `null` if it was stopped for its length. */
  game: string;
  seats: {
    name?: string;
    /** A computer's. */
    level?: LevelName;
    /** What `identify` gave when the person took the seat. */
    user?: string;
    /** How many hints the person's board has reported. */
    hints: number;
    /** How many of the person's actions the computer made. */
    stoodIn: number;
  }[];
}

export interface RoomOptions {
  /** A SQLite file, or a `postgres://` address. Default `farkle-rooms.db`. */
  database?: string;
  /** Where the WebSocket is. Default `/rooms`. */
  path?: string;
  /** The origins whose pages may connect, such as `https://*.example.com`, or `*`. Default: pages on loopback. */
  origins?: readonly string[];
  /**
   * The addresses or subnets, or `loopback`, whose `X-Forwarded-For` is believed. Default: loopback
   * if the server listens only there, and otherwise none.
   */
  trustProxy?: readonly string[];
  /** Milliseconds before each action of a computer. Default 1500. */
  computerPause?: number;
  /** Milliseconds without a connection until a player is absent. Default 30,000. */
  absentAfter?: number;
  /** Milliseconds without a move until a seat in a live game may be handed over. Default 60,000. */
  idleAfter?: number;
  /** Called at least once for every game: again and again until it returns, also after a restart. */
  onGameEnd?: (result: GameResult) => void | Promise<void>;
  /** Gives the host's own id for whoever is connecting, or `null` for a stranger. */
  identify?: (request: IncomingMessage) => string | null | Promise<string | null>;
  limits?: Partial<Limits>;
  /** Default: a line of JSON on standard output. */
  log?: (entry: LogEntry) => void;
}

export interface Settings extends Required<
  Omit<RoomOptions, 'limits' | 'onGameEnd' | 'trustProxy'>
> {
  trustProxy: RoomOptions['trustProxy'];
  onGameEnd: RoomOptions['onGameEnd'];
  limits: Limits;
}

export const DAY_MS = 86_400_000;

const CODE = 'invalid-argument';
/** In seconds, it is still a delay that a timer takes. */
const MOST = 2_000_000;

const DEFAULTS: Settings = {
  database: 'farkle-rooms.db',
  path: '/rooms',
  origins: [],
  trustProxy: undefined,
  computerPause: 1500,
  absentAfter: 30_000,
  idleAfter: 60_000,
  onGameEnd: undefined,
  identify: () => null,
  limits: DEFAULT_LIMITS,
  log: (entry) => console.log(JSON.stringify({ time: new Date(), ...entry })),
};

function withDefaults<Full extends object>(name: string, given: unknown, defaults: Full): Full {
  const entries = Object.entries(checkObject(CODE, name, given, Object.keys(defaults)));
  return { ...defaults, ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)) };
}

export function checkOptions(options: RoomOptions): Settings {
  const settings = withDefaults('options', options, DEFAULTS);
  const limits = withDefaults<Limits>('limits', settings.limits, DEFAULT_LIMITS);
  for (const [name, value] of Object.entries(limits)) checkInteger(CODE, name, value, [1, MOST]);
  for (const name of ['computerPause', 'absentAfter', 'idleAfter'] as const) {
    checkInteger(CODE, name, settings[name], [0, MOST]);
  }
  for (const name of ['origins', 'trustProxy'] as const) {
    const { [name]: list = [] } = settings;
    if (!Array.isArray(list)) refuse(CODE, name, 'a list', list);
  }
  for (const name of ['database', 'path', 'log', 'identify', 'onGameEnd'] as const) {
    const usual = DEFAULTS[name] ?? DEFAULTS.log;
    const [wanted, given] = [
      typeof usual,
      typeof (settings[name] === undefined ? usual : settings[name]),
    ];
    // Only the type is quoted, since a database's settings may hold a password.
    if (given !== wanted) refuse(CODE, name, `a ${wanted}`, given);
  }
  const { database, path, origins } = settings;
  // Anything else would be taken for a file, or by SQLite for a database that is never written.
  if (!database || /^(?!postgres(ql)?:)\w+:\/\//.test(database)) {
    refuse(CODE, 'database', 'a file, or a postgres:// address', database.split('//')[0]);
  }
  if (!path.startsWith('/')) refuse(CODE, 'path', 'like /rooms', path);
  return { ...settings, limits, path: path.replace(/\/$/, ''), origins: origins.map(checkOrigin) };
}
