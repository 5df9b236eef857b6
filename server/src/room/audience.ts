/** A room's connections in this process, and what each has been told. */

import type { RoomView, ServerMessage } from '../../../src/server-entry.js';
import type { Refused } from '../refusal.js';
import type { Attendance, Presence } from './presence.js';
import { makerOf, type RoomState, seatOf, type Situation, statusOf } from './state.js';

/** A connection, as a room sees it. */
export interface Guest {
  /** The hash of its token. */
  holder: string;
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

type SharedView = Omit<RoomView, 'you'>;

/** Names each field, so that no holder goes out. */
export function viewOf(id: string, now: Situation, presence: Presence): SharedView {
  const { rules, hints } = now.state;
  const seats = now.state.seats.map((seat) => {
    const { id, name, level, standIn, rematch, left } = seat;
    const [connected, absent] = [presence.isConnected(seat), presence.isAbsent(seat)];
    return { id, name, level, connected, absent, standIn, rematch, left };
  });
  const { watchers } = presence;
  return { id, status: statusOf(now), rules, hints, seats, maker: makerOf(now), watchers };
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
    const indices = this.guests.map(({ holder }) => seatOf(state, holder));
    const seated = state.seats.filter((_, index) => indices.includes(index));
    const watchers = indices.filter((index) => index === null).length;
    return { seats: seated.map(({ id }) => id), watchers };
  }

  /** Sends each guest what it lacks: first any actions, and then the room that they led to. */
  tell({ state, game }: Situation, shared: SharedView): void {
    const number = game ? state.game : 0;
    const actions = game?.actions ?? [];
    const sharedText = JSON.stringify(shared);
    for (const [guest, told] of this.#told) {
      const you = seatOf(state, guest.holder);
      const view = `${you}${sharedText}`;
      this.#told.set(guest, { game: number, actions: actions.length, view });
      if (told?.game !== number) {
        const whole = state.setup && { number, id: state.gameId, setup: state.setup, actions };
        guest.send({ type: 'room', room: { ...shared, you }, game: whole });
        continue;
      }
      for (let index = told.actions; index < actions.length; index++) {
        guest.send({ type: 'action', game: number, index, action: actions[index] });
      }
      if (told.view !== view) guest.send({ type: 'room', room: { ...shared, you } });
    }
  }
}
