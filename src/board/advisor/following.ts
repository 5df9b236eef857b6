/**
 * A game that is played elsewhere, as far as it has been tapped in. It is a list of steps, so that any
 * one press can be taken back. Seat 0 is the player, and seat 1 the opponent.
 */

import { act } from '../../game/act.js';
import { checkInteger } from '../../game/checks.js';
import { checkThrow, type Cup } from '../../game/cup.js';
import { FarkleError } from '../../game/errors.js';
import type { Game } from '../../game/game.js';
import { handLeft, keepsAt, moverPosition } from '../../game/position.js';
import { facesAt, type Keep } from '../../game/scoring.js';
import { diceOf } from '../../game/setup.js';
import { bankWins } from '../../game/turn-end.js';
import { checkMove } from '../../players/explain-move.js';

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
  /** A die of the coming roll that is to be tapped in again. */
  erase?: number;
  /** A die of the roll on view that is to be tapped in again. */
  correct?: number;
  /** Keys for the opponent's total. */
  digits?: string;
  /** The opponent's turn. 0 is a farkle. */
  total?: number;
}

interface RollEntry {
  game: Game;
  /** What is done with the game's roll. It is played once all that follows from it is entered. */
  move?: Choice;
  /** The faces of the coming roll, by their dice's indices in the cup. */
  tapped: Readonly<Partial<Record<number, number>>>;
}

/** Where the steps so far have led. */
export interface Followed extends RollEntry {
  /** What has been typed of the opponent's total. */
  typed: number;
  /** How the player's roll on view was entered. */
  entry?: RollEntry;
  step?: Step;
  before?: Followed;
}

/** Far beyond any target. */
const MOST_TYPED = 100_000;

export function ownCup({ game }: Followed): Cup {
  return diceOf(game.seats[0], game.setup.rules);
}

export function following(game: Game): Followed {
  return { game, tapped: {}, typed: 0 };
}

/** The game once a bank that has been chosen is made. */
export function afterBank({ game, move }: Pick<Followed, 'game' | 'move'>): Game {
  return move?.action === 'bank' ? act(game, { ...move, keep: keepOf(game, move) }) : game;
}

export function keepOf({ roll }: Game, { places }: Choice): number[] {
  return facesAt(roll ?? [], places).sort();
}

/** The indices in the cup of the dice that are rolled next. Fair dice are all alike, and so are the first ones. */
export function handOf({ game, move }: Pick<Followed, 'game' | 'move'>): readonly number[] {
  const position = moverPosition(game);
  const { thrown, diceLeft } = handLeft(position, {
    ...move,
    keep: move ? keepOf(game, move) : [],
  });
  return thrown ?? [...Array(diceLeft).keys()];
}

function withDie(followed: Followed, [index, face]: readonly [number, number]): Followed {
  const { game, move } = followed;
  const hand = handOf(followed);
  if (afterBank(followed).turn !== 0 || !hand.includes(index)) {
    throw new FarkleError('illegal-action', `die ${index} is not being rolled`);
  }
  checkThrow(ownCup(followed), [index], [face]);
  const tapped = { ...followed.tapped, [index]: face };
  const dice = hand.flatMap((die) => tapped[die] ?? []);
  if (dice.length < hand.length) return { ...followed, tapped };
  return {
    ...following(act(game, { ...move, action: 'roll', dice })),
    entry: { game, move, tapped },
  };
}

function outcomeOf(before: Followed, { move, die, erase, correct, digits, total }: Step): Followed {
  if (move) checkMove(moverPosition(before.game), move);
  const followed = move ? { ...before, move, tapped: {}, typed: 0 } : before;
  if (die) return withDie(followed, die);
  if (erase !== undefined)
    return { ...followed, tapped: { ...followed.tapped, [erase]: undefined } };
  if (digits) {
    const typed = Math.min(Number(`${followed.typed}${digits}`), MOST_TYPED);
    return { ...followed, typed: checkInteger('illegal-action', 'digits', typed, [0, MOST_TYPED]) };
  }
  if (total !== undefined)
    return following(act(afterBank(followed), { action: 'enter', points: total }));
  if (correct === undefined || !followed.entry) return followed;
  return {
    ...followed.entry,
    tapped: { ...followed.entry.tapped, [correct]: undefined },
    typed: 0,
  };
}

/** A step that does not fit throws. */
export function afterStep(before: Followed, step: Step): Followed {
  return { ...outcomeOf(before, step), step, before };
}

/** No press follows a bank that wins, so a roll that has one counts as the end, unless another move is picked. */
export function isUnderWay(followed?: Followed): boolean {
  if (!followed?.step || afterBank(followed).winner !== null) return false;
  const position = moverPosition(followed.game);
  const wins = ({ points }: Keep): boolean => bankWins(position, position.turnPoints + points);
  return !!followed.move || !keepsAt(position).some(wins);
}

/** The states from the start of the game to this one. */
export function pathTo(followed: Followed): Followed[] {
  const path = [];
  for (let at: Followed | undefined = followed; at; at = at.before) path.push(at);
  return path.reverse();
}
