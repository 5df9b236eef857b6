/** Who is connected to a room, through any process, and for how long the others have been away. */

import type { SeatState } from './state.js';

/** The connections of one process. */
export interface Attendance {
  /** By id. */
  seats: number[];
  watchers: number;
}

export class Presence {
  readonly #elsewhere = new Map<string, Attendance>();
  /** When each seat that is not connected was first missed. */
  #missedAt = new Map<number, number>();
  watchers = 0;

  /** Notes another process's connections, or that it has none. */
  hear(peer: string, attendance?: Attendance): void {
    if (attendance?.seats.length || attendance?.watchers) this.#elsewhere.set(peer, attendance);
    else this.#elsewhere.delete(peer);
  }

  count(seats: readonly SeatState[], here: Attendance): void {
    const all = [here, ...this.#elsewhere.values()];
    const connected = new Set(all.flatMap((attendance) => attendance.seats));
    this.watchers = all.reduce((sum, { watchers }) => sum + watchers, 0);
    const missed = seats.filter(({ id, level }) => !level && !connected.has(id));
    this.#missedAt = new Map(
      missed.map(({ id }) => [id, this.#missedAt.get(id) ?? performance.now()]),
    );
  }

  /** In milliseconds. A seat that is connected, or is a computer's, is not away at all. */
  awayFor({ id }: SeatState): number | undefined {
    const missedAt = this.#missedAt.get(id);
    return missedAt === undefined ? undefined : performance.now() - missedAt;
  }
}
