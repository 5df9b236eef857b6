/** Who may ask for what, and when. It stores nothing and tells nobody. */

import {
  type Game,
  type Request,
  type RoomView,
  whyNotDue,
  withDice,
} from '../../../src/server-entry.js';
import { Refused } from '../refusal.js';
import { drop, handOver, takeBack, vacate } from './absence.js';
import { answerClaim, claim } from './claims.js';
import {
  addSeat,
  type Checked,
  configure,
  dequeue,
  enqueue,
  join,
  removeSeat,
  reopen,
  start,
} from './lobby.js';
import { isSameAction, play } from './play.js';
import { makerOf, type Situation } from './situation.js';
import { type Change, type RoomState, seatOf, type Sender } from './state.js';
import { statusOf, withSeat } from './state.js';

export type RoomRequest = Checked<Exclude<Request, { type: 'ping' | 'listGames' | 'recall' }>>;
type RequestOf<Type> = Extract<RoomRequest, { type: Type }>;

/** Far more than a device has unanswered at once. */
const REMEMBERED_EACH = 16;
/** Enough for a full table, and for some who have left it. */
const REMEMBERED_IN_ALL = 160;

/** The change that a request makes, or `null` if it has been made already. Throws a refusal. */
export function decide(now: Situation, from: Sender, request: RoomRequest): Change | null {
  if (request.type === 'act') return decideAct(now, from.holder, request);
  if (request.type === 'hinted') return decideHinted(now, from.holder, request);
  const sender = `${from.holder.slice(0, 8)} `;
  const mark = sender + request.id;
  if (now.state.recent.includes(mark)) return null;
  const change =
    request.type === 'resign' || request.type === 'drop'
      ? decideLeaving(now, from.holder, request)
      : { state: decideRoom(now, from, request) };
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
  const why = whyNotDue(game, seat, index);
  if (why) throw why === 'out-of-date' ? outOfDate(now) : new Refused(why, { turn: game.turn });
  if (now.state.seats[seat].standIn) throw new Refused('handed-over', {});
  return play(now, game, withDice(game, action));
}

/** A hint's report may come late, after a lost connection, and counts once for each action. */
function decideHinted(now: Situation, holder: string, request: RequestOf<'hinted'>): Change | null {
  const { state, game, movers } = now;
  const { index } = request;
  const seat = needSeat(now, holder);
  needNumber(now, request.game);
  const { hints = 0, hintedAt = -1 } = state.seats[seat];
  const mover = index === movers.length ? game?.turn : movers.at(index);
  if (statusOf(now) !== 'playing' || mover !== seat || index <= hintedAt) return null;
  return { state: withSeat(state, seat, { hints: hints + 1, hintedAt: index }) };
}

function decideLeaving(
  now: Situation,
  holder: string,
  request: RequestOf<'resign' | 'drop'>,
): Change {
  const seat = needSeat(now, holder);
  needNumber(now, request.game);
  if (request.type === 'drop') return drop(now, seatWithId(now.state, request.seat));
  const state = withSeat(now.state, seat, { standIn: undefined });
  return play({ ...now, state }, needPlayer(now, seat), { action: 'leave', seat });
}

type OtherRequest = Exclude<RoomRequest, { type: 'act' | 'hinted' | 'resign' | 'drop' }>;

function decideRoom(now: Situation, from: Sender, request: OtherRequest): RoomState {
  const { state } = now;
  const isLobby = statusOf(now) === 'lobby';
  const isSeated = seatOf(state, from.holder) !== null;
  const isSender = ({ holder }: { holder?: string }): boolean => holder === from.holder;
  switch (request.type) {
    case 'join':
      needStatus(now, 'lobby');
      return { ...join(state, from, request.name), since: Date.now() };
    case 'queue':
      if (isSeated) throw new Refused('already-seated', {});
      // The game may have ended just then.
      return (isLobby ? join : enqueue)(state, from, request.name);
    case 'claim':
      if (isSeated) throw new Refused('already-seated', {});
      return claim(state, seatWithId(state, request.seat), from);
    default:
      if (request.type === 'leave' && state.queue?.some(isSender)) return dequeue(state, isSender);
      return decideSeated(now, needSeat(now, from.holder), request);
  }
}

function decideSeated(
  now: Situation,
  seat: number,
  request: Exclude<OtherRequest, { type: 'join' | 'queue' | 'claim' }>,
): RoomState {
  const { state } = now;
  if ('game' in request) needNumber(now, request.game);
  switch (request.type) {
    case 'leave':
      if (statusOf(now) === 'lobby') return removeSeat(state, seat);
      if (!now.game?.left[seat]) needStatus(now, 'over');
      return vacate(state, seat);
    case 'configure':
      needMaker(now, seat, 'lobby');
      return { ...configure(state, request), since: Date.now() };
    case 'addComputer':
      needMaker(now, seat, 'lobby');
      return addSeat(state, { level: request.level });
    case 'remove':
      return remove(now, seat, request.seat);
    case 'start':
      needMaker(now, seat, 'lobby');
      return start(state);
    case 'handOver':
      needStatus(now, 'playing');
      return handOver(now, seatWithId(state, request.seat));
    case 'takeBack':
      return takeBack(now, seat);
    case 'answerClaim':
      return answerClaim(now, seat, request.code, request.agree);
    case 'rematch': {
      needStatus(now, 'over');
      const since = state.seats.some(({ rematch }) => rematch) ? state.since : Date.now();
      return { ...withSeat(state, seat, { rematch: true }), since };
    }
    case 'reopen':
      needMaker(now, seat, 'over');
      return reopen(state);
  }
}

function remove(now: Situation, seat: number, id: number): RoomState {
  const { state } = now;
  const isQueued = !!state.queue?.some((one) => one.id === id);
  needMaker(now, seat, isQueued ? statusOf(now) : 'lobby');
  if (isQueued) return dequeue(state, (one) => one.id === id);
  const index = seatWithId(state, id);
  // The first person is the maker, whose rights only pass on while they are gone.
  const owner = state.seats.findIndex(({ holder }) => holder);
  if (index === owner && seat !== owner) throw new Refused('not-maker', {});
  return removeSeat(state, index);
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
