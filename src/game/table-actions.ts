/** The actions that are nobody's move: a seat joins or leaves, or a total is adjusted. */

import { MAX_POINTS } from './checks.js';
import { FarkleError } from './errors.js';
import type { GameState, TableAction } from './game.js';
import { hasLastTurn } from './rules.js';
import {
  endGame,
  highestSeat,
  passDice,
  placeOf,
  replaced,
  seatsFrom,
  tableOrder,
} from './seating.js';
import { checkHeadStart, checkSeat, MAX_SEATS } from './setup.js';
import { checkTotal, mayTakeOver } from './turn-end.js';

const CODE = 'illegal-action';

/** How many seats a game may have in all, with those that have left. */
export const MAX_SEATS_EVER = 32;

export function hasFreeSeat(state: GameState): boolean {
  return seatsFrom(state).length < MAX_SEATS && state.seats.length < MAX_SEATS_EVER;
}

/** A total that has reached the target stays out, since the others would get no last turn against it. */
export function mayComeBack(state: GameState, seat: number): boolean {
  const { rounds, target } = state.setup.rules;
  const isShort = !!rounds || state.scores[seat] < target;
  return state.left[seat] === true && isShort && seatsFrom(state).length < MAX_SEATS;
}

/** The state after a checked action, in a game that is not over. */
export function changeTable(before: GameState, action: TableAction): GameState {
  if (action.action === 'join') {
    return action.back === undefined ? join(before, action) : comeBack(before, action.back);
  }
  const { seat } = action;
  const others = seatsFrom(before).length - 1;
  if (before.left[seat] !== false) throw new FarkleError(CODE, `seat ${seat} is not in the game`);
  if (action.action === 'adjust') return settle(before, adjust(before, seat, action.points));
  if (!others) throw new FarkleError(CODE, 'the only seat cannot leave');
  const left = replaced(before.left, seat, true);
  const state: GameState = { ...before, left, events: [{ type: 'leave', seat }] };
  if (others === 1) return endGame(state, left.indexOf(false));
  // Whether a round ends with this turn is judged with its player still seated.
  const { round } = passDice(before);
  return settle(before, seat === state.turn ? { ...passDice(state), round } : state);
}

function comeBack(state: GameState, seat: number): GameState {
  if (!mayComeBack(state, seat)) {
    const needs = 'to have left short of the target, and a free place';
    throw new FarkleError(CODE, `to come back, seat ${seat} needs ${needs}`);
  }
  return { ...state, left: replaced(state.left, seat, false), events: [{ type: 'join', seat }] };
}

/** The order of a table at which one more seat follows `after`, unless that is the plain order. */
function orderWith(state: GameState, after?: number): Pick<GameState, 'order'> {
  const order = [...tableOrder(state)];
  const place = after === undefined ? order.length : order.indexOf(after) + 1;
  if (!place) throw new FarkleError(CODE, `there is no seat ${after} to play after`);
  order.splice(place, 0, order.length);
  return order.every((seat, index) => seat === index) ? {} : { order };
}

function join(
  state: GameState,
  { name, score, after }: TableAction & { action: 'join' },
): GameState {
  if (!hasFreeSeat(state)) {
    throw new FarkleError(
      CODE,
      `up to ${MAX_SEATS} seats play at a time, ${MAX_SEATS_EVER} in all`,
    );
  }
  const seat = checkSeat('join', { name, score });
  const total = checkHeadStart(CODE, seat, state.setup.rules);
  return {
    ...state,
    ...orderWith(state, after),
    seats: [...state.seats, seat],
    scores: [...state.scores, total],
    opened: [...state.opened, total > 0],
    farkles: [...state.farkles, 0],
    left: [...state.left, false],
    events: [{ type: 'join', seat: state.seats.length }],
  };
}

function adjust(state: GameState, seat: number, points: number): GameState {
  if (state.roll) throw new FarkleError(CODE, 'a total is adjusted between turns');
  const { rules } = state.setup;
  const { target, exactTarget, rounds } = rules;
  const score = state.scores[seat];
  // Only straight after a seat's turn can all the others still get their last one.
  const mayReach = rounds || score >= target || seatsFrom(state).at(-1) === seat;
  const most = mayReach && !exactTarget ? MAX_POINTS : mayReach ? target : target - 1;
  const total = checkTotal(CODE, 'the score', score + points, rules, most);
  const scores = replaced(state.scores, seat, total);
  const opened = replaced(state.opened, seat, points > 0 || state.opened[seat]);
  const { offer, turn } = state;
  return {
    ...state,
    scores,
    opened,
    offer: offer && mayTakeOver(rules, scores[turn], opened[turn], offer.points) ? offer : null,
    events: [{ type: 'adjust', seat, points }],
  };
}

/** Works out afresh who leads, and whether anyone still has a turn to come. */
function settle(before: GameState, state: GameState): GameState {
  const { target, equalTurns, rounds } = state.setup.rules;
  const best = highestSeat(state);
  const leader = !rounds && state.scores[best] >= target ? best : null;
  const isPlayedOut = equalTurns ? !placeOf(state) : state.scores[state.turn] >= target;
  const isOver = rounds
    ? state.round === rounds
    : leader !== null && (!hasLastTurn(state.setup.rules) || isPlayedOut);
  if (isOver) return endGame({ ...state, round: before.round }, best);
  const isNews = leader !== null && before.leader === null;
  const events = isNews
    ? [...state.events, { type: 'lastTurn' as const, seat: best }]
    : state.events;
  return { ...state, leader, events };
}
