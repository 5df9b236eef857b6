/** Who plays, under which rules and with which dice. */

import { checkInteger, checkKeyword, checkList, checkObject } from './checks.js';
import { checkPoints, MAX_POINTS, UNIT } from './checks.js';
import { checkCup, type Cup, type Cups, dieKey, filledUp } from './cup.js';
import { checkSeed, fingerprint, randomSeed } from './dice.js';
import { type ErrorCode, refuse } from './errors.js';
import { resolveRules } from './resolve-rules.js';
import { type Rules, type RulesInput, rulesKey } from './rules.js';

/** The computer players: the ladder from weakest to strongest, and `steady` outside it. */
export const LEVEL_NAMES = /* @__PURE__ */ Object.freeze([
  'beginner',
  'easy',
  'medium',
  'hard',
  'expert',
  'steady',
] as const);

/** A computer player's name. */
export type LevelName = (typeof LEVEL_NAMES)[number];

/** A computer player, by name or by rung of the ladder. */
export type Level = LevelName | 1 | 2 | 3 | 4 | 5;

/** How a game starts. */
export interface Setup {
  /** Default `standard`. */
  rules?: RulesInput;
  /** 1 to 8 players; one with a level is a computer. Default two people. */
  seats?: readonly { name?: string; level?: Level; score?: number; cup?: Cup | null }[];
  /** The index of the seat that rolls first. Default 0. */
  first?: number;
  /** Decides every roll. Default random; with `null` the caller supplies each roll. */
  seed?: string | null;
  /**
   * `roll`, the default: the seed's rolls come one after another. `turn`: each turn of each seat has
   * rolls of its own, so that no choice changes the dice of a later turn.
   */
  diceBy?: 'roll' | 'turn';
  /**
   * The id of a game without a seed, as 16 hexadecimal digits. Default random. A game's own `setup`
   * has it, and so stands for that very game. With a seed, the id follows from the rest.
   */
  id?: string;
}

/** A player of a game. */
export interface Seat {
  readonly name?: string;
  /** Absent for a person. */
  readonly level?: LevelName;
  /** A head start, below the target. Above 0 it counts as opened. */
  readonly score?: number;
  /** The seat's own dice. Absent where all of them are fair. */
  readonly cup?: Cup;
}

/** A set-up that is checked and complete. It is a valid `Setup` too. */
export interface GameSetup {
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  readonly first: number;
  readonly seed: string | null;
  /** Absent for `roll`. */
  readonly diceBy?: 'turn';
  /** Absent with a seed, and in games that were saved in version 1 or 2. */
  readonly id?: string;
}

/** The daily challenge, before it has its dice. */
export const DAILY_SETUP: Setup = { rules: 'tenRounds', seats: [{}] };

export const MAX_SEATS = 8;
export const LONGEST_NAME = 200;

const CODE = 'invalid-setup';
const FIELDS = ['rules', 'seats', 'first', 'seed', 'diceBy', 'id'];

export function checkLevel(code: ErrorCode, name: string, level: unknown): LevelName {
  const isRung = /string|number/.test(typeof level) && /^\s*[1-5]\s*$/.test(level as string);
  if (isRung) return LEVEL_NAMES[Number(level) - 1];
  return checkKeyword(code, name, level, LEVEL_NAMES, `${LEVEL_NAMES.join(', ')} or 1 to 5`);
}

const SEAT_FIELDS = ['name', 'level', 'score'];

/** A seat without a cup, which could be checked only beside the rules. */
export function checkSeat(label: string, value: unknown): Seat {
  const { name, level, score = 0 } = checkObject(CODE, label, value, SEAT_FIELDS);
  if (name !== undefined && (typeof name !== 'string' || name.length > LONGEST_NAME)) {
    refuse(CODE, `${label}.name`, `a string of up to ${LONGEST_NAME} characters`, name);
  }
  return {
    ...(name !== undefined && { name }),
    ...(level !== undefined && { level: checkLevel(CODE, `${label}.level`, level) }),
    ...(score !== 0 && { score: checkPoints(CODE, `${label}.score`, score, [0, MAX_POINTS]) }),
  };
}

function checkSeatWithCup(label: string, value: unknown, rules: Rules): Seat {
  const { cup: given, ...rest } = checkObject(CODE, label, value, [...SEAT_FIELDS, 'cup']);
  const cup = checkCup(`${label}.cup`, given, rules);
  return { ...checkSeat(label, rest), ...(cup && { cup }) };
}

/** Each seat's cup, unless all have fair dice. */
export function cupsOf(seats: readonly Seat[]): Cups | undefined {
  return seats.some(({ cup }) => cup) ? seats.map(({ cup }) => cup ?? null) : undefined;
}

/** A seat's dice, also where they are fair. */
export function diceOf({ cup = [] }: Seat, rules: Rules): Cup {
  return filledUp(cup, rules.dice);
}

export function hasWilds(seats: readonly Seat[]): boolean {
  return seats.some(({ cup }) => cup?.some(({ wild }) => wild));
}

/** Nobody starts at the target. */
export function checkHeadStart(code: ErrorCode, { score = 0 }: Seat, rules: Rules): number {
  return checkPoints(code, 'score', score, [0, rules.rounds ? MAX_POINTS : rules.target - UNIT]);
}

export function checkSetup(setup: unknown): GameSetup {
  const given = checkObject(CODE, 'setup', setup, FIELDS);
  const { seats: givenSeats = [{}, {}], first = 0, seed = randomSeed(), diceBy = 'roll' } = given;
  const rules = resolveRules(given.rules as RulesInput);
  const seats = checkList(CODE, 'seats', givenSeats, [1, MAX_SEATS], (label, seat) =>
    checkSeatWithCup(label, seat, rules),
  );
  for (const seat of seats) checkHeadStart(CODE, seat, rules);
  const isByTurn = checkKeyword(CODE, 'diceBy', diceBy, ['roll', 'turn']) === 'turn';
  return {
    rules,
    seats,
    first: checkInteger(CODE, 'first', first, [0, seats.length - 1]),
    seed: seed === null && !isByTurn ? null : checkSeed(CODE, seed),
    ...(isByTurn && { diceBy: 'turn' }),
    ...(seed === null && given.id !== undefined && { id: checkId(given.id) }),
  };
}

function checkId(id: unknown): string {
  if (typeof id === 'string' && /^[\da-f]{16}$/.test(id)) return id;
  return refuse(CODE, 'id', '16 hexadecimal digits', id);
}

/** An id for a game without a seed, which has nothing else to tell it from others of its set-up. */
export function randomId(): string {
  return fingerprint(randomSeed());
}

/** Names play no part: under another name, the same dice against the same level are one game. */
export function gameId({ rules, seats, first, seed, diceBy, id }: GameSetup): string {
  if (id) return id;
  const levels = seats.map(({ level = '', score = '', cup = [] }) =>
    [`${level}${score}`, ...cup.map(dieKey)].join(' '),
  );
  return fingerprint(JSON.stringify([rulesKey(rules), levels, first, seed]) + (diceBy ?? ''));
}
