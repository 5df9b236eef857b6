/** The one way in which a game changes. */

import { checkBoolean, checkDice, checkKeyword, checkObject } from './checks.js';
import { checkInteger, checkPoints, MAX_POINTS } from './checks.js';
import { rollDice } from './dice.js';
import { FarkleError, refuse } from './errors.js';
import { type Action, checkGame, deepFreeze, type Game, isTableAction } from './game.js';
import type { GameState, TurnEnd } from './game.js';
import type { Hand } from './hand.js';
import { checkKeepAt, farkleRisk, handLeft, keepsAt, moverPosition } from './position.js';
import { type Keep, winsAtOnce } from './scoring.js';
import { endGame, highestSeat, passDice, replaced } from './seating.js';
import { checkSeat } from './setup.js';
import { changeTable, MAX_SEATS_EVER } from './table-actions.js';
import { afterTurn, checkBank, checkRoom, mayTakeOver } from './turn-end.js';

const CODE = 'illegal-action';
const TOTALS = [-MAX_POINTS, MAX_POINTS] as const;
const SEATS = [0, MAX_SEATS_EVER - 1] as const;

/** The game after an action. An illegal action throws, and changes nothing. */
export function act(game: Game, action: Action): Game {
  checkGame(game);
  const checked = checkAction(action, game.turn);
  const actions = Object.freeze([...game.actions, checked]);
  return deepFreeze({ ...advance(game, checked), actions });
}

const KINDS = ['roll', 'bank', 'enter', 'join', 'leave', 'adjust'] as const;

/**
 * The fields that each kind of action takes. A rated move has `points` too, and a host may add `dice`
 * to every move before it looks at which it is.
 */
const FIELDS: Record<Action['action'], string[]> = {
  roll: ['seat', 'keep', 'dice', 'takeOver', 'points'],
  bank: ['seat', 'keep', 'dice', 'takeOver', 'points'],
  enter: ['seat', 'points', 'keep', 'takeOver', 'lost'],
  join: ['name', 'score', 'after', 'back'],
  leave: ['seat'],
  adjust: ['seat', 'points'],
};

/** Whoever gives one of these to an action that lacks it expects something that would not happen. */
const MEANINGFUL = /^(seat|keep|dice|takeover|points|lost|name|score|level)$/i;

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

/**
 * Copies only the fields that count, so that a rated move is stored as a plain action. `turn` is the
 * seat to act.
 */
export function checkAction(value: unknown, turn: number): Action {
  const given = checkObject(CODE, 'action', value);
  const { keep, dice, points, takeOver = false, lost = 0 } = given;
  const action = checkKeyword(CODE, 'action', given.action, KINDS);
  checkFields(action, given, turn);
  if (action === 'join') return deepFreeze(checkJoin(given));
  if (action === 'leave' || action === 'adjust') {
    const seat = checkInteger(CODE, 'seat', given.seat, SEATS);
    if (action === 'leave') return deepFreeze({ action, seat });
    return deepFreeze({ action, seat, points: checkInteger(CODE, 'points', points, TOTALS) });
  }
  const takes = checkBoolean(CODE, 'takeOver', takeOver) && { takeOver: true };
  if (action === 'enter') {
    const entered = checkPoints(CODE, 'points', points, [0, MAX_POINTS]);
    const faces = checkFaces(keep);
    if (entered && (faces.length || takes || lost)) {
      refuse(CODE, 'points', '0, for a farkle, beside keep, takeOver or lost', points);
    }
    if (entered) return deepFreeze({ action, points: entered });
    const gathered = lost !== 0 && { lost: checkPoints(CODE, 'lost', lost, [0, MAX_POINTS]) };
    const before = faces.length ? { keep: faces, ...takes } : takes || gathered;
    return deepFreeze({ action, points: 0, ...before });
  }
  const kept = checkFaces(keep);
  if (action === 'bank') return deepFreeze({ action, keep: kept, ...takes });
  return deepFreeze({
    action,
    ...(kept.length > 0 && { keep: kept }),
    ...(dice !== undefined && { dice: checkDice('dice', dice, [1, 6]) }),
    ...takes,
  });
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
  return checkDice('keep', keep ?? [], [0, 6]).sort();
}

/** The state after a checked action. */
export function advance(before: GameState, action: Action): GameState {
  if (before.winner !== null) throw new FarkleError('game-over', 'the game is over');
  if (isTableAction(action)) return changeTable(before, action);
  const { roll, setup, offer, turn: seat } = before;
  const { takeOver } = action;
  if (action.action === 'enter' && (setup.seed !== null || (roll && !action.keep))) {
    const uses = 'a whole turn, or for a farkle after a keep';
    throw new FarkleError(CODE, `enter stands for ${uses}, in a game without a seed`);
  }
  if (takeOver && !offer) {
    throw new FarkleError(CODE, 'there is nothing to take over', { reason: 'nothing-to-take' });
  }
  const position = moverPosition(before);
  let state: GameState = { ...before, offer: null, events: [] };
  let keep: Keep = { dice: [], points: 0 };
  if (roll) {
    keep = checkKeepAt(position, action.keep ?? []);
    state = setAside(state, keep);
  } else if (action.action === 'bank' || action.keep) {
    throw new FarkleError(CODE, 'a turn starts with a roll, without a keep');
  } else if (takeOver && offer) {
    state = { ...state, turnPoints: offer.points, events: [{ type: 'takeOver', seat, ...offer }] };
  } else if (action.action === 'enter') {
    return enterTurn({ ...state, turnPoints: action.lost ?? 0 }, action.points);
  }

  const move = { keep: keep.dice, points: state.turnPoints - before.turnPoints, takeOver };
  const hand = handLeft(position, move);
  if (action.action === 'roll') return throwDice(state, hand, action.dice);
  if (action.action === 'bank') {
    checkBank(position, keep);
    return offerBank(endTurn(state, 'bank'), hand, state.turnPoints);
  }
  if (!farkleRisk(position, move)) {
    const message = `${hand.diceLeft} dice cannot farkle under these rules`;
    throw new FarkleError(CODE, message, { reason: 'cannot-farkle' });
  }
  return endTurn({ ...state, roll: null }, 'farkle');
}

function setAside(state: GameState, keep: Keep): GameState {
  const played = { ...keep, hotDice: keep.dice.length === state.roll?.length };
  return {
    ...state,
    kept: [...state.kept, played],
    turnPoints: checkPoints(CODE, 'turn points', state.turnPoints + keep.points, [0, MAX_POINTS]),
    events: [{ type: 'keep', seat: state.turn, ...played }],
  };
}

/** Which of the seed's rolls comes next. Like the dice themselves, this must never change. */
function rollIndexOf({ setup, rollCount, round, turn, kept }: GameState): number {
  return setup.diceBy ? (round + 1) * 2 ** 32 + turn * 2 ** 20 + kept.length : rollCount;
}

function throwDice(state: GameState, hand: Hand, given?: readonly number[]): GameState {
  const { seed, rules } = state.setup;
  const { turn: seat, kept } = state;
  const { diceLeft: count, openSet = [] } = hand;
  if (seed !== null && given) refuse(CODE, 'dice', 'left out in a game with a seed', given);
  const roll =
    seed === null
      ? checkDice('dice', given, [count, count])
      : rollDice(seed, rollIndexOf(state), count);
  const rolled: GameState = {
    ...state,
    roll,
    openSet,
    rollCount: state.rollCount + 1,
    events: [...state.events, { type: 'roll', seat, dice: roll }],
  };
  if (winsAtOnce(roll, rules)) {
    const events = [...rolled.events, { type: 'instantWin' as const, seat, roll, kept }];
    return endGame({ ...rolled, events, turnCount: state.turnCount + 1 }, seat);
  }
  return keepsAt(moverPosition(rolled)).length ? rolled : endTurn(rolled, 'farkle');
}

/** A whole turn leaves no known hand, and so nothing to take over. */
function enterTurn(state: GameState, points: number): GameState {
  if (!points) return endTurn(state, 'farkle');
  const position = moverPosition(state);
  checkRoom('illegal-bank', position, points);
  checkBank(position, { dice: [], points });
  return endTurn({ ...state, turnPoints: points }, 'bank');
}

/** Offers a bank to the seat that is to act, if it may take it. Nobody takes over their own. */
function offerBank(state: GameState, hand: Hand, points: number): GameState {
  const { setup, scores, opened, turn, winner } = state;
  const isOpen = winner === null && scores.length > 1;
  if (!isOpen || !mayTakeOver(setup.rules, scores[turn], opened[turn], points)) return state;
  return { ...state, offer: { ...hand, points } };
}

/** Writes down what the turn came to. */
function endTurn(state: GameState, type: TurnEnd['type']): GameState {
  const { turn: seat, turnPoints: points, kept, setup } = state;
  const banked = type === 'bank' ? points : 0;
  const { total, penalty, farkles, standing, over } = afterTurn(moverPosition(state), banked);
  checkInteger(CODE, 'the score', total, TOTALS);
  const scores = replaced(state.scores, seat, total);
  const leader = standing === 'leads' && !setup.rules.rounds ? seat : state.leader;

  const events = [...state.events, { type, seat, points, penalty, roll: state.roll ?? [], kept }];
  if (!over && leader !== null && state.leader === null) events.push({ type: 'lastTurn', seat });
  const ended = {
    ...state,
    scores,
    opened: replaced(state.opened, seat, banked > 0 || state.opened[seat]),
    farkles: replaced(state.farkles, seat, farkles),
    turnCount: state.turnCount + 1,
    leader,
    events,
  };
  if (!over) return passDice(ended);
  return endGame(ended, leader ?? highestSeat(ended, setup.first));
}
