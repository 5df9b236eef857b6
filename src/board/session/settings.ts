/** The settings that a host's attributes and a player's choices share, and how each is read. */

import {
  checkBoolean,
  checkInteger,
  checkKeyword,
  checkList,
  checkObject,
} from '../../game/checks.js';
import { checkDie, type Die } from '../../game/cup.js';
import { checkSeed } from '../../game/dice.js';
import { refuse } from '../../game/errors.js';
import { MAX_SEATS_EVER } from '../../game/table-actions.js';
import { resolveRules } from '../../game/resolve-rules.js';
import type { Rules, RulesInput } from '../../game/rules.js';
import { checkLevel, checkSeat, type LevelName, MAX_SEATS } from '../../game/setup.js';

/** A seat at the board. */
export interface Player {
  name?: string;
  /** Absent for a person. A plain `computer` plays at the board's `level`. */
  level?: LevelName | 'computer';
}

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

/** How quickly dice tumble and the computer plays. */
export type Speed = (typeof SPEEDS)[number];

export const LOOKS = ['classic', 'midnight', 'claret', 'paper'] as const;

/** A set of colours and textures for the board. */
export type Look = (typeof LOOKS)[number];

/** Who rolls first: the first seat of a kind, any seat, or a seat's number from 1. */
export type FirstPlayer = 'human' | 'computer' | 'random' | number;

/** Whether a feature is on. An attribute without a value switches it on. */
export type Switch = boolean | '' | 'on' | 'off' | 'true' | 'false';

export interface Settings {
  level: LevelName;
  firstPlayer: FirstPlayer;
  seed: string | null;
  rules: Rules;
  players: Player[];
  /** By seat, the dice of its cup. Fair ones fill it up. */
  cups: Die[][];
  dice: 'virtual' | 'real';
  speed: Speed;
  hints: 'on' | 'off';
  tips: 'on' | 'off';
  look: Look;
  sound: boolean;
  liveChance: boolean;
  remarks: boolean;
  /** A language tag, or nothing for the page's language. */
  language: string;
}

export type SettingName = keyof Settings;

/** The settings that have an attribute. */
export const HOST_SETTINGS = [
  'level',
  'firstPlayer',
  'seed',
  'rules',
  'players',
  'cups',
  'dice',
  'speed',
  'hints',
  'tips',
  'look',
] as const;

/** Settings that a player has changed, each as the element's property of that name takes it. */
export interface SettingChanges {
  level?: LevelName;
  firstPlayer?: FirstPlayer;
  /** A preset's name, or JSON. */
  rules?: string;
  players?: Player[];
  cups?: Die[][];
  dice?: 'virtual' | 'real';
  speed?: Speed;
  tips?: 'on' | 'off';
  look?: Look;
}

/** The storage key under which nothing is kept. */
export const NO_STORAGE = 'none';

/** What the host has asked for, checked. */
export interface HostOptions {
  settings: Settings;
  locked: SettingName[];
  storageKey?: string;
  tableUrl?: string;
  /** The absolute address that shared links lead to, if the host has named one. */
  linkBase?: string;
  /** Present under `dice="host"`. Seats count from 0. */
  hosting?: { mySeats?: number[] };
  /** The address of a room server, and a room to join. */
  server?: string;
  room?: string;
  /** A puzzle's position, as the host gave it. Its feature checks it. */
  position?: unknown;
  /** The features that have been switched on by their attributes. */
  features: string[];
  /** Whether one of those referees the game, so that the board's own waits from the start. */
  hasReferee: boolean;
}

const CODE = 'invalid-argument';

function readFirstPlayer(name: string, value: unknown): FirstPlayer {
  const seat = /string|number/.test(typeof value) ? Number(value) : NaN;
  if (Number.isInteger(seat) && seat >= 1 && seat <= MAX_SEATS) return seat;
  const kinds = ['human', 'computer', 'random'] as const;
  return checkKeyword(CODE, name, value, kinds, `${kinds.join(', ')} or a seat's number from 1`);
}

/** Reads `Ann`, `human`, `computer` or `computer:hard`, or the object that one of them gives. */
function readPlayer(label: string, value: unknown): Player {
  if (typeof value !== 'string') {
    const { name, level } = checkObject(CODE, label, value, ['name', 'level']);
    return level === 'computer'
      ? { ...checkSeat(label, { name }), level }
      : checkSeat(label, value);
  }
  const [computer, level] = /^computer\s*(?::(.*))?$/i.exec(value) ?? [];
  if (computer) return { level: level === undefined ? 'computer' : checkLevel(CODE, label, level) };
  return /^(human|you)$/i.test(value) ? {} : checkSeat(label, { name: value });
}

function readPlayers(name: string, value: unknown): Player[] {
  const entries =
    typeof value === 'string' ? value.split(/[,\n]/).flatMap((entry) => entry.trim() || []) : value;
  return checkList(CODE, name, entries, [1, MAX_SEATS], readPlayer);
}

function readCups(name: string, value: unknown): Die[][] {
  return checkList('invalid-cup', name, value, [0, MAX_SEATS], (label, cup) =>
    checkList('invalid-cup', label, cup, [0, 6], checkDie),
  );
}

function readRules(_name: string, value: unknown): Rules {
  return resolveRules(value as RulesInput);
}

function readSwitch(name: string, value: unknown): boolean {
  return checkBoolean(CODE, name, value);
}

/** Each reader takes a value as it was typed, or as the reader itself returned it. */
const READERS: { [Name in SettingName]: (name: string, value: unknown) => Settings[Name] } = {
  level: (name, value) => checkLevel(CODE, name, value),
  firstPlayer: readFirstPlayer,
  seed: (_name, value) => checkSeed(CODE, typeof value === 'number' ? `${value}` : value),
  rules: readRules,
  players: readPlayers,
  cups: readCups,
  dice: (name, value) => checkKeyword(CODE, name, value, ['virtual', 'real']),
  speed: (name, value) => checkKeyword(CODE, name, value, SPEEDS),
  hints: (name, value) => checkKeyword(CODE, name, value, ['on', 'off']),
  tips: (name, value) => checkKeyword(CODE, name, value, ['on', 'off']),
  look: (name, value) => checkKeyword(CODE, name, value, LOOKS),
  sound: readSwitch,
  liveChance: readSwitch,
  remarks: readSwitch,
  language: (_name, value) => `${value as string}`,
};

export const SETTING_NAMES = Object.keys(READERS) as SettingName[];

export const DEFAULTS: Settings = {
  level: 'medium',
  firstPlayer: 'human',
  seed: null,
  rules: resolveRules(),
  players: [{}, { level: 'computer' }],
  cups: [],
  dice: 'virtual',
  speed: 'normal',
  hints: 'on',
  tips: 'on',
  look: 'classic',
  sound: false,
  liveChance: false,
  remarks: false,
  language: '',
};

/** A setting's name in HTML: `firstPlayer` is `first-player`. */
export function attributeName(name: string): string {
  return name.replace(/[A-Z]/, '-$&').toLowerCase();
}

/** Checks one setting. No value means the default. */
export function readSetting<Name extends SettingName>(name: Name, value: unknown): Settings[Name] {
  return value === undefined || value === null
    ? DEFAULTS[name]
    : READERS[name](attributeName(name), value);
}

/** Reads a list such as `level rules`, or `all`. */
export function readLocked(value: unknown): SettingName[] {
  const text: unknown = Array.isArray(value) ? value.join() : (value ?? '');
  if (typeof text !== 'string') refuse(CODE, 'locked', 'a list of settings', value);
  const names = ['all', ...SETTING_NAMES.map(attributeName)];
  const words = text.match(/[^\s,]+/g)?.map((word) => checkKeyword(CODE, 'locked', word, names));
  // Locking any of these locks the cups too, since loaded dice would get round the lock.
  if (words?.some((word) => ['rules', 'seed', 'dice'].includes(word))) words.push('cups');
  return SETTING_NAMES.filter(
    (name) => words?.includes('all') || words?.includes(attributeName(name)),
  );
}

/** Reads seats numbered from 1, such as `1 3`, or `none`. */
export function readMySeats(value: unknown): number[] | undefined {
  const words = `${(value ?? '') as string}`.match(/[^\s,]+/g);
  if (!words) return Array.isArray(value) ? [] : undefined;
  if (/^none$/i.test(words.join())) return [];
  return words.map(
    (word) => checkInteger(CODE, 'my-seats', +word || word, [1, MAX_SEATS_EVER]) - 1,
  );
}

/** Whoever was to roll first still does. If that is the one who leaves, the next in order does. */
export function withoutSeat(
  { players, cups, firstPlayer }: Settings,
  index: number,
): Pick<Settings, 'players'> & Partial<Settings> {
  const left = {
    players: players.toSpliced(index, 1),
    ...(cups.length > index && { cups: cups.toSpliced(index, 1) }),
  };
  if (typeof firstPlayer !== 'number' || firstPlayer <= index) return left;
  const seat = Math.max(firstPlayer - 1, index + 1);
  return { ...left, firstPlayer: seat > left.players.length ? 1 : seat };
}

/** Whether the attributes give the game a referee, so that the board never shows its own. */
export function isAlwaysRefereed(options?: HostOptions): boolean {
  return !!options?.hosting || !!options?.hasReferee;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Under a locked level, the nth computer plays as the host's nth does, or else as its last. */
function atHostsLevels(players: Player[], hosts: Player[]): Player[] {
  const levels = hosts.flatMap((player) => player.level ?? []);
  let count = 0;
  return players.map((player) =>
    player.level ? { ...player, level: levels[count++] ?? levels.at(-1) ?? 'computer' } : player,
  );
}

/** The host's attributes, overridden by the player's choices unless those are locked. */
export function settingsUnder(options: HostOptions, chosen: Partial<Settings>): Settings {
  const { settings: host, locked } = options;
  const free = Object.entries(chosen).filter(([name]) => !locked.includes(name as SettingName));
  const settings: Settings = { ...host, ...Object.fromEntries(free) };
  if (!locked.includes('level')) return settings;
  return { ...settings, players: atHostsLevels(settings.players, host.players) };
}
