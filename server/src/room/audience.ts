/** A room's connections in this process, and what each has been told. */

import type { RoomSeat, RoomView, ServerMessage } from '../../../src/server-entry.js';
import type { Refused } from '../refusal.js';
import { openClaims } from './claims.js';
import type { Attendance } from './presence.js';
import { makerOf, type Situation } from './situation.js';
import { everybodyIn, type RoomState, seatOf, type Sender, statusOf } from './state.js';

/** A connection, as a room sees it. */
export interface Guest extends Sender {
  address: string;
  send(message: ServerMessage): void;
  /** Refuses, and closes. */
  dismiss(refusal: Refused): void;
}

interface Told {
  /** The game's number, or 0 for the lobby. */
  game: number;
  actions: number;
  view: string;
}

type OwnView = Pick<RoomView, 'you' | 'isQueued' | 'yourClaim'>;
type SharedView = Omit<RoomView, keyof OwnView>;

/** Names each field, so that no holder and no user's id goes out. */
export function viewOf(id: string, now: Situation, watchers: number): SharedView {
  const { state, patience } = now;
  const { rules, hints, pace = 'live', finished = 0 } = state;
  const seats = state.seats.map((seat): RoomSeat => {
    const { id, name, level, standIn, rematch, left, hints, standIns } = seat;
    const presence = {
      connected: patience.isConnected(seat),
      absent: patience.isAbsent(seat),
      gone: (!left && patience.isGone(seat)) || undefined,
      late: patience.lateness(seat),
    };
    return { id, name, level, ...presence, standIn, rematch, left, hints, standIns };
  });
  const queue = (state.queue ?? []).map(({ id, name }) => ({ id, name }));
  const claims = openClaims(state).map(({ code, seat, agreed }) => ({ code, seat, agreed }));
  const [status, maker] = [statusOf(now), makerOf(now)];
  return { id, status, rules, hints, pace, seats, queue, claims, finished, maker, watchers };
}

function ownView(state: RoomState, { holder }: Sender): OwnView {
  return {
    you: seatOf(state, holder),
    isQueued: state.queue?.some((seat) => seat.holder === holder) || undefined,
    yourClaim: openClaims(state).find((claim) => claim.holder === holder)?.code,
  };
}

export class Audience {
  readonly #told = new Map<Guest, Told | null>();

  get guests(): Guest[] {
    return [...this.#told.keys()];
  }

  get isEmpty(): boolean {
    return !this.#told.size;
  }

  add(guest: Guest): void {
    this.#told.set(guest, null);
  }

  remove(guest: Guest): void {
    this.#told.delete(guest);
  }

  attendance(state: RoomState): Attendance {
    const holders = this.guests.map(({ holder }) => holder);
    const seated = everybodyIn(state).filter(({ holder }) => holder && holders.includes(holder));
    const watchers = holders.filter((holder) => seatOf(state, holder) === null).length;
    return { seats: seated.map(({ id }) => id), watchers };
  }

  /** Sends each guest what it lacks: first any actions, and then the room that they led to. */
  tell({ state, game }: Situation, shared: SharedView): void {
    const number = game ? state.game : 0;
    const actions = game?.actions ?? [];
    const sharedText = JSON.stringify(shared);
    for (const [guest, told] of this.#told) {
      const own = ownView(state, guest);
      const view = JSON.stringify(own) + sharedText;
      this.#told.set(guest, { game: number, actions: actions.length, view });
      if (told?.game !== number) {
        const whole = state.setup && { number, id: state.gameId, setup: state.setup, actions };
        guest.send({ type: 'room', room: { ...shared, ...own }, game: whole });
        continue;
      }
      for (let index = told.actions; index < actions.length; index++) {
        guest.send({ type: 'action', game: number, index, action: actions[index] });
      }
      if (told.view !== view) guest.send({ type: 'room', room: { ...shared, ...own } });
    }
  }
}
