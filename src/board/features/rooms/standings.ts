/** How the player's rooms stand while the board is not in them. The server is asked now and then. */

import {
  MOST_PEEKED,
  type Peek,
  PROTOCOL_VERSION,
  type RoomStanding,
  type ServerMessage,
} from '../../../rooms/protocol.js';
import type { Visit } from './visits.js';

const EVERY_MS = 60_000;
const PATIENCE_MS = 20_000;

/** A server that does not answer leaves things as they were last known. */
function peek(server: string, rooms: Peek['rooms']): Promise<readonly RoomStanding[]> {
  return new Promise((resolve) => {
    const socket = new WebSocket(server);
    const timer = setTimeout(() => socket.close(), PATIENCE_MS);
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: 'peek', version: PROTOCOL_VERSION, rooms }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.type === 'standings') resolve(message.rooms);
    };
    socket.onclose = () => {
      clearTimeout(timer);
      resolve([]);
    };
  });
}

export class Standings {
  readonly #known = new Map<string, RoomStanding>();
  #isAsking = false;
  #isOutdated = false;
  readonly #visits: () => Visit[];
  readonly #changed: () => void;

  /** `visits` gives the rooms to ask about, which are all on one server. */
  constructor(visits: () => Visit[], changed: () => void) {
    this.#visits = visits;
    this.#changed = changed;
  }

  of({ room = '' }: Visit): RoomStanding | undefined {
    return this.#known.get(room);
  }

  /** Once the board has been in a room, what was known of it is out of date. */
  forget(room: string): void {
    this.#known.delete(room);
  }

  /** Asks now, whenever the page comes back into view, and every minute. */
  watch(signal: AbortSignal): void {
    const timer = setInterval(this.refresh, EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh(), {
      signal,
    });
    this.refresh();
  }

  readonly refresh = (): void => {
    this.#isOutdated = true;
    if (!this.#isAsking) void this.#ask();
  };

  async #ask(): Promise<void> {
    this.#isAsking = true;
    try {
      while (this.#isOutdated) {
        this.#isOutdated = false;
        const visits = this.#visits().filter((visit) => this.of(visit)?.status !== 'gone');
        while (visits.length) {
          const some = visits.splice(0, MOST_PEEKED);
          const rooms = some.map(({ room = '', token }) => ({ room, token }));
          for (const one of await peek(some[0].server, rooms).catch(() => []))
            this.#known.set(one.room, one);
          this.#changed();
        }
      }
    } finally {
      this.#isAsking = false;
    }
  }
}
