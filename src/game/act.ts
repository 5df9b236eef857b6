/** The one way in which a game changes. */

import { withAction } from './action-log.js';
import { checkBoolean, checkDice, checkKeyword, checkObject } from './checks.js';
import { checkIndices, checkInteger, checkPoints, MAX_POINTS } from './checks.js';
import { checkThrow, type Cup } from './cup.js';
import { loadedRoll, seededRoll } from './dice.js';
import { FarkleError, refuse } from './errors.js';
import { type Action, checkGame, deepFreeze, draftOf, type Game, isTableAction } from './game.js';
import type { Draft, GameEvent, GameState, PlayedKeep, TurnAction, TurnEnd } from './game.js';
import type { Hand } from './hand.js';
import { checkKeepAt, farkleRisk, type FullPosition, handLeft } from './position.js';
import { keepsWithin, moverPosition } from './position.js';
import { facesAt, type Keep, placesOf, winsAtOnce } from './scoring.js';
import { endGame, highestSeat, passDice, replaced } from './seating.js';
import { checkSeat } from './setup.js';
import { changeTable, MAX_SEATS_EVER } from './table-actions.js';
import { afterTurn, checkBank, checkRoom, mayTakeOver, roomLeft } from './turn-end.js';

const CODE = 'illegal-action';
const POINTS = [0, MAX_POINTS] as const;
const TOTALS = [-MAX_POINTS, MAX_POINTS] as const;
const SEATS = [0, MAX_SEATS_EVER - 1] as const;

/** The game after an action. An illegal action throws, and changes nothing. */
export function act(game: Game, action: Action): Game {
  checkGame(game);
  const checked = checkAction(action, game);
  return withAction(freezeFields(advance(game, checked)), game, checked);
}

/** Freezes what a state holds. The state itself has yet to be given its actions. */
function freezeFields(state: GameState): GameState {
  for (const name in state) deepFreeze(state[name as keyof GameState]);
  return state;
}

const KINDS = ['roll', 'bank', 'enter', 'join', 'leave', 'adjust'] as const;

/**
 * The fields that each kind of action takes. A rated move has `points` too, and a host may add `dice`
 * to every move before it looks at which it is.
 */
const FIELDS: Record<Action['action'], string[]> = {
  roll: ['seat', 'keep', 'places', 'dice', 'takeOver', 'points'],
  bank: ['seat', 'keep', 'places', 'dice', 'takeOver', 'points'],
  enter: ['seat', 'points', 'keep', 'places', 'takeOver', 'lost'],
  join: ['name', 'score', 'after', 'back'],
  leave: ['seat'],
  adjust: ['seat', 'points'],
};

/** Whoever gives one of these to an action that lacks it expects something that would not happen. */
const MEANINGFUL = /^(seat|keep|places|cup|dice|takeover|points|lost|name|score|level)$/i;

function checkFields(action: Action['action'], given: Record<string, unknown>, turn: number): void {
  const fields = FIELDS[action];
  for (const name in given) {
    if (given[name] !== undefined && !fields.includes(name) && MEANINGFUL.test(name)) {
      const message = `${action} takes no ${name}; it takes ${fields.join(', ')}`;
      throw new FarkleError(CODE, message, { reason: 'unknown-option', values: { name } });
    }
  }
  const isMove = fields.includes('keep');
  if (isMove && given.seat !== undefined && given.seat !== turn) {
    refuse(CODE, 'seat', `${turn}, whose turn it is, or left out`, given.seat);
  }
}

/** Copies only the fields that count in this state, so that a rated move is stored as a plain action. */
export function checkAction(value: unknown, state: GameState): Action {
  return deepFreeze(copyAction(value, state));
}

/** `checkAction` for an action that nobody else will see. Freezing takes longer than playing it. */
export function copyAction(value: unknown, state: GameState): Action {
  const given = checkObject(CODE, 'action', value);
  const { dice, points, takeOver = false, lost = 0 } = given;
  const action = checkKeyword(CODE, 'action', given.action, KINDS);
  checkFields(action, given, state.turn);
  if (action === 'join') return checkJoin(given);
  if (action === 'leave' || action === 'adjust') {
    const seat = checkInteger(CODE, 'seat', given.seat, SEATS);
    if (action === 'leave') return { action, seat };
    return { action, seat, points: checkInteger(CODE, 'points', points, TOTALS) };
  }
  const takes = checkBoolean(CODE, 'takeOver', takeOver) && { takeOver: true };
  const { keep: faces, places } = checkTaking(given, state.roll ?? [], !!state.thrown);
  if (action === 'enter') {
    const entered = checkPoints(CODE, 'points', points, POINTS);
    if (entered && (faces.length || takes || lost)) {
      refuse(CODE, 'points', '0, for a farkle, beside keep, takeOver or lost', points);
    }
    if (entered) return { action, points: entered };
    const gathered = lost !== 0 && { lost: checkPoints(CODE, 'lost', lost, POINTS) };
    const before = faces.length
      ? { keep: faces, ...(places && { places }), ...takes }
      : takes || gathered;
    return { action, points: 0, ...before };
  }
  const move: TurnAction = action === 'bank' || faces.length ? { action, keep: faces } : { action };
  if (places) move.places = places;
  if (move.action === 'roll' && dice !== undefined) {
    move.dice = checkDice('dice', dice, [1, 6], !!state.seats[state.turn].cup);
  }
  if (takes) move.takeOver = true;
  return move;
}

function checkJoin({ name, score, after, back }: Record<string, unknown>): Action {
  const action = 'join';
  if (back === undefined) {
    const place = after !== undefined && { after: checkInteger(CODE, 'after', after, SEATS) };
    return { action, ...checkSeat(action, { name, score }), ...place };
  }
  if ((name ?? score ?? after) !== undefined) {
    refuse(CODE, 'back', 'left out beside name, score or after', back);
  }
  return { action, back: checkInteger(CODE, 'back', back, SEATS) };
}

function checkFaces(keep: unknown): number[] {
  const faces = checkDice('keep', keep ?? [], [0, 6], true);
  // Most keeps come in order, and sorting costs more than the rest of the check.
  return faces.every((face, index) => !index || faces[index - 1] <= face) ? faces : faces.sort();
}

/** A keep by its faces, its places or both. Only for a roll of a cup do the places count. */
export function checkTaking(
  { keep, places }: Record<string, unknown>,
  roll: readonly number[],
  hasCup: boolean,
): { keep: number[]; places?: number[] } {
  if (places === undefined) {
    const faces = checkFaces(keep);
    return { keep: faces, places: hasCup ? placesOf(roll, faces) : undefined };
  }
  const checked = checkIndices('illegal-keep', 'places', places, [0, roll.length], roll.length);
  const faces = facesAt(roll, checked).sort();
  if (keep !== undefined && checkFaces(keep).join() !== faces.join()) {
    refuse('illegal-keep', 'keep', `the faces at its places, ${faces.join(' ')}`, keep);
  }
  return { keep: faces, places: hasCup ? checked.sort() : undefined };
}

/** The state after a checked action, as a new object. `position` is the mover's, if that is at hand. */
export function advance(before: GameState, action: Action, position?: FullPosition): GameState {
  if (before.winner !== null) throw new FarkleError('game-over', 'the game is over');
  const state = draftOf(before, []);
  if (isTableAction(action)) return changeTable(state, action);
  const { roll, setup, offer, turn: seat } = before;
  const { takeOver, places } = action;
  if (action.action === 'enter' && (setup.seed !== null || (roll && !action.keep))) {
    const uses = 'a whole turn, or for a farkle after a keep';
    throw new FarkleError(CODE, `enter stands for ${uses}, in a game without a seed`);
  }
  if (takeOver && !offer) {
    throw new FarkleError(CODE, 'there is nothing to take over', { reason: 'nothing-to-take' });
  }
  position ??= moverPosition(before);
  state.offer = null;
  let keep: Keep = { dice: [], points: 0 };
  if (roll) {
    keep = checkKeepAt(position, action.keep ?? []);
    setAside(state, keep, places);
  } else if (action.action === 'bank' || action.keep) {
    throw new FarkleError(CODE, 'a turn starts with a roll, without a keep');
  } else if (takeOver && offer) {
    state.turnPoints = offer.points;
    state.events.push({ type: 'takeOver', seat, ...offer });
  } else if (action.action === 'enter') {
    return enterTurn(state, position, action.points, action.lost);
  }

  const move = { keep: keep.dice, points: state.turnPoints - before.turnPoints, takeOver, places };
  const hand = handLeft(position, move);
  if (action.action === 'roll') return throwDice(state, position, hand, action.dice);
  if (action.action === 'bank') {
    checkBank(position, keep);
    return offerBank(endTurn(state, position, 'bank'), hand, state.turnPoints);
  }
  if (!farkleRisk(position, move)) {
    const message = `${hand.diceLeft} dice cannot farkle under these rules`;
    throw new FarkleError(CODE, message, { reason: 'cannot-farkle' });
  }
  state.roll = null;
  delete state.thrown;
  return endTurn(state, position, 'farkle');
}

function setAside(state: Draft, { dice, points }: Keep, places?: readonly number[]): void {
  const { roll, thrown } = state;
  const hotDice = dice.length === roll?.length;
  const played: PlayedKeep = { dice, points, hotDice };
  if (roll && thrown && places) {
    played.thrown = places.toSorted((a, b) => roll[a] - roll[b]).map((place) => thrown[place]);
  }
  state.kept = state.kept.length ? [...state.kept, played] : [played];
  state.turnPoints = checkPoints(CODE, 'turn points', state.turnPoints + points, POINTS);
  report(state, { type: 'keep', seat: state.turn, dice, points, hotDice }, played.thrown);
}

/** Adds an event. Only one about the dice of a cup has `thrown`. */
function report(state: Draft, event: GameEvent, thrown?: readonly number[]): void {
  state.events.push(thrown ? Object.assign(event, { thrown }) : event);
}

/** Which of the seed's rolls comes next. Like the dice themselves, this must never change. */
function rollIndexOf({ setup, rollCount, round, turn, kept }: GameState): number {
  return setup.diceBy ? (round + 1) * 2 ** 32 + turn * 2 ** 20 + kept.length : rollCount;
}

function rollOf(state: GameState, { diceLeft, thrown }: Hand, given?: readonly number[]): number[] {
  const { seed } = state.setup;
  const cup = state.seats[state.turn].cup as Cup;
  if (seed === null) {
    const roll = checkDice('dice', given, [diceLeft, diceLeft], !!thrown);
    if (thrown) checkThrow(cup, thrown, roll);
    return roll;
  }
  if (given) refuse(CODE, 'dice', 'left out in a game with a seed', given);
  if (!thrown) return seededRoll(seed, rollIndexOf(state), diceLeft);
  return loadedRoll(
    seed,
    rollIndexOf(state),
    thrown.map((index) => cup[index]),
  );
}

function throwDice(
  state: Draft,
  position: FullPosition,
  hand: Hand,
  given?: readonly number[],
): GameState {
  const { rules } = position;
  const { turn: seat, kept } = state;
  const { openSet = [], thrown } = hand;
  const roll = rollOf(state, hand, given);
  state.roll = roll;
  if (thrown) state.thrown = thrown;
  state.openSet = openSet;
  state.rollCount++;
  report(state, { type: 'roll', seat, dice: roll }, thrown);
  if (winsAtOnce(roll, rules)) {
    state.events.push({ type: 'instantWin', seat, roll, kept });
    state.turnCount++;
    return endGame(state, seat);
  }
  const room = roomLeft(position) - (state.turnPoints - position.turnPoints);
  return keepsWithin(room, roll, rules, openSet).length
    ? state
    : endTurn(state, position, 'farkle');
}

/** A whole turn leaves no known hand, and so nothing to take over. */
function enterTurn(state: Draft, position: FullPosition, points: number, lost = 0): GameState {
  state.turnPoints = points || lost;
  if (!points) return endTurn(state, position, 'farkle');
  checkRoom('illegal-bank', position, points);
  checkBank(position, { dice: [], points });
  return endTurn(state, position, 'bank');
}

/** Offers a bank to the seat that is to act, if it may take it. Nobody takes over their own. */
function offerBank(state: Draft, hand: Hand, points: number): GameState {
  const { setup, scores, opened, turn, winner } = state;
  const isOpen = winner === null && scores.length > 1;
  if (isOpen && mayTakeOver(setup.rules, scores[turn], opened[turn], points)) {
    state.offer = { ...hand, points };
  }
  return state;
}

/** Writes down what the turn came to. Of `position`, only what a turn leaves as it is counts. */
function endTurn(state: Draft, position: FullPosition, type: TurnEnd['type']): Draft {
  const { turn: seat, turnPoints: points, kept, setup, events } = state;
  const banked = type === 'bank' ? points : 0;
  const { total, penalty, farkles, standing, over } = afterTurn(position, banked);
  checkInteger(CODE, 'the score', total, TOTALS);
  const leader = standing === 'leads' && !setup.rules.rounds ? seat : state.leader;

  report(state, { type, seat, points, penalty, roll: state.roll ?? [], kept }, state.thrown);
  if (!over && leader !== null && state.leader === null) events.push({ type: 'lastTurn', seat });
  state.scores = replaced(state.scores, seat, total);
  state.opened = replaced(state.opened, seat, banked > 0 || state.opened[seat]);
  state.farkles = replaced(state.farkles, seat, farkles);
  state.turnCount++;
  state.leader = leader;
  return over ? endGame(state, leader ?? highestSeat(state, setup.first)) : passDice(state);
}
