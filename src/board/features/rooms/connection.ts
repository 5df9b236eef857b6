/** One room as its server tells it, over a connection that comes back by itself. */

import { act } from '../../../game/act.js';
import { randomSeed } from '../../../game/dice.js';
import type { Game } from '../../../game/game.js';
import { replay } from '../../../game/replay.js';
import type {
  Answers,
  Ask,
  Hello,
  RoomRefusal,
  RoomView,
  ServerMessage,
} from '../../../rooms/protocol.js';
import { CLOSE_REFUSED } from '../../../rooms/protocol.js';
import { openSocket, type Socket } from './socket.js';

export interface Listener {
  /** Gives the first message of each connection. */
  hello(): Hello;
  changed(): void;
  /** Without `ask`, it is the connection that was refused. */
  refused(refusal: RoomRefusal & { message: string }, ask?: Ask): void;
}

/** A connection that has been quiet for a beat is asked for a sign, and after another made afresh. */
const BEAT_MS = 6000;

/** A page may be newer than its server, which then says nothing of these. */
const UNSAID = { pace: 'live', queue: [], claims: [], finished: 0 } as const;

export class Connection {
  /** Absent until the server has first answered. */
  room?: RoomView;
  /** Absent in the lobby. */
  game?: Game;
  gameNumber = 0;
  status: 'connecting' | 'online' | 'offline' | 'refused' = 'connecting';
  /** By id. They are sent again on each new connection, and the server acts on each once. */
  readonly #unanswered = new Map<string, Ask>();
  readonly #onAnswer = new WeakMap<Ask, (answers: Answers) => void>();
  #quietBeats = 0;
  readonly #heart = setInterval(() => this.#beat(), BEAT_MS);
  readonly #socket: Socket;
  readonly #listener: Listener;
  readonly #closing = new AbortController();

  constructor(server: string, listener: Listener) {
    this.#listener = listener;
    const socket = (this.#socket = openSocket(server));
    socket.onopen = () => socket.send(JSON.stringify(listener.hello()));
    socket.onmessage = ({ data }) => this.#receive(data as string);
    socket.onclose = ({ code }) => {
      if (code === CLOSE_REFUSED) this.close();
      this.status = code === CLOSE_REFUSED ? 'refused' : 'offline';
      listener.changed();
    };
    // A page that is kept for the Back button would stay connected, with nobody there.
    const { signal } = this.#closing;
    addEventListener('pagehide', () => socket.close(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && socket.reconnect(), { signal });
  }

  /** Oldest first. */
  get unanswered(): Ask[] {
    return [...this.#unanswered.values()];
  }

  /** A later move takes the place of one that has had no answer. `then` is called unless it is refused. */
  ask(ask: Ask, then?: (answers: Answers) => void): void {
    if (then) this.#onAnswer.set(ask, then);
    for (const [id, { type }] of this.#unanswered) {
      if (type === 'act' && ask.type === 'act') this.#unanswered.delete(id);
    }
    const id = randomSeed();
    this.#unanswered.set(id, ask);
    if (this.status === 'online') this.#send(id, ask);
  }

  close(): void {
    this.#closing.abort();
    clearInterval(this.#heart);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #send(id: string, ask: Ask): void {
    this.#socket.send(JSON.stringify({ ...ask, id }));
  }

  #beat(): void {
    if (this.#socket.readyState !== this.#socket.OPEN || !this.#quietBeats++) return;
    if (this.#quietBeats === 2) return this.#send('ping', { type: 'ping' });
    this.#quietBeats = 0;
    this.#socket.reconnect();
  }

  #receive(text: string): void {
    this.#quietBeats = 0;
    try {
      this.#take(JSON.parse(text) as ServerMessage);
    } catch (error) {
      // Such as rules or an action that only a later version knows.
      this.close();
      this.status = 'refused';
      const values = { least: 0, most: 0 };
      this.#listener.refused({ code: 'wrong-version', values, message: `${error as Error}` });
    }
    this.#listener.changed();
  }

  #take(message: ServerMessage): void {
    if (message.type === 'room') {
      const { room, game } = message;
      this.room = { ...UNSAID, ...room };
      if (game !== undefined) {
        this.game = game ? replay({ ...game.setup, id: game.id }, game.actions) : undefined;
      }
      if (game) this.gameNumber = game.number;
      if (this.status === 'online') return;
      this.status = 'online';
      for (const [id, ask] of this.#unanswered) this.#send(id, ask);
    } else if (message.type === 'action') {
      const { game } = this;
      const isNext = message.game === this.gameNumber && message.index === game?.actions.length;
      if (isNext) this.game = act(game, message.action);
      else this.#socket.reconnect();
    } else if (message.type === 'done' || message.type === 'refused') {
      const { id = '' } = message;
      const ask = this.#unanswered.get(id);
      this.#unanswered.delete(id);
      if (message.type === 'done' && ask) this.#onAnswer.get(ask)?.(message);
      if (message.type === 'refused' && (ask || !id)) this.#listener.refused(message, ask);
    }
  }
}
