/** Which room a board is in: getting there and back, and keeping the board in step with it. */

import { FarkleError } from '../../../game/errors.js';
import type { Action } from '../../../game/game.js';
import { changedOptions } from '../../../game/rules.js';
import {
  type Ask,
  type AskedAction,
  type Hello,
  PROTOCOL_VERSION,
  type RoomRefusal,
} from '../../../rooms/protocol.js';
import { clearFragment, fragmentIn, ROOM_FRAGMENT } from '../../persistence/link-fragments.js';
import { storageAllowed } from '../../persistence/site-entries.js';
import type { Referee } from '../../session/referee.js';
import { isAlwaysRefereed, isSame } from '../../session/settings.js';
import { type Playing, settingsOf } from '../../session/state.js';
import type { FeatureHost } from '../feature.js';
import { Connection } from './connection.js';
import { type Visit, Visits } from './visits.js';

/** The board that answers the page's address, and returns to the page's last room. */
let first: FeatureHost | undefined;

function socketAddress(server: string): string | undefined {
  try {
    const address = new URL(server, location.href).href.replace(/^http/, 'ws');
    return /^wss?:/.test(address) ? address.split('#')[0] : undefined;
  } catch {
    return undefined;
  }
}

/** The id in a link or in the `room` attribute, whatever a chat has put after it. */
function idIn(text: string): string | undefined {
  return /[0-9a-f]{32}/i.exec(fragmentIn(text) || text)?.[0].toLowerCase();
}

function isPageInvitation(): boolean {
  return fragmentIn(location.hash).startsWith(ROOM_FRAGMENT);
}

export class Membership implements Referee {
  /** The attributes when last seen. */
  #seen?: { server?: string; room?: string };
  #server?: string;
  #visit?: Visit;
  #connection?: Connection;
  /** Why the latest thing that the player tried has failed. */
  #refusal?: RoomRefusal;
  /** The room and the game or lobby that the board was last shown. */
  #stage?: string;
  #isPanelOpen = false;
  readonly #visits: Visits;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#visits = new Visits(storageAllowed(host));
  }

  /** Absent without a usable `server`. */
  get server(): string | undefined {
    return this.#server;
  }

  get connection(): Connection | undefined {
    return this.#connection;
  }

  get refusal(): RoomRefusal | undefined {
    return this.#refusal;
  }

  get visits(): Visit[] {
    return this.#visits.to(this.#server ?? '');
  }

  /** Makes a room, unless that is under way. */
  create(name: string): void {
    if (this.#visit && !this.#visit.room && this.#visit.name === name) return;
    this.connect({ ...this.#visits.open(this.#server as string), name });
  }

  /** Asks the server, unless the same kind of request is waiting for its answer. */
  request(ask: Ask): void {
    if (ask.type === 'configure' || !this.#connection?.isAsking(ask.type))
      this.#connection?.ask(ask);
    this.dismiss();
  }

  ask(action: Action, index: number): void {
    const game = this.#connection?.gameNumber ?? 0;
    this.#connection?.ask({ type: 'act', game, index, action: action as AskedAction });
  }

  dismiss(): void {
    this.#refusal = undefined;
    this.#host.redraw();
  }

  follow({ options, panel }: Playing): void {
    if (this.#isPanelOpen && !panel) this.#refusal = undefined;
    this.#isPanelOpen = panel?.name === 'room';
    const wanted = isAlwaysRefereed(options)
      ? {}
      : { server: options?.server, room: options?.room };
    if (!isSame(wanted, this.#seen)) this.#begin((this.#seen = wanted));
  }

  disconnect(): void {
    this.#hangUp();
    this.#seen = undefined;
    removeEventListener('hashchange', this.#followLink);
    if (first === this.#host) first = undefined;
  }

  #begin({ server, room }: { server?: string; room?: string }): void {
    const was = this.#visit;
    this.#hangUp();
    this.#server = server && socketAddress(server);
    if (server && !this.#server) {
      const message = `server must be an http, https, ws or wss address, but is "${server}"`;
      this.#host.report(new FarkleError('invalid-argument', message));
    }
    if (this.#server && room) this.#enter(room);
    else if (this.#server && (first ??= this.#host) === this.#host) {
      addEventListener('hashchange', this.#followLink);
      const open = this.visits.find(({ page }) => page === location.pathname);
      if (isPageInvitation()) this.#followLink();
      else if (open) this.connect(open);
    }
    if (!was || this.#visit?.token !== was.token) this.#showGame();
    this.#host.redraw();
  }

  readonly #followLink = (): void => {
    const { hash } = location;
    if (isPageInvitation() && idIn(hash) !== (this.#visit?.room ?? '')) this.#enter(hash);
  };

  #enter(text: string): void {
    const room = idIn(text);
    if (room) return this.connect(this.#visits.open(this.#server as string, room));
    this.#refused({
      code: 'no-such-room',
      values: { days: 0 },
      message: `"${text}" has no room's id`,
    });
  }

  connect(visit: Visit): void {
    this.#hangUp();
    this.#refusal = undefined;
    this.#leavePage();
    // Stored first, so that no lost answer can cost the seat.
    this.#visits.save((this.#visit = { ...visit, page: location.pathname }));
    this.#connection = new Connection(visit.server, {
      hello: () => this.#hello(),
      changed: () => this.#changed(),
      refused: (refusal, ask) => this.#refused(refusal, ask),
    });
    this.#host.redraw();
  }

  #hello(): Hello {
    const { token, room, name = '' } = this.#visit as Visit;
    const greeting = { version: PROTOCOL_VERSION, token };
    if (room) return { ...greeting, type: 'enter', room };
    const rules = changedOptions(settingsOf(this.#host.session.state).rules);
    return { ...greeting, type: 'create', name, rules };
  }

  #hangUp(): void {
    this.#connection?.close();
    this.#connection = this.#visit = undefined;
  }

  /** The page no longer returns to any room by itself. */
  #leavePage(): void {
    for (const visit of this.visits) {
      if (visit.page === location.pathname) this.#visits.save({ ...visit, page: undefined });
    }
  }

  /** Back to the board's own game. A seat is kept. */
  exit(): void {
    this.#hangUp();
    this.#leavePage();
    if (isPageInvitation()) clearFragment();
    this.#showGame();
  }

  #changed(): void {
    const { room } = this.#connection ?? {};
    const visit = this.#visit;
    if (room && visit) {
      const name =
        room.you === null || room.seats[room.you].left ? undefined : room.seats[room.you].name;
      const others = room.seats.flatMap((seat, index) => (index !== room.you && seat.name) || []);
      const known = { ...visit, room: room.id, name, others };
      if (!isSame(known, visit) || !this.#stage) {
        this.#visits.save((this.#visit = { ...known, at: Date.now() }));
      }
      this.#showGame();
      // Whoever has given up their seat, or lost it, has no more business here.
      if (visit.name && visit.room && !name) {
        this.exit();
        this.#refusal = { code: 'not-seated', values: {} };
        this.#openPanel();
      }
    }
    this.#host.redraw();
  }

  /** Puts the room's game on the board. The panel opens for a lobby, and closes for a game. */
  #showGame(): void {
    const { session } = this.#host;
    const { room, game, gameNumber } = this.#connection ?? {};
    const you = room?.you ?? null;
    const mySeats = you === null || room?.seats[you].standIn ? [] : [you];
    const stage = room && `${room.id} ${game ? gameNumber : 'lobby'}`;
    const isNewStage = stage !== this.#stage;
    this.#stage = stage;
    if (isAlwaysRefereed(session.state.options)) return;
    const ruling = game && { latest: game, mySeats, forbidsHints: !room?.hints };
    session.send(ruling ? { type: 'rule', ruling } : { type: 'backToOwnGame' });
    if (!room || !isNewStage) return;
    if (game && session.state.panel?.name === 'room') session.send({ type: 'close' });
    if (!game) this.#openPanel();
  }

  #openPanel(): void {
    const { session } = this.#host;
    if (session.state.panel?.name !== 'room')
      session.send({ type: 'open', panel: { name: 'room' } });
  }

  #refused(refusal: RoomRefusal & { message: string }, ask?: Ask): void {
    const { session, report } = this.#host;
    if (ask?.type === 'act') session.send({ type: 'refuse' });
    // A move that is out of date has been overtaken by the game, which is there to see.
    if (refusal.code !== 'out-of-date') this.#refusal = refusal;
    // A busy server is tried again, for as long as there is a room to go back to.
    const isPassing = refusal.code === 'unavailable' || refusal.code === 'too-fast';
    if (ask || (isPassing && this.#connection?.room)) return;
    const visit = this.#visit;
    const isGone = refusal.code === 'no-such-room';
    if (isGone || !visit?.room) this.exit();
    else this.#hangUp();
    if (visit && (isGone || !visit.room)) this.#visits.forget(visit);
    this.#showGame();
    this.#openPanel();
    if (refusal.code === 'bad-name') return;
    report(new FarkleError('load-failed', `the room server refused: ${refusal.message}`));
  }
}
