/** A game as an immutable value. */

import { hasActions } from './action-log.js';
import { refuse } from './errors.js';
import type { Offer } from './hand.js';
import { checkCupsPlayable, checkPlayable } from './playable.js';
import type { Keep } from './scoring.js';
import {
  checkSetup,
  cupsOf,
  gameId,
  type GameSetup,
  randomId,
  type Seat,
  type Setup,
} from './setup.js';

/** Anything that changes a game. */
export type Action = TurnAction | TableAction;

/** What the seat to act does. A `Move` is such an action too. */
export type TurnAction =
  /**
   * No keep at the start of a turn; `dice` only in a game without a seed. With `takeOver`, the
   * turn starts from the game's `offer`. `places` are the kept dice's indices in the roll, for a cup
   * whose dice differ. Without them, the first dice with those faces are kept.
   */
  | {
      action: 'roll';
      keep?: readonly number[];
      places?: readonly number[];
      dice?: readonly number[];
      takeOver?: boolean;
    }
  | { action: 'bank'; keep: readonly number[]; places?: readonly number[]; takeOver?: boolean }
  /**
   * Only in a game without a seed. Between turns, a whole turn, in which 0 points is a farkle.
   * Within a turn, 0 points and a `keep`: those dice were kept, and the next roll was a farkle.
   * Likewise 0 points and `takeOver`: the offer was taken, and its roll was a farkle.
   * `lost` is what a whole turn had gathered before its farkle.
   */
  | {
      action: 'enter';
      points: number;
      keep?: readonly number[];
      places?: readonly number[];
      takeOver?: boolean;
      lost?: number;
    };

/** What may happen at the table, whoever is to act. */
export type TableAction =
  /**
   * A person takes a new seat, with any head start, and plays `after` that seat or else after the
   * last one. With `back` alone, that seat comes back after leaving, with its total and its place.
   */
  | { action: 'join'; name?: string; score?: number; after?: number; back?: number }
  /** The seat keeps its index and score, is skipped, and cannot win. */
  | { action: 'leave'; seat: number }
  /** Between turns: adds a whole number to a seat's total, or takes one off. */
  | { action: 'adjust'; seat: number; points: number };

export function isTableAction(action: Action): action is TableAction {
  return action.action === 'join' || action.action === 'leave' || action.action === 'adjust';
}

/** A keep as it was played. */
export interface PlayedKeep extends Keep {
  /** Whether it took the last of the dice. */
  hotDice: boolean;
  /** With a cup, the index in it of each of `dice`. */
  thrown?: readonly number[];
}

/** The end of a turn, with all that was on the table. */
export interface TurnEnd {
  type: 'bank' | 'farkle';
  seat: number;
  /** The points banked, or lost. */
  points: number;
  /** The points taken for too many farkles in a row. */
  penalty: number;
  /** The turn's last roll; empty when the turn, or its farkle, was entered without dice. */
  roll: readonly number[];
  /** With a cup, the index in it of each die of `roll`. */
  thrown?: readonly number[];
  /** The turn's keeps. In a bank, the last one is from `roll`. */
  kept: readonly PlayedKeep[];
}

/** Something that an action brought about. */
export type GameEvent =
  | ({ type: 'keep'; seat: number } & PlayedKeep)
  | { type: 'roll'; seat: number; dice: readonly number[]; thrown?: readonly number[] }
  | TurnEnd
  /** `seat` starts its turn from the last bank. Its roll follows. */
  | ({ type: 'takeOver'; seat: number } & Offer)
  /** The throw `roll` wins the game, in place of a turn's end. Nothing is banked. */
  | { type: 'instantWin'; seat: number; roll: readonly number[]; kept: readonly PlayedKeep[] }
  /** `seat` has reached the target, and the others, or those later in the round, have one more turn. */
  | { type: 'lastTurn'; seat: number }
  | { type: 'join' | 'leave'; seat: number }
  | { type: 'adjust'; seat: number; points: number }
  /** `seat` has won. */
  | { type: 'end'; seat: number };

/** Where a game stands. Lists are by seat. */
export interface GameState {
  /**
   * With a seed, the same for games with equal rules, levels, head starts, cups, first seat, seed and
   * `diceBy`. A game without a seed has one of its own.
   */
  readonly id: string;
  readonly setup: GameSetup;
  /** The set-up's seats, and then those that have joined. */
  readonly seats: readonly Seat[];
  /** All seats in their order round the table, once a join has put one between two others. */
  readonly order?: readonly number[];
  /** Who has left the game. */
  readonly left: readonly boolean[];
  readonly scores: readonly number[];
  /** Who has banked before. */
  readonly opened: readonly boolean[];
  /** Farkles in a row. */
  readonly farkles: readonly number[];
  /** The seat to act. */
  readonly turn: number;
  /** The roll that awaits a move; `null` between turns. */
  readonly roll: readonly number[] | null;
  /** If the seat has a cup, the index in it of each die of `roll`. */
  readonly thrown?: readonly number[];
  /** The keeps from this turn's earlier rolls. */
  readonly kept: readonly PlayedKeep[];
  /** What those keeps are worth, with any points that were taken over. */
  readonly turnPoints: number;
  /** Under `extendSets`, the dice that `roll` can add to; otherwise empty. */
  readonly openSet: readonly number[];
  /** Under `piggyback`, what the seat to act may take over instead of its first roll. */
  readonly offer: Offer | null;
  /** How many rolls there have been. Unless dice are by turn, that is the next roll's index. */
  readonly rollCount: number;
  /** How many turns have ended. */
  readonly turnCount: number;
  /** The round that is being played, or in which the game ended, from 0. */
  readonly round: number;
  /** Once the target is reached, the seat whose total is the one to beat. */
  readonly leader: number | null;
  /** The seat that won; `null` until the end. */
  readonly winner: number | null;
  /** What the latest action brought about, in order. */
  readonly events: readonly GameEvent[];
}

/** A set-up, the actions so far, and where they have led. */
export interface Game extends GameState {
  readonly actions: readonly Action[];
}

/** A state while an action is changing it. Its lists are shared with earlier states, but for `events`. */
export type Draft = { -readonly [Field in keyof GameState]: GameState[Field] } & {
  events: GameEvent[];
};

/** A copy to change. It names each field, which is many times quicker than a spread. */
export function draftOf(state: GameState, events: GameEvent[]): Draft {
  const draft: Draft = {
    id: state.id,
    setup: state.setup,
    seats: state.seats,
    left: state.left,
    scores: state.scores,
    opened: state.opened,
    farkles: state.farkles,
    turn: state.turn,
    roll: state.roll,
    kept: state.kept,
    turnPoints: state.turnPoints,
    openSet: state.openSet,
    offer: state.offer,
    rollCount: state.rollCount,
    turnCount: state.turnCount,
    round: state.round,
    leader: state.leader,
    winner: state.winner,
    events,
  };
  if (state.order) draft.order = state.order;
  if (state.thrown) draft.thrown = state.thrown;
  return draft;
}

/** Freezes a value throughout. Parts that are shared with earlier games are frozen already. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) value.forEach(deepFreeze);
  else for (const name in value) deepFreeze(value[name]);
  return Object.freeze(value);
}

/** A new game, in which nobody has rolled. Rules under which it would not end are refused. */
export function createGame(setup: Setup = {}): Game {
  const game = startOf(setup?.seed === null ? { ...setup, id: setup.id ?? randomId() } : setup);
  checkPlayable(game.setup.rules);
  checkCupsPlayable(game.setup.rules, cupsOf(game.seats));
  return game;
}

/** The start of a game that may have been played already, and so must open under any valid rules. */
export function startOf(setup: Setup): Game {
  const checked = checkSetup(setup);
  const { seats, first } = checked;
  return deepFreeze({
    id: gameId(checked),
    setup: checked,
    seats,
    left: seats.map(() => false),
    scores: seats.map(({ score = 0 }) => score),
    opened: seats.map(({ score }) => !!score),
    farkles: seats.map(() => 0),
    turn: first,
    roll: null,
    kept: [],
    turnPoints: 0,
    openSet: [],
    offer: null,
    rollCount: 0,
    turnCount: 0,
    round: 0,
    leader: null,
    winner: null,
    events: [],
    actions: [],
  });
}

/** Guards against the wrong kind of argument. Only `parseGame` vouches for a game's history. */
export function checkGame(game: Game): void {
  const { setup, scores, kept } = (game as Partial<Game> | null) ?? {};
  if (!setup?.rules || !Array.isArray(scores) || !Array.isArray(kept) || !hasActions(game)) {
    refuse('invalid-argument', 'game', 'a game from createGame, act or parseGame', game);
  }
}
