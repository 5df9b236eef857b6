/** The facts behind a move, for putting it into words. They need no table. */

import { checkTaking } from '../game/act.js';
import { checkPosition } from '../game/check-position.js';
import { checkBoolean, checkKeyword, checkObject } from '../game/checks.js';
import { FarkleError } from '../game/errors.js';
import type { Action } from '../game/game.js';
import {
  checkKeepAt,
  farkleRisk,
  type FullPosition,
  handLeft,
  legalMoves,
  listedPlaces,
  type Move,
  type Position,
} from '../game/position.js';
import { type KeepPart, partsOf, placesOf } from '../game/scoring.js';
import { checkBank } from '../game/turn-end.js';
import { expectedPoints } from './points-value.js';

/** What a move takes, and what it leaves. */
export interface MoveExplanation {
  /** The combinations of the keep, richest first. */
  parts: KeepPart[];
  /** The indices of the kept dice in the position's `dice`, ascending. Of equal dice, the move's own or else the first. */
  places: number[];
  /** What the keep is worth, or what is taken over. */
  points: number;
  /** The turn's points with the keep: what a bank takes, and what a roll risks. */
  turnPoints: number;
  /** Whether the keep takes the last of the dice. */
  hotDice: boolean;
  /** How many dice the next roll has, or for a bank would have had. On hot dice, all of them. */
  diceLeft: number;
  /** Under `extendSets`, the dice that those can add to. Absent if there are none. */
  openSet?: number[];
  /** The exact chance that those dice farkle, also by passing an exact target. */
  farkleOdds: number;
  /** What the turn banks on average, if it goes on for the most points. A penalty is left out. */
  expectedPoints: number;
}

/** The legal move that a caller's roll or bank is. Any other is refused as `act` refuses it. */
export function checkMove(position: FullPosition, value: unknown): Move {
  const CODE = 'illegal-action';
  const given = checkObject(CODE, 'move', value);
  const action = checkKeyword(CODE, 'action', given.action, ['roll', 'bank']);
  const taking = checkTaking(given, position.dice, !!position.thrown);
  const dice = taking.keep;
  const takeOver = checkBoolean(CODE, 'takeOver', given.takeOver ?? false);
  if (position.offer) {
    if (action === 'roll' && !dice.length) return legalMoves(position)[takeOver ? 0 : 1];
    throw new FarkleError(CODE, 'a turn starts with a roll, without a keep');
  }
  if (takeOver) {
    throw new FarkleError(CODE, 'there is nothing to take over', { reason: 'nothing-to-take' });
  }
  const keep = checkKeepAt(position, dice);
  if (action === 'bank') checkBank(position, keep);
  const places = listedPlaces(position, taking);
  return { action, keep: keep.dice, points: keep.points, ...(places && { places }) };
}

/** Explains a roll or a bank under the position's rules. An illegal one is refused as `act` refuses it. */
export function explainMove(position: Position, move: Action): MoveExplanation {
  const checked = checkPosition(position);
  const { rules, dice } = checked;
  const legal = checkMove(checked, move);
  const { keep, points } = legal;
  const { diceLeft, openSet = [] } = handLeft(checked, legal);
  return {
    parts: keep.length ? partsOf({ dice: keep, points }, rules, checked.openSet) : [],
    places: placesOf(dice, keep, (move as Partial<Move>).places).sort(),
    points,
    turnPoints: checked.turnPoints + points,
    hotDice: keep.length > 0 && keep.length === dice.length,
    diceLeft,
    ...(openSet.length > 0 && { openSet: [...openSet] }),
    farkleOdds: farkleRisk(checked, legal),
    expectedPoints: expectedPoints(checked)(legal),
  };
}
