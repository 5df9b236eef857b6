/** Which room a board is in: getting there and back, and keeping the board in step with it. */

import { FarkleError } from '../../../game/errors.js';
import type { Action } from '../../../game/game.js';
import { changedOptions } from '../../../game/rules.js';
import {
  type Answers,
  type Ask,
  type AskedAction,
  type Hello,
  PASSING_REFUSALS,
  PROTOCOL_VERSION,
  type RoomRefusal,
  type RoomView,
} from '../../../rooms/protocol.js';
import { clearFragment } from '../../persistence/page-address.js';
import { storageAllowed } from '../../persistence/site-entries.js';
import type { Match } from '../../session/match.js';
import type { Referee } from '../../session/referee.js';
import { isAlwaysRefereed, isSame } from '../../session/settings.js';
import { type Playing, settingsOf } from '../../session/state.js';
import type { FeatureHost } from '../feature.js';
import { idIn, isPageInvitation, socketAddress } from './addresses.js';
import { Connection } from './connection.js';
import { newsSince, type PersonalNews, visitTo } from './visit-news.js';
import { type Visit, Visits } from './visits.js';

/** The board that answers the page's address, and returns to the page's last room. */
let first: FeatureHost | undefined;

export class Membership implements Referee {
  /** The attributes when last seen. */
  #seen?: { server?: string; room?: string };
  #server?: string;
  #visit?: Visit;
  #connection?: Connection;
  /** Why the latest thing that the player tried has failed. */
  #refusal?: RoomRefusal;
  /** Something that has happened to the player, until they put it away. */
  #news?: PersonalNews;
  /** The room and the game or lobby that the board was last shown. */
  #stage?: string;
  /** The room that the page was last told of. */
  #told?: string;
  /** The room as it was before its latest change. */
  #lastSeen?: RoomView;
  /** Whether the refusal was of a connection that is being made again. */
  #isTurnedAway = false;
  /** Whether the lobby has opened behind a review, and is to be shown once that closes. */
  #isLobbyDue = false;
  #usualName?: string;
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

  get news(): PersonalNews | undefined {
    return this.#news;
  }

  get visits(): Visit[] {
    return this.#visits.to(this.#server ?? '');
  }

  /** The id of the room that the board is in, or is on its way to. */
  get room(): string | undefined {
    return this.#visit?.room;
  }

  /** The name that this player used last. */
  get usualName(): string {
    return this.#visit?.name ?? (this.#usualName ??= this.seats.at(0)?.name ?? '');
  }

  /** The rooms in which the player has, or had, a seat. Latest first. */
  get seats(): Visit[] {
    return this.visits.filter(({ room, name }) => room && name);
  }

  /** Makes a room, unless that is under way. */
  create(name: string): void {
    if (this.#visit && !this.#visit.room && this.#visit.name === name) return;
    this.connect({ ...this.#visits.open(this.#server as string), name });
  }

  /** Asks the server, unless the same request is waiting for its answer. */
  request(ask: Ask, then?: (answers: Answers) => void): void {
    const isRepeat =
      ask.type !== 'configure' && this.#connection?.unanswered.some((one) => isSame(one, ask));
    if (!isRepeat) this.#connection?.ask(ask, then);
    this.dismiss();
  }

  /** Gives up the seat, and the room with it. */
  leave(): void {
    const visit = this.#visit;
    this.request({ type: 'leave' }, () => {
      this.exit();
      if (visit) this.#visits.forget(visit);
      this.#host.session.send({ type: 'close' });
    });
  }

  ask(action: Action, index: number): void {
    const game = this.#connection?.gameNumber ?? 0;
    this.#connection?.ask({ type: 'act', game, index, action: action as AskedAction });
  }

  /** The server counts a hint once, however often it is shown. */
  reportHint({ game, ruling }: Match): void {
    const connection = ruling?.room && this.#connection;
    connection?.ask({ type: 'hinted', game: connection.gameNumber, index: game.actions.length });
  }

  dismiss(): void {
    this.#refusal = this.#news = undefined;
    this.#host.redraw();
  }

  follow({ options, panel }: Playing): void {
    if (this.#isPanelOpen && !panel) this.#refusal = this.#news = undefined;
    this.#isPanelOpen = panel?.name === 'room';
    if (this.#isLobbyDue && !panel) {
      this.#isLobbyDue = false;
      if (this.#connection && !this.#connection.game) this.#openPanel();
    }
    const wanted = isAlwaysRefereed(options)
      ? {}
      : { server: options?.server, room: options?.room };
    const seen = this.#seen;
    if (isSame(wanted, seen)) return;
    this.#seen = wanted;
    if (!seen || seen.server !== wanted.server) return this.#begin(wanted);
    // The property `room` follows the board, and that is no request to go anywhere.
    if (wanted.room === this.#visit?.room) return;
    if (wanted.room) this.#begin(wanted);
    else this.exit();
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
    if (this.#server && room && room !== this.#told) this.#enter(room);
    else if (this.#server && (first ??= this.#host) === this.#host) {
      addEventListener('hashchange', this.#followLink);
      const open = this.visits.find(({ page }) => page === location.pathname);
      if (isPageInvitation()) this.#followLink();
      else if (open) this.connect(open);
    } else if (this.#server && room) this.#enter(room);
    if (this.#server) this.#tell();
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
    this.#refusal = this.#news = undefined;
    this.#lastSeen = undefined;
    this.#leavePage();
    // Stored first, so that no lost answer can cost the seat.
    this.#visits.save((this.#visit = { ...visit, page: location.pathname }));
    this.#connection = new Connection(visit.server, {
      hello: () => this.#hello(),
      changed: () => this.#changed(),
      refused: (refusal, ask) => this.#refused(refusal, ask),
    });
    this.#tell();
    this.#host.redraw();
  }

  #tell(): void {
    this.#host.tellRoom((this.#told = this.#visit?.room));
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
    this.#connection = this.#visit = this.#usualName = undefined;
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
    this.#news = undefined;
    this.#tell();
    this.#showGame();
  }

  #changed(): void {
    const { room, status } = this.#connection ?? {};
    if (this.#isTurnedAway && status === 'online') {
      this.#refusal = undefined;
      this.#isTurnedAway = false;
    }
    if (room && this.#visit) {
      this.#note(room, this.#visit);
      this.#showGame();
    }
    this.#host.redraw();
  }

  /** Brings the stored visit up to date, and notices what has happened to the player since. */
  #note(room: RoomView, visit: Visit): void {
    const known = visitTo(room, visit);
    const isLeaving = this.#connection?.unanswered.some(({ type }) => type === 'leave');
    const hasSatDown = room.you !== null && this.#lastSeen?.you === null;
    if (hasSatDown) this.#news = undefined;
    if (!isLeaving) this.#news = newsSince(visit, this.#lastSeen, room) ?? this.#news;
    this.#lastSeen = room;
    if (isSame(known, visit) && this.#stage) return;
    this.#visits.save((this.#visit = { ...known, at: Date.now() }));
    if (this.#told !== room.id) this.#tell();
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
    const noted = room && { id: room.id, you, seats: room.seats };
    const ruling = game && { latest: game, mySeats, forbidsHints: !room?.hints, room: noted };
    session.send(ruling ? { type: 'rule', ruling } : { type: 'backToOwnGame' });
    if (!room || !isNewStage) return;
    if (game && session.state.panel?.name === 'room') session.send({ type: 'close' });
    this.#isLobbyDue = !game && session.state.panel?.name === 'review';
    if (!game && !this.#isLobbyDue) this.#openPanel();
  }

  #openPanel(): void {
    const { session } = this.#host;
    if (session.state.panel?.name !== 'room')
      session.send({ type: 'open', panel: { name: 'room' } });
  }

  #refused(refusal: RoomRefusal & { message: string }, ask?: Ask): void {
    const { session, report } = this.#host;
    // A hint's report is nothing that the player asked for.
    if (ask?.type === 'hinted') return;
    if (ask?.type === 'act') session.send({ type: 'refuse' });
    // A move that is out of date has been overtaken by the game, which is there to see.
    if (refusal.code !== 'out-of-date') this.#refusal = refusal;
    this.#isTurnedAway = !ask && PASSING_REFUSALS.includes(refusal.code);
    // The connection tries a busy server again by itself.
    if (ask || this.#isTurnedAway) return;
    const visit = this.#visit;
    const isGone = refusal.code === 'no-such-room';
    if (isGone || !visit?.room) this.exit();
    else this.#hangUp();
    this.#tell();
    if (visit && (isGone || !visit.room)) this.#visits.forget(visit);
    this.#showGame();
    this.#openPanel();
    if (refusal.code === 'bad-name') return;
    report(new FarkleError('load-failed', `the room server refused: ${refusal.message}`));
  }
}
