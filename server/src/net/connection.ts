/** One WebSocket: its hello, and then its requests, in order. */

import { createHash, randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Writable } from 'node:stream';
import pLimit from 'p-limit';
import type { WebSocket } from 'ws';
import {
  type ClientMessage,
  CLOSE_REFUSED,
  PASSING_REFUSALS,
  type Peek,
  type RefusalCode,
  type ServerMessage,
} from '../../../src/server-entry.js';
import { failure } from '../log.js';
import type { Settings } from '../options.js';
import { Refused, refusalOf } from '../refusal.js';
import type { Guest } from '../room/audience.js';
import type { LiveRoom } from '../room/live-room.js';
import type { Checked } from '../room/lobby.js';
import type { Registry } from '../room/registry.js';
import type { RulesChecker } from '../rules/rules-checker.js';
import { within } from '../within.js';
import type { Addresses } from './addresses.js';
import type { Gate } from './gate.js';
import { idOf, parseJson, readHello, readRequest } from './messages.js';

export interface Services {
  settings: Settings;
  addresses: Addresses;
  gate: Gate;
  registry: Registry;
  rules: RulesChecker;
}

const CLOSE_NORMAL = 1000;
const CLOSE_RESTART = 1012;
const CLOSE_TRY_LATER = 1013;

const HELLO_MS = 10_000;
const IDENTIFY_MS = 5000;
/** How long a peer has to answer a close. */
const FAREWELL_MS = 1000;
/** A client that sends this many times its allowance is not listening to refusals. */
const FLOOD = 3;
/** Several of the longest games. A client that reads none of this is cut off. */
const MOST_UNREAD_BYTES = 2 ** 20;

/** A token is random and long, so a plain hash is as good as a slow one. */
function holderOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export class Connection implements Guest {
  readonly address: string;
  readonly closed: Promise<void>;
  holder = '';
  user?: string;
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  readonly #services: Services;
  /** Until the hello, for the host to tell who is connecting. */
  #upgrade?: IncomingMessage;
  readonly #key = randomUUID();
  readonly #inTurn = pLimit(1);
  #room?: LiveRoom;
  #timer: NodeJS.Timeout;
  #hasAnswered = true;
  #isEnding = false;

  constructor(socket: WebSocket, request: IncomingMessage, services: Services) {
    const { addresses, gate } = services;
    this.#socket = socket;
    this.#stream = request.socket;
    this.#services = services;
    this.#upgrade = request;
    this.address = addresses.of(request);
    this.#timer = setTimeout(() => this.#close(CLOSE_TRY_LATER), HELLO_MS);
    // In turn, so that a hello that is under way has entered its room first.
    this.closed = new Promise((resolve) => socket.once('close', resolve)).then(() => {
      this.#isEnding = true;
      clearTimeout(this.#timer);
      return this.#inTurn(() => this.#room?.exit(this));
    });
    socket.on('error', () => {}); // A broken frame, for which ws closes with the fitting code.
    socket.on('message', (data: Buffer, isBinary) => void this.#receive(data, isBinary));
    socket.on('ping', () => void this.#count());
    socket.on('pong', () => {
      this.#hasAnswered = true;
      void this.#count();
    });
    void this.#inTurn(() =>
      gate
        .admit(request.headers.origin, this.address, this.closed)
        .catch((error: unknown) => this.dismiss(error)),
    );
  }

  send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > MOST_UNREAD_BYTES) return this.#socket.terminate();
    // An action and its `done` then leave in one write.
    this.#stream.cork();
    process.nextTick(() => this.#stream.uncork());
    this.#socket.send(JSON.stringify(message));
  }

  dismiss(error: unknown): void {
    if (this.#isEnding) return;
    const code = this.#refuse(error);
    this.#services.settings.log({ level: 'info', event: 'refused', code, address: this.address });
    this.#close(PASSING_REFUSALS.includes(code) ? CLOSE_TRY_LATER : CLOSE_REFUSED);
  }

  /** Cuts off a peer that has not answered since the last time. */
  ping(): void {
    if (!this.#hasAnswered) return this.#socket.terminate();
    this.#hasAnswered = false;
    this.#socket.ping();
  }

  /** Answers the request that is under way, and asks the client to come back. */
  async end(): Promise<void> {
    this.#isEnding = true;
    await this.#inTurn(() => this.#close(CLOSE_RESTART));
    await this.closed;
  }

  #close(code: number): void {
    this.#isEnding = true;
    if (this.#socket.readyState === this.#socket.CLOSED) return;
    this.#socket.close(code);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#socket.terminate(), FAREWELL_MS);
  }

  /** Counts a frame, and gives the refusal if it is one too many. */
  async #count(): Promise<Refused | null> {
    const excess = await this.#services.gate.messages(this.#key);
    if (!excess) return null;
    const refusal = new Refused('too-fast', { retryAfter: excess.retryAfter });
    if (excess.times > FLOOD) {
      this.dismiss(refusal);
      this.#socket.pause();
    }
    return refusal;
  }

  async #receive(data: Buffer, isBinary: boolean): Promise<void> {
    if (this.#isEnding) return;
    const { messageBytes: most, messagesPerSecond } = this.#services.settings.limits;
    const tooFast = await this.#count();
    if (this.#isEnding) return;
    const value = isBinary ? undefined : parseJson(data.toString());
    try {
      if (tooFast) throw tooFast;
      if (data.length > most) throw new Refused('message-too-large', { most });
      if (this.#inTurn.pendingCount > messagesPerSecond) throw new Refused('unavailable', {});
    } catch (error) {
      return this.#answerFailure(error, value);
    }
    await this.#inTurn(async () => {
      try {
        if (this.#isEnding) return;
        await (this.#room ? this.#request(this.#room, value) : this.#greet(value));
      } catch (error) {
        this.#answerFailure(error, value);
      }
    });
  }

  async #greet(value: unknown): Promise<void> {
    const { registry, settings } = this.#services;
    const first = readHello(value, settings.limits.keepDays);
    if (first.type === 'peek') return this.#peek(first);
    const hello = await this.#checkRules(first);
    this.holder = holderOf(hello.token);
    this.user = await this.#identify();
    if (this.#isEnding) return;
    this.#room = await registry.enter(this, hello);
    if (!this.#isEnding) clearTimeout(this.#timer);
  }

  async #identify(): Promise<string | undefined> {
    const request = this.#upgrade as IncomingMessage;
    this.#upgrade = undefined;
    const user: unknown = await within(IDENTIFY_MS, this.#services.settings.identify(request));
    if (user === null || user === undefined) return undefined;
    if (typeof user !== 'string')
      throw new Error(`identify must give a string or null, but gave a ${typeof user}`);
    return user;
  }

  async #peek({ rooms }: Peek): Promise<void> {
    const { registry } = this.#services;
    const standings = rooms.map(({ room, token }) => registry.standing(room, holderOf(token)));
    this.send({ type: 'standings', rooms: await Promise.all(standings) });
    this.#close(CLOSE_NORMAL);
  }

  async #request(room: LiveRoom, value: unknown): Promise<void> {
    const request = await this.#checkRules(readRequest(value));
    const { id } = request;
    if (request.type === 'listGames' || request.type === 'recall') {
      return this.send({
        type: 'done',
        id,
        ...(await this.#services.registry.lookUp(room.id, request)),
      });
    }
    if (request.type !== 'ping') await room.request(this, request);
    this.send({ type: 'done', id });
  }

  async #checkRules<Message extends ClientMessage>(message: Message): Promise<Checked<Message>> {
    const given = 'rules' in message ? message.rules : undefined;
    if (given === undefined) return { ...message, rules: undefined };
    return { ...message, rules: await this.#services.rules.check(given, this.address) };
  }

  /** Without a room, or an id to answer to, the two sides cannot go on. */
  #answerFailure(error: unknown, value: unknown): void {
    const id = idOf(value);
    if (this.#room && id) this.#refuse(error, id);
    else this.dismiss(error);
  }

  #refuse(error: unknown, id?: string): RefusalCode {
    const refusal = refusalOf(error);
    if (!refusal) {
      this.#services.settings.log(failure('request-failed', error, this.#room?.id));
      return this.#refuse(new Refused('unavailable', {}), id);
    }
    this.send({ type: 'refused', id, ...refusal });
    return refusal.code;
  }
}
