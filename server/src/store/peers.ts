/**
 * The other processes on one PostgreSQL, heard through `NOTIFY`. Nothing rests on it but speed and
 * presence: the store decides every change, and news that may have been lost is asked for again.
 */

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { failure } from '../log.js';
import type { Settings } from '../options.js';
import { clientConfig } from './postgres.js';

/** How a room stands in one process. */
export interface RoomNews {
  room: string;
  revision: number;
  /** The ids of the seats that are connected there. */
  seats: number[];
  watchers: number;
  /** Asks the others for theirs. */
  asks?: boolean;
}

export interface PeerEvents {
  news(peer: string, news: RoomNews): void;
  /** A peer is heard for the first time, or after a silence. */
  met(): void;
  /** A peer has stopped, perhaps between a commit and the news of it. */
  lost(peer: string): void;
}

const CHANNEL = 'farkle_rooms';
/** Under load, news is gathered for this long. Each `NOTIFY` is a transaction, and holds up all others that notify. */
const GATHER_MS = 10;
const BEAT_MS = 1000;
const SILENT_BEATS = 4;
/** A payload may have 8000 bytes, and one room's news has under 200. */
const NEWS_PER_PAYLOAD = 40;

export class Peers {
  readonly #settings: Settings;
  readonly #events: PeerEvents;
  /** How many beats each has missed. */
  readonly #silence = new Map<string, number>();
  readonly #outbox = new Map<string, RoomNews>();
  /** New with each connection, so that after a gap everybody meets again. */
  #name = '';
  #client?: pg.Client;
  #timer?: NodeJS.Timeout;
  #isSending = false;

  constructor(settings: Settings, events: PeerEvents) {
    this.#settings = settings;
    this.#events = events;
  }

  get isConnected(): boolean {
    return !!this.#name;
  }

  async start(): Promise<void> {
    await this.#connect();
    this.#timer = setInterval(() => this.#beat(), BEAT_MS);
  }

  /** Later news of a room replaces what has not gone out yet. */
  tell(news: RoomNews): void {
    // A process that is alone saves the work. Whoever it meets later is told everything.
    if (!this.#silence.size) return;
    const asks = news.asks || this.#outbox.get(news.room)?.asks;
    this.#outbox.set(news.room, { ...news, asks });
    void this.#send();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    const client = this.#client;
    this.#client = undefined;
    this.#name = '';
    await client?.end();
  }

  async #connect(): Promise<void> {
    const client = new pg.Client(clientConfig(this.#settings.database));
    this.#client = client;
    client.on('error', (error) => this.#drop(client, error));
    client.on('notification', ({ payload = '' }) => this.#hear(payload));
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      return this.#drop(client, error);
    }
    if (this.#client !== client) return;
    this.#name = randomUUID();
    for (const peer of this.#silence.keys()) this.#lose(peer);
    this.#events.met();
    void this.#send();
  }

  #drop(client: pg.Client, error: unknown): void {
    if (this.#client !== client) return;
    this.#settings.log(failure('peers-lost', error));
    this.#client = undefined;
    this.#name = '';
    void client.end();
  }

  #beat(): void {
    if (!this.#client) void this.#connect();
    // While this process hears nothing, it cannot tell who is silent.
    if (!this.isConnected) return;
    void this.#send();
    for (const [peer, beats] of this.#silence) {
      if (beats < SILENT_BEATS) this.#silence.set(peer, beats + 1);
      else this.#lose(peer);
    }
  }

  #lose(peer: string): void {
    this.#silence.delete(peer);
    this.#events.lost(peer);
  }

  /** Sends the outbox, or if that is empty a sign of life. */
  async #send(): Promise<void> {
    const client = this.#client;
    if (this.#isSending || !client || !this.isConnected) return;
    this.#isSending = true;
    try {
      do {
        const all = [...this.#outbox.values()];
        this.#outbox.clear();
        const payloads = [];
        do payloads.push(JSON.stringify([this.#name, all.splice(0, NEWS_PER_PAYLOAD)]));
        while (all.length);
        await client.query(`SELECT pg_notify('${CHANNEL}', unnest($1::text[]))`, [payloads]);
        if (this.#outbox.size) await sleep(GATHER_MS);
      } while (this.#outbox.size && this.#client === client);
    } catch (error) {
      this.#drop(client, error);
    } finally {
      this.#isSending = false;
    }
  }

  #hear(payload: string): void {
    try {
      const [peer, all] = JSON.parse(payload) as [string, RoomNews[]];
      if (peer === this.#name) return;
      const isNew = !this.#silence.has(peer);
      this.#silence.set(peer, 0);
      if (isNew) {
        this.#events.met();
        void this.#send(); // It tells nothing until it has heard of this process.
      }
      for (const news of all) this.#events.news(peer, news);
    } catch (error) {
      this.#settings.log(failure('unreadable-news', error));
    }
  }
}
