/** The rooms that this device has been to, each with the secret that holds its seat there. */

import { checkObject } from '../../../game/checks.js';
import { fingerprint, randomSeed } from '../../../game/dice.js';
import { refuse } from '../../../game/errors.js';
import type { PortalGame } from '../../../portal/store.js';
import { ROOM_ID, TOKEN } from '../../../rooms/protocol.js';
import { SiteEntries } from '../../persistence/site-entries.js';

export interface Visit {
  /** The server's WebSocket address. A token is never sent to another. */
  server: string;
  token: string;
  /** Absent until the server has made the room. */
  room?: string;
  /** What the player is called there. Absent for a watcher. */
  name?: string;
  /** Whether the player has lost that seat, and has been told. */
  isUnseated?: boolean;
  /** The number of the latest finished game that the player has seen there. */
  finished?: number;
  /** The other people's names. */
  others: string[];
  /** When it was last seen, in milliseconds since 1970. */
  at: number;
  /** The path of the page that has it open, and so returns to it. */
  page?: string;
}

/** The oldest beyond this many are forgotten, once they have not been seen for a year. */
const MOST_VISITS = 50;
const YEAR_MS = 365 * 86_400_000;

function readVisit(data: unknown): Visit {
  const { server, token, room, name, others, at, page, isUnseated, finished } = checkObject(
    'invalid-save',
    'a room',
    data,
  );
  const isText = (value: unknown, form = /^/): boolean =>
    typeof value === 'string' && form.test(value);
  const isSound =
    isText(server) &&
    isText(token, TOKEN) &&
    (room === undefined || isText(room, ROOM_ID)) &&
    Array.isArray(others) &&
    [name ?? '', page ?? '', ...(others as unknown[])].every((text) => isText(text)) &&
    Number.isFinite(at);
  if (!isSound) refuse('invalid-save', 'a room', 'a server, a token and a time', undefined);
  const seen = {
    ...(!!isUnseated && { isUnseated: true }),
    ...(Number.isInteger(finished) && { finished }),
  };
  return { server, token, room, name, others: others as string[], at, page, ...seen } as Visit;
}

const ROOMS: PortalGame<Visit> = {
  id: 'farkle-rooms',
  version: 1,
  check: readVisit,
  // No backup is made with a seat. One from an older code comes in, but does not put the player in it.
  admit: (incoming) => ({ ...incoming, page: undefined }),
  merge: (here) => here,
};

export class Visits {
  readonly #entries: SiteEntries<Visit>;

  constructor(mayStore: () => boolean) {
    this.#entries = new SiteEntries(ROOMS, mayStore);
  }

  /** Latest first. */
  to(server: string): Visit[] {
    return this.#all().filter((visit) => visit.server === server);
  }

  /** The visit that holds a seat in a room, or else a new one. Without a room, it is to make one. */
  open(server: string, room?: string): Visit {
    const known = room && this.to(server).find((visit) => visit.room === room);
    return known || { server, token: randomSeed(), room, others: [], at: Date.now() };
  }

  save(visit: Visit): void {
    this.#entries.write(fingerprint(visit.token), visit);
    for (const old of this.#all().slice(MOST_VISITS)) {
      if (Date.now() - old.at > YEAR_MS) this.forget(old);
    }
  }

  forget({ token }: Visit): void {
    this.#entries.remove(fingerprint(token));
  }

  #all(): Visit[] {
    return this.#entries.all().sort((a, b) => b.at - a.at);
  }
}
