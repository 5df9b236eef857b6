/** Who may ask for what, and when. It stores nothing and tells nobody. */

import type { Game, Request, RoomView } from '../../../src/server-entry.js';
import { Refused } from '../refusal.js';
import { addSeat, type Checked, configure, join, removeSeat, reopen, start } from './lobby.js';
import { isSameAction, play, withDice } from './play.js';
import { type Change, makerOf, type RoomState, seatOf, type Situation } from './state.js';
import { statusOf, withSeat } from './state.js';

export type RoomRequest = Checked<Exclude<Request, { type: 'ping' }>>;
type RequestOf<Type> = Extract<Request, { type: Type }>;

/** The strongest level that needs no table. */
const STAND_IN = 'hard';
/** Far more than a device has unanswered at once. */
const REMEMBERED_EACH = 16;
/** Enough for a full table, and for some who have left it. */
const REMEMBERED_IN_ALL = 160;

/** The change that a request makes, or `null` if it has been made already. Throws a refusal. */
export function decide(now: Situation, holder: string, request: RoomRequest): Change | null {
  if (request.type === 'act') return decideAct(now, holder, request);
  const sender = `${holder.slice(0, 8)} `;
  const mark = sender + request.id;
  if (now.state.recent.includes(mark)) return null;
  const change =
    request.type === 'resign'
      ? decideResign(now, holder, request)
      : { state: decideRoom(now, holder, request) };
  // A busy player pushes out only their own marks, and not those of one who is reconnecting.
  const oldest = now.state.recent.filter((one) => one.startsWith(sender)).at(-REMEMBERED_EACH);
  const kept = now.state.recent.filter((one) => one !== oldest);
  const recent = [...kept, mark].slice(-REMEMBERED_IN_ALL);
  return { ...change, state: { ...change.state, recent } };
}

function decideAct(now: Situation, holder: string, request: RequestOf<'act'>): Change | null {
  const { index, action } = request;
  const seat = needSeat(now, holder);
  needNumber(now, request.game);
  const stored = now.game?.actions[index];
  if (stored && now.movers[index] === seat && isSameAction(stored, action)) return null;
  const game = needPlayer(now, seat);
  if (index !== game.actions.length) throw outOfDate(now);
  if (game.turn !== seat) throw new Refused('not-your-turn', { turn: game.turn });
  if (now.state.seats[seat].standIn) throw new Refused('handed-over', {});
  return play(now, game, withDice(game, action));
}

function decideResign(now: Situation, holder: string, request: RequestOf<'resign'>): Change {
  const seat = needSeat(now, holder);
  needNumber(now, request.game);
  const state = withSeat(now.state, seat, { standIn: undefined });
  return play({ ...now, state }, needPlayer(now, seat), { action: 'leave', seat });
}

function decideRoom(
  now: Situation,
  holder: string,
  request: Exclude<RoomRequest, { type: 'act' | 'resign' }>,
): RoomState {
  const { state } = now;
  if (request.type === 'join') {
    needStatus(now, 'lobby');
    return join(state, holder, request.name);
  }
  const seat = needSeat(now, holder);
  if ('game' in request) needNumber(now, request.game);
  switch (request.type) {
    case 'leave':
      if (statusOf(now) === 'lobby') return removeSeat(state, seat);
      needStatus(now, 'over');
      return withSeat(state, seat, { holder: undefined, rematch: undefined, left: true });
    case 'configure':
      needMaker(now, seat, 'lobby');
      return configure(state, request);
    case 'addComputer':
      needMaker(now, seat, 'lobby');
      return addSeat(state, { level: request.level });
    case 'remove':
      needMaker(now, seat, 'lobby');
      return removeSeat(state, seatWithId(state, request.seat));
    case 'start':
      needMaker(now, seat, 'lobby');
      return start(state);
    case 'handOver':
      return handOver(now, seatWithId(state, request.seat));
    case 'takeBack':
      return withSeat(state, seat, { standIn: undefined });
    case 'rematch':
      needStatus(now, 'over');
      return withSeat(state, seat, { rematch: true });
    case 'reopen':
      needMaker(now, seat, 'over');
      return reopen(state);
  }
}

function handOver(now: Situation, index: number): RoomState {
  const seat = now.state.seats[index];
  needStatus(now, 'playing');
  if (now.game?.left[index]) throw new Refused('no-such-seat', {});
  if (!now.isAbsent(seat)) throw new Refused('not-absent', {});
  return withSeat(now.state, index, { standIn: STAND_IN });
}

function seatWithId({ seats }: RoomState, id: number): number {
  const index = seats.findIndex((seat) => seat.id === id);
  if (index < 0) throw new Refused('no-such-seat', {});
  return index;
}

function needSeat({ state }: Situation, holder: string): number {
  const seat = seatOf(state, holder);
  if (seat === null) throw new Refused('not-seated', {});
  return seat;
}

function needStatus(now: Situation, needed: RoomView['status']): void {
  const status = statusOf(now);
  if (status !== needed) throw new Refused('wrong-status', { status });
}

function needMaker(now: Situation, seat: number, status: RoomView['status']): void {
  needStatus(now, status);
  if (makerOf(now) !== seat) throw new Refused('not-maker', {});
}

/** Gives the game, if it is under way and the seat has not resigned. */
function needPlayer(now: Situation, seat: number): Game {
  needStatus(now, 'playing');
  if (!now.game || now.game.left[seat]) throw new Refused('not-seated', {});
  return now.game;
}

function needNumber(now: Situation, game: number): void {
  if (game !== now.state.game) throw outOfDate(now);
}

function outOfDate({ state, game }: Situation): Error {
  return new Refused('out-of-date', { game: state.game, index: game?.actions.length ?? 0 });
}
