/** How long a room waits for whom. One of these judges one moment, and knows when that will change. */

import type { RoomSeat } from '../../../src/server-entry.js';
import { DAY_MS, type Settings } from '../options.js';
import type { Presence } from './presence.js';
import { isAwaited, type SeatState, type Table, statusOf } from './state.js';

/** A maker who is off sending the link, or a player in a tunnel, is absent long before they are gone. */
const ABSENCES_UNTIL_GONE = 10;

export class Patience {
  /** The milliseconds until an answer that has been given would differ. */
  nextChange = Infinity;
  readonly #table: Table;
  readonly #presence: Presence;
  readonly #absentAfter: number;
  readonly #isSlow: boolean;
  /** How long the room has waited for its next step, and how long it has to. */
  readonly #waited: number;
  readonly #allowed: number;

  /** A live room's wait starts no earlier than `openedAt`, so that a restart makes nobody idle unwarned. */
  constructor(table: Table, presence: Presence, settings: Settings, openedAt: number) {
    const { pace, since = openedAt } = table.state;
    this.#table = table;
    this.#presence = presence;
    this.#absentAfter = settings.absentAfter;
    this.#isSlow = pace === 'slow';
    this.#waited = Date.now() - (this.#isSlow ? since : Math.max(since, openedAt));
    this.#allowed = this.#isSlow ? settings.limits.slowDays * DAY_MS : settings.idleAfter;
  }

  isConnected(seat: SeatState): boolean {
    return this.#presence.awayFor(seat) === undefined;
  }

  isAbsent(seat: SeatState): boolean {
    return this.#isAway(seat, this.#absentAfter);
  }

  isGone(seat: SeatState): boolean {
    return this.#isAway(seat, ABSENCES_UNTIL_GONE * this.#absentAfter);
  }

  lateness(seat: SeatState): RoomSeat['late'] {
    if (!isAwaited(this.#table, seat) || !this.#has(this.#waited, this.#allowed / 2))
      return undefined;
    return this.#has(this.#waited, this.#allowed) ? 'idle' : 'warned';
  }

  #isAway(seat: SeatState, ms: number): boolean {
    const away = this.#presence.awayFor(seat);
    if (seat.left || away === undefined) return !!seat.left;
    if (!this.#isSlow) return this.#has(away, ms);
    // Closing the page is no offence. A reload is not taken for it either.
    const isOwed = statusOf(this.#table) === 'lobby' || isAwaited(this.#table, seat);
    return isOwed && this.#has(this.#waited, this.#allowed) && this.#has(away, this.#absentAfter);
  }

  #has(elapsed: number, limit: number): boolean {
    if (elapsed < limit) this.nextChange = Math.min(this.nextChange, limit - elapsed);
    return elapsed >= limit;
  }
}
