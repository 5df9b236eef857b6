/** What a player may see, and the moves open there. */

import { checkGame, type Game, type GameState } from './game.js';
import { leastBank, type Rules, type RulesInput } from './rules.js';
import { keepsOf } from './scoring.js';

/** What a player may see: never the seed. */
export interface Position {
  /** The mover first, then the others in order of play. */
  scores: readonly number[];
  /** Gathered before this roll. Default 0. */
  turnPoints?: number;
  /** The roll, in any order. */
  dice: readonly number[];
  /** When given, other rules in the options are an error. */
  rules?: RulesInput;
  /** Farkles in a row, ordered like `scores`. Default 0. */
  farkles?: readonly number[];
  /** Who has banked before, ordered like `scores`. Default: whoever's score is not 0. */
  opened?: readonly boolean[];
}

/** A position that is checked and complete. Before a turn's first roll, `dice` is empty. */
export interface FullPosition extends Required<Position> {
  rules: Rules;
}

/** A keep, and what follows it. */
export interface Move {
  keep: number[];
  /** What the keep is worth. */
  points: number;
  action: 'roll' | 'bank';
}

/** The position of the seat to act, whether or not it has rolled. */
export function moverPosition(state: GameState): FullPosition {
  const fromMover = <Item>(list: readonly Item[]): Item[] => [
    ...list.slice(state.turn),
    ...list.slice(0, state.turn),
  ];
  return {
    scores: fromMover(state.scores),
    turnPoints: state.turnPoints,
    dice: [...(state.roll ?? [])],
    rules: state.setup.rules,
    farkles: fromMover(state.farkles),
    opened: fromMover(state.opened),
  };
}

/** The position that awaits a move, or `null` between turns and after the end. */
export function positionOf(game: Game): FullPosition | null {
  checkGame(game);
  return game.roll && moverPosition(game);
}

/** Every legal move: the richest keep first, and for each keep the bank before the roll. */
export function legalMoves({ dice, rules, turnPoints, opened }: FullPosition): Move[] {
  const least = leastBank(rules, opened[0]);
  return keepsOf(dice, rules).flatMap(({ dice: keep, points }): Move[] => {
    const mustRoll =
      turnPoints + points < least || (rules.forcedHotDice && keep.length === dice.length);
    const roll: Move = { keep, points, action: 'roll' };
    return mustRoll ? [roll] : [{ keep: [...keep], points, action: 'bank' }, roll];
  });
}

/**
 * In a last turn, how many players come after the mover; otherwise -1. They are the ones before
 * the next score at the target, since that is the player who reached it first.
 */
export function chasersLeft({ scores, rules }: FullPosition): number {
  return scores.slice(1).findIndex((score) => score >= rules.target);
}

/** Whether banking these turn points ends the game with the mover as its winner. */
export function bankWins(position: FullPosition, turnPoints: number): boolean {
  const { scores, rules } = position;
  const total = scores[0] + turnPoints;
  if (!rules.lastTurn || scores.length === 1) return total >= rules.target;
  return chasersLeft(position) === 0 && total > Math.max(...scores);
}

/** Whether banking these turn points ends the mover's last turn without the lead. */
export function bankLoses(position: FullPosition, turnPoints: number): boolean {
  const { scores } = position;
  return chasersLeft(position) >= 0 && scores[0] + turnPoints <= Math.max(...scores);
}
