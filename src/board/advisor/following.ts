/**
 * A game that is played elsewhere, as far as it has been tapped in. It is a list of steps, so that any
 * one press can be taken back. Seat 0 is the player, and seat 1 the opponent.
 */

import { act } from '../../game/act.js';
import { checkInteger } from '../../game/checks.js';
import { checkThrow, type Cup, filledUp } from '../../game/cup.js';
import { FarkleError } from '../../game/errors.js';
import type { Game } from '../../game/game.js';
import { checkKeepAt, handLeft, moverPosition } from '../../game/position.js';

/** What the player does with a roll. */
export interface Choice {
  action: 'roll' | 'bank';
  places: readonly number[];
}

/**
 * One press. The advice is taken to be followed, so the first press after it has that `move` too, and
 * a `move` by itself is one that the player has picked.
 */
export interface Step {
  move?: Choice;
  /** A die's index in the cup, and its face. */
  die?: readonly [index: number, face: number];
  /** A die of the roll on view that is to be tapped in again. */
  correct?: number;
  /** Keys for the opponent's total. */
  digits?: string;
  /** The opponent's turn. 0 is a farkle. */
  total?: number;
}

interface Entry {
  game: Game;
  /** What is done with the game's roll. It is played once all that follows from it is entered. */
  move?: Choice;
  /** The faces of the coming roll, by their dice's indices in the cup. */
  tapped: Readonly<Partial<Record<number, number>>>;
}

/** Where the steps so far have led. */
export interface Point extends Entry {
  /** What has been typed of the opponent's total. */
  typed: number;
  /** How the player's roll on view was entered. */
  entry?: Entry;
  step?: Step;
  before?: Point;
}

/** Far beyond any target. */
const MOST_TYPED = 100_000;

export function ownCup({ game }: Point): Cup {
  return filledUp(game.seats[0].cup ?? [], game.setup.rules.dice);
}

export function pointAt(game: Game): Point {
  return { game, tapped: {}, typed: 0 };
}

/** The game once a bank that has been chosen is made. */
export function afterBank({ game, move }: Pick<Point, 'game' | 'move'>): Game {
  return move?.action === 'bank' ? act(game, { ...move, keep: facesOf(game, move) }) : game;
}

export function facesOf({ roll }: Game, { places }: Choice): number[] {
  return places.map((place) => roll?.[place] ?? 0).sort();
}

/** The indices in the cup of the dice that are rolled next. Fair dice are all alike, and so are the first ones. */
export function handOf({ game, move }: Pick<Point, 'game' | 'move'>): readonly number[] {
  const position = moverPosition(game);
  const { thrown, diceLeft } = handLeft(position, {
    ...move,
    keep: move ? facesOf(game, move) : [],
  });
  return thrown ?? [...Array(diceLeft).keys()];
}

function withDie(point: Point, [index, face]: readonly [number, number]): Point {
  const { game, move } = point;
  const hand = handOf(point);
  if (afterBank(point).turn !== 0 || !hand.includes(index)) {
    throw new FarkleError('illegal-action', `die ${index} is not being rolled`);
  }
  checkThrow(ownCup(point), [index], [face]);
  const tapped = { ...point.tapped, [index]: face };
  const dice = hand.flatMap((die) => tapped[die] ?? []);
  if (dice.length < hand.length) return { ...point, tapped };
  return {
    ...pointAt(act(game, { ...move, action: 'roll', dice })),
    entry: { game, move, tapped },
  };
}

function outcomeOf(before: Point, { move, die, correct, digits, total }: Step): Point {
  if (move) checkKeepAt(moverPosition(before.game), facesOf(before.game, move));
  const point = move ? { ...before, move, tapped: {}, typed: 0 } : before;
  if (die) return withDie(point, die);
  if (digits) {
    const typed = Math.min(Number(`${point.typed}${digits}`), MOST_TYPED);
    return { ...point, typed: checkInteger('illegal-action', 'digits', typed, [0, MOST_TYPED]) };
  }
  if (total !== undefined)
    return pointAt(act(afterBank(point), { action: 'enter', points: total }));
  if (correct === undefined || !point.entry) return point;
  return { ...point.entry, tapped: { ...point.entry.tapped, [correct]: undefined }, typed: 0 };
}

/** A step that does not fit throws. */
export function afterStep(before: Point, step: Step): Point {
  return { ...outcomeOf(before, step), step, before };
}

/** The points from the start of the game to this one. */
export function pathTo(point: Point): Point[] {
  const path = [];
  for (let at: Point | undefined = point; at; at = at.before) path.push(at);
  return path.reverse();
}
