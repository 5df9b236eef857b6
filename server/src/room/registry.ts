/** The rooms that are live in this process, and all that they share. */

import {
  type Answers,
  type Hello,
  messageOf,
  type Request,
  type RoomStanding,
} from '../../../src/server-entry.js';
import { Computers } from '../computers/computers.js';
import { failure, shortId } from '../log.js';
import type { Settings } from '../options.js';
import { Refused } from '../refusal.js';
import type { RulesChecker } from '../rules/rules-checker.js';
import { Peers } from '../store/peers.js';
import { isPostgres, openPostgres } from '../store/postgres.js';
import { openSqlite } from '../store/sqlite.js';
import { Store } from '../store/store.js';
import type { Guest } from './audience.js';
import { forPlayers } from './finished.js';
import { LiveRoom, type Surroundings } from './live-room.js';
import { type Checked, newRoom } from './lobby.js';
import { Reporter } from './reporter.js';
import { standingOf } from './standing.js';

const SWEEP_MS = 600_000;

export class Registry {
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #around: Surroundings;
  readonly #peers?: Peers;
  readonly #sweeper = setInterval(() => void (this.#sweeping = this.#sweep()), SWEEP_MS);
  #sweeping: Promise<void>;
  #checking?: Promise<boolean>;
  #isClosed = false;

  static async open(settings: Settings, rules: RulesChecker): Promise<Registry> {
    const isShared = isPostgres(settings.database);
    const opening = isShared ? openPostgres(settings) : openSqlite(settings.database);
    const database = await opening.catch((cause: unknown) => {
      // An address may hold a password.
      const name = isShared ? 'the PostgreSQL database' : settings.database;
      throw new Error(`cannot open ${name}: ${messageOf(cause)}`, { cause });
    });
    const registry = new Registry(settings, new Store(database, settings.limits), rules);
    await registry.#peers?.start();
    return registry;
  }

  private constructor(settings: Settings, store: Store, rules: RulesChecker) {
    this.#around = {
      settings,
      store,
      computers: new Computers(settings, rules),
      reporter: new Reporter(settings, store.games),
      tellPeers: (news) => this.#peers?.tell(news),
      onIdle: (room) => {
        this.#rooms.delete(room.id);
        void room.close();
      },
    };
    if (isPostgres(settings.database)) {
      this.#peers = new Peers(settings, {
        news: (peer, news) => this.#rooms.get(news.room)?.hear(peer, news),
        met: () => this.#rooms.forEach((room) => room.refresh(true)),
        lost: (peer) => this.#rooms.forEach((room) => room.hear(peer)),
      });
    }
    this.#sweeping = this.#sweep();
  }

  get liveRooms(): number {
    return this.#rooms.size;
  }

  async enter(guest: Guest, hello: Checked<Hello>): Promise<LiveRoom> {
    const id = hello.type === 'enter' ? hello.room : await this.#create(guest, hello);
    const room = this.#rooms.get(id) ?? new LiveRoom(id, this.#around);
    this.#rooms.set(id, room);
    await room.enter(guest);
    return room;
  }

  async standing(room: string, holder: string): Promise<RoomStanding> {
    return standingOf(room, await this.#around.store.stateOf(room), holder);
  }

  /** Answers a request that only asks about a room's finished games. */
  async lookUp(
    room: string,
    request: Extract<Request, { type: 'listGames' | 'recall' }>,
  ): Promise<Answers> {
    const { games } = this.#around.store;
    if (request.type === 'listGames') return { games: await games.summaries(room) };
    const record = await games.record(room, request.number);
    if (!record) throw new Refused('no-such-game', {});
    return { record: forPlayers(record) };
  }

  /** However many ask at once, the store is asked once. */
  isHealthy(): Promise<boolean> {
    this.#checking ??= this.#around.store
      .isWritable()
      .then((isWritable) => isWritable && (this.#peers?.isConnected ?? true))
      .finally(() => (this.#checking = undefined));
    return this.#checking;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#sweeper);
    await Promise.all([this.#sweeping, ...Array.from(this.#rooms.values(), (one) => one.close())]);
    const { computers, reporter, store } = this.#around;
    await reporter.close();
    await Promise.all([computers.close(), this.#peers?.close(), store.close()]);
  }

  async #create(guest: Guest, hello: Checked<Hello> & { type: 'create' }): Promise<string> {
    const { store, settings } = this.#around;
    const id = await store.create(guest.holder, guest.address, newRoom(guest, hello));
    settings.log({ level: 'info', event: 'create', room: shortId(id) });
    return id;
  }

  async #sweep(): Promise<void> {
    const { store, settings } = this.#around;
    try {
      await store.forgetAddresses();
      while (!this.#isClosed) {
        const ids = await store.deleteOld();
        if (!ids.length) return;
        settings.log({ level: 'info', event: 'expired', rooms: ids.map(shortId) });
        for (const id of ids) this.#rooms.get(id)?.refresh();
      }
    } catch (error) {
      settings.log(failure('sweep-failed', error));
    }
  }
}
