/** What a player may see, and the moves open there. */

import { checkDice, UNIT } from './checks.js';
import { type Cup, type Cups, forEachWay, kindsOf } from './cup.js';
import { type Action, checkGame, type Game, type GameState } from './game.js';
import { type Hand, handAfter, type Offer } from './hand.js';
import { resolveRules } from './resolve-rules.js';
import type { Rules, RulesInput } from './rules.js';
import { checkKeep, copyKeep, type Keep, placesOf, sharedKeeps, winsAtOnce } from './scoring.js';
import { firstSeated, placeOf, seatAfter, seatCount } from './seating.js';
import { bankRefusal, checkRoom, roomLeft } from './turn-end.js';
import { modelOf, numberOf, type RollOdds, type TurnModel } from './turn-model.js';

/** What a player may see: never the seed. */
export interface Position {
  /** The mover first, then the others in order of play. An adjusted total is any whole number. */
  scores: readonly number[];
  /** Gathered before this roll. Default 0. */
  turnPoints?: number;
  /** The roll, in any order. Empty where an `offer` awaits an answer. */
  dice: readonly number[];
  /** When given, other rules in the options are an error. */
  rules?: RulesInput;
  /** Farkles in a row, ordered like `scores`. Default 0. */
  farkles?: readonly number[];
  /** Who has banked before, ordered like `scores`. Default: whoever's score is not 0. */
  opened?: readonly boolean[];
  /** Under `extendSets`, the dice that this roll can add to. Default: none. */
  openSet?: readonly number[];
  /** Under `piggyback`, what the mover may take over before a first roll. Default: nothing. */
  offer?: Offer | null;
  /** Under `equalTurns` and `rounds`, how many seats play before the mover in a round. Default 0. */
  place?: number;
  /** Under `rounds`, the mover's turns left, with this one. Default: all. */
  turnsLeft?: number;
  /** Each player's dice, ordered like `scores`, with `null` for fair ones. Default: all are fair. */
  cups?: Cups;
  /** For each of `dice`, its index in the mover's cup. Not needed for all the dice in order, or if all are alike. */
  thrown?: readonly number[];
}

/**
 * A position that is checked, with all that its rules need. Before a first roll, `dice` is empty. It has `cups` only if
 * one is loaded, and `thrown` only if the mover's is.
 */
export interface FullPosition extends Position {
  turnPoints: number;
  rules: Rules;
  farkles: readonly number[];
  opened: readonly boolean[];
}

/** A keep, and what follows it. The answer to an offer is a roll that keeps nothing. */
export interface Move {
  keep: number[];
  /** What the keep is worth, or what is taken over. */
  points: number;
  action: 'roll' | 'bank';
  /** Present on the move that takes an offer. */
  takeOver?: boolean;
  /** If the mover has a cup, the kept dice's indices in the position's `dice`, ascending. */
  places?: number[];
}

/** What of a move decides the hand that it leaves. */
export interface KeptDice {
  keep: readonly number[];
  takeOver?: boolean;
  places?: readonly number[];
}

/** The position of the seat to act, whether or not it has rolled. Seats that have left are not in it. */
export function moverPosition(state: GameState): FullPosition {
  const rules = resolveRules(state.setup.rules);
  // Every action makes a position, so its lists are made at their full length, in one pass.
  const count = seatCount(state);
  const scores = Array<number>(count);
  const farkles = Array<number>(count);
  const opened = Array<boolean>(count);
  let cups: (Cup | null)[] | undefined;
  let seat = firstSeated(state, state.turn);
  for (let index = 0; index < count; index++, seat = seatAfter(state, seat)) {
    scores[index] = state.scores[seat];
    farkles[index] = state.farkles[seat];
    opened[index] = state.opened[seat];
    const { cup } = state.seats[seat];
    if (cup) (cups ??= Array<Cup | null>(count).fill(null))[index] = cup;
  }
  const dice = state.roll ? state.roll.slice() : [];
  const position: FullPosition = {
    scores,
    turnPoints: state.turnPoints,
    dice,
    rules,
    farkles,
    opened,
  };
  if (cups) position.cups = cups;
  if (cups?.[0]) position.thrown = state.thrown?.slice() ?? [];
  if (rules.extendSets) position.openSet = state.openSet.slice();
  if (state.offer) position.offer = { ...state.offer };
  if (position.offer?.openSet) position.offer.openSet = [...position.offer.openSet];
  if (rules.equalTurns || rules.rounds) position.place = placeOf(state);
  if (rules.rounds) position.turnsLeft = rules.rounds - state.round;
  return position;
}

/** The position that awaits a move or the answer to an offer. Otherwise `null`. */
export function positionOf(game: Game): FullPosition | null {
  checkGame(game);
  return game.roll || game.offer ? moverPosition(game) : null;
}

/** The keeps of a roll that fit in `room` points. They are shared between callers. */
export function keepsWithin(
  room: number,
  roll: readonly number[],
  rules: Rules,
  openSet?: readonly number[],
): readonly Readonly<Keep>[] {
  if (winsAtOnce(roll, rules)) return [];
  const keeps = sharedKeeps(roll, rules, openSet);
  return room === Infinity ? keeps : keeps.filter(({ points }) => points <= room);
}

/** What the mover may keep of the roll, most points first. None is a farkle, or an instant win. */
export function keepsAt(position: FullPosition): Keep[] {
  const { dice, rules, openSet } = position;
  return keepsWithin(roomLeft(position), dice, rules, openSet).map(copyKeep);
}

/** The keep that these dice of the mover's roll make. If it is not allowed, the error says why. */
export function checkKeepAt(position: FullPosition, dice: readonly number[]): Keep {
  const keep = checkKeep(position.dice, dice, position.rules, position.openSet);
  checkRoom('illegal-keep', position, keep.points);
  return keep;
}

/** Whether two moves keep the same faces and, if both say so, at the same places. */
export function isSameKeep(one: Partial<KeptDice>, two: Partial<KeptDice>): boolean {
  if (one.places && two.places) return one.places.join() === two.places.join();
  return (one.keep ?? []).join() === (two.keep ?? []).join();
}

/** It does not matter which of a cup's dice a bank leaves, so banks are alike if their faces are. */
export function isSameMove(
  one: Pick<Move, 'action'> & Partial<KeptDice>,
  two: Pick<Move, 'action'> & Partial<KeptDice>,
): boolean {
  const isAlike = one.action === two.action && !one.takeOver === !two.takeOver;
  return isAlike && isSameKeep(one, one.action === 'bank' ? { keep: two.keep } : two);
}

/** The hand that a legal move rolls, or for a bank leaves. Before a first roll, all the dice. */
export function handLeft(position: FullPosition, move: KeptDice): Hand {
  const { rules, dice, openSet, offer, thrown } = position;
  if (move.takeOver && offer) return offer;
  const hand = handAfter(rules, { diceLeft: dice.length, openSet }, move.keep);
  if (!thrown) return hand;
  const places = move.places ?? placesOf(dice, move.keep);
  const left = thrown.filter((_index, place) => !places.includes(place));
  return { ...hand, thrown: left.length ? left.sort() : [...Array(rules.dice).keys()] };
}

/** The model of a player's turns. Players are counted from the mover. */
export function modelAt(
  { rules, cups }: Pick<FullPosition, 'rules' | 'cups'>,
  player = 0,
): TurnModel {
  return modelOf(rules, cups?.[player]);
}

/** The number of `handLeft` in the mover's model. */
export function handAt(position: FullPosition, move: KeptDice): number {
  return numberOf(handLeft(position, move), position.rules, position.cups?.[0]);
}

/** The odds of rolling the hand that a move leaves. */
export function oddsAfter(position: FullPosition, move: KeptDice): RollOdds {
  return modelAt(position).odds(handAt(position, move));
}

/** The chance that the hand which a move leaves farkles, also by having only keeps that are too rich. */
export function farkleRisk(position: FullPosition, move: KeptDice & { points: number }): number {
  const { farkle, groups, chances } = oddsAfter(position, move);
  const room = (roomLeft(position) - move.points) / UNIT;
  if (room === Infinity) return farkle;
  return groups.reduce(
    (sum, choices, group) =>
      sum + (choices.every(({ units }) => units > room) ? chances[group] : 0),
    farkle,
  );
}

/** The places of each way to take a keep that leaves another hand. */
function waysToTake(
  { dice, cups, thrown = [] }: FullPosition,
  keep: readonly number[],
): number[][] {
  const { steps } = kindsOf(cups?.[0] as Cup);
  const ways: number[][] = [];
  forEachWay(
    dice,
    thrown.map((index) => steps[index]),
    keep,
    (bits) => ways.push([...dice.keys()].filter((place) => bits & (1 << place))),
  );
  return ways;
}

/** The places that `legalMoves` gives for a legal keep. Like dice with the same face make one move. */
export function listedPlaces(position: FullPosition, move: KeptDice): number[] | undefined {
  if (!position.thrown) return undefined;
  const hand = handAt(position, move);
  const { keep } = move;
  return waysToTake(position, keep).find((places) => handAt(position, { keep, places }) === hand);
}

/**
 * Every legal move: the richest keep first, and for each keep the bank before the roll. With a
 * cup, a keep has a roll for each hand that it can leave. An offer has two moves: to take it over, and
 * to roll afresh.
 */
export function legalMoves(position: FullPosition): Move[] {
  return sharedMoves(position).map(copyMove);
}

export function copyMove({ keep, points, action, takeOver, places }: Move): Move {
  const move: Move = { keep: keep.slice(), points, action };
  if (takeOver) move.takeOver = true;
  if (places) move.places = places.slice();
  return move;
}

/** `legalMoves`, with each `keep` shared between callers. One that is handed on needs `copyMove`. */
export function sharedMoves(position: FullPosition): Move[] {
  if (position.offer) {
    return [
      { keep: [], points: position.offer.points, action: 'roll', takeOver: true },
      { keep: [], points: 0, action: 'roll' },
    ];
  }
  const moves: Move[] = [];
  for (const keep of keepsWithin(
    roomLeft(position),
    position.dice,
    position.rules,
    position.openSet,
  )) {
    const { dice, points } = keep;
    const mayBank = !bankRefusal(position, keep);
    if (position.thrown) {
      const ways = waysToTake(position, dice);
      if (mayBank) moves.push({ keep: dice, points, action: 'bank', places: ways[0] });
      for (const places of ways) moves.push({ keep: dice, points, action: 'roll', places });
    } else {
      if (mayBank) moves.push({ keep: dice, points, action: 'bank' });
      moves.push({ keep: dice, points, action: 'roll' });
    }
  }
  return moves;
}

/**
 * The rolls and banks that `act` takes now: the richest keep first, and none after the end. In a
 * game without a seed, a roll still needs its `dice`.
 */
export function legalActions(game: Game): Action[] {
  const position = positionOf(game);
  if (!position) return game.winner === null ? [{ action: 'roll' }] : [];
  if (position.offer) return [{ action: 'roll', takeOver: true }, { action: 'roll' }];
  return legalMoves(position).map(({ action, keep, places }) => ({
    action,
    keep,
    ...(places && { places }),
  }));
}

/**
 * How many dice the next roll has: at the start of a turn, or after `keep`. 0 after the end. One
 * that takes over has `game.offer.diceLeft`.
 */
export function diceToRoll(game: Game, keep: readonly number[] = []): number {
  checkGame(game);
  const position = moverPosition(game);
  if (!game.roll) return game.winner === null ? position.rules.dice : 0;
  const { dice } = checkKeepAt(position, checkDice('keep', keep, [0, 6], true));
  return handLeft(position, { keep: dice }).diceLeft;
}

/** What a position is played for, and so what luck and cost are counted in. A player alone cannot lose, and plays for turns or points. */
export type Measure = 'chance' | 'turns' | 'points';

export function measureOf({ scores, rules }: Pick<FullPosition, 'scores' | 'rules'>): Measure {
  if (scores.length > 1) return 'chance';
  return rules.rounds ? 'points' : 'turns';
}
