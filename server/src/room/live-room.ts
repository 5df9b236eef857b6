/**
 * A room that has connections to this process. Every change takes one way: wait for the change
 * before, decide, store unless another process was first, and only then tell anybody.
 */

import pLimit from 'p-limit';
import {
  type LevelName,
  positionOf,
  resolveRules,
  type RoomView,
  withDice,
} from '../../../src/server-entry.js';
import type { Computers } from '../computers/computers.js';
import { failure } from '../log.js';
import type { Settings } from '../options.js';
import { Refused, refusalOf } from '../refusal.js';
import type { RoomNews } from '../store/peers.js';
import type { Store } from '../store/store.js';
import { isHandedOverAgain } from './absence.js';
import { Audience, type Guest, viewOf } from './audience.js';
import { afterAgreement } from './claims.js';
import { RoomCopy } from './copy.js';
import { withFinished } from './finished.js';
import { afterVotes } from './lobby.js';
import { Patience } from './patience.js';
import { play } from './play.js';
import { Presence } from './presence.js';
import { decide, type RoomRequest } from './referee.js';
import type { Reporter } from './reporter.js';
import type { Situation } from './situation.js';
import { type Change, everybodyIn, hasExpert, seatOf, statusOf } from './state.js';

export interface Surroundings {
  settings: Settings;
  store: Store;
  computers: Computers;
  reporter: Reporter;
  tellPeers(news: RoomNews): void;
  /** The room has had no guest for a while, and may be forgotten. */
  onIdle(room: LiveRoom): void;
}

type Timer = 'patience' | 'computer' | 'retry' | 'idle';

const NOTHING_KNOWN = { revision: -1, game: 0, actions: 0 };
const RETRY_MS = 1000;
/** A timer takes no more than 24 days. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A vote can also be decided by someone's leaving, without any request. */
function followingVotes(now: Situation): Situation['state'] | undefined {
  return afterAgreement(now) ?? ((statusOf(now) === 'over' && afterVotes(now)) || undefined);
}

export class LiveRoom {
  readonly id: string;
  readonly #around: Surroundings;
  readonly #audience = new Audience();
  readonly #presence = new Presence();
  readonly #openedAt = Date.now();
  readonly #inTurn = pLimit(1);
  readonly #timers = new Map<Timer, NodeJS.Timeout>();
  #copy?: RoomCopy;
  #toldPeers = '';
  /** The solve whose end is awaited. */
  #solve?: Promise<void>;
  #isThinking = false;
  #isClosed = false;

  constructor(id: string, around: Surroundings) {
    this.id = id;
    this.#around = around;
  }

  async enter(guest: Guest): Promise<void> {
    try {
      await this.#inTurn(async () => {
        const isFirst = !this.#copy;
        const { state } = await this.#catchUp();
        const most = this.#around.settings.limits.watchersPerRoom;
        if (seatOf(state, guest.holder) === null && this.#presence.watchers >= most) {
          throw new Refused('too-many-watchers', { most });
        }
        this.#audience.add(guest);
        this.#settle(isFirst);
      });
    } finally {
      this.#awaitIdle();
    }
  }

  exit(guest: Guest): void {
    this.#audience.remove(guest);
    this.#settle();
    this.#awaitIdle();
  }

  /** Resolves once the request is stored and the guests here have been told. */
  request(guest: Guest, request: RoomRequest): Promise<void> {
    return this.#change(async (now) => {
      const change = decide(now, guest, request);
      if (!change || !hasExpert(change.state)) return change;
      const { computers } = this.#around;
      const choosesExpert = request.type === 'addComputer' && request.level === 'expert';
      if (request.type === 'start') {
        await computers.admit(resolveRules(change.state.rules), guest.address);
      } else if (choosesExpert || (request.type === 'configure' && request.rules)) {
        await computers.checkFits(resolveRules(change.state.rules));
      }
      return change;
    });
  }

  /** Without news, the peer has gone. */
  hear(peer: string, news?: RoomNews): void {
    this.#presence.hear(peer, news);
    if (news?.asks) this.#toldPeers = '';
    if (news && news.revision <= (this.#copy?.revision ?? -1)) this.#settle();
    else this.refresh();
  }

  /** Reads the store again. With `asks`, also asks the other processes who is connected there. */
  refresh(asks = false): void {
    this.#unattended(
      this.#inTurn(async () => {
        if (this.#isClosed || !this.#copy) return;
        await this.#catchUp();
        this.#settle(asks);
      }),
    );
  }

  /** Starts nothing more, and resolves when what is under way is done. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#timers.forEach(clearTimeout);
    await this.#inTurn(() => {});
  }

  #situation({ state, game, movers }: RoomCopy): Situation {
    const { settings } = this.#around;
    const patience = new Patience({ state, game }, this.#presence, settings, this.#openedAt);
    return { state, game, movers, patience, mostActions: settings.limits.actionsPerGame };
  }

  async #catchUp(): Promise<RoomCopy> {
    const { store, settings } = this.#around;
    const stored = await store.read(this.id, this.#copy?.known ?? NOTHING_KNOWN);
    if (!stored) {
      const refusal = new Refused('no-such-room', { days: settings.limits.keepDays });
      for (const guest of this.#audience.guests) guest.dismiss(refusal);
      this.#copy = undefined;
      throw refusal;
    }
    try {
      if (this.#copy) this.#copy.catchUp(stored);
      else this.#copy = new RoomCopy(stored);
      return this.#copy;
    } catch (cause) {
      // The engine's refusal would blame the guest.
      this.#copy = undefined;
      throw new Error('the stored game cannot be replayed', { cause });
    }
  }

  #change(choose: (now: Situation) => Promise<Change | null> | Change | null): Promise<void> {
    return this.#inTurn(async () => {
      let copy = this.#copy ?? (await this.#catchUp());
      for (;;) {
        const { revision } = copy;
        let refusal;
        try {
          const now = this.#situation(copy);
          const change = await choose(now);
          if (!change || (await this.#commit(copy, withFinished(now, change)))) return;
        } catch (error) {
          if (!refusalOf(error)) throw error;
          refusal = error as Error;
        }
        // Another process was first, or may have stored what would make the request right.
        copy = await this.#catchUp();
        if (refusal && copy.revision === revision) throw refusal;
        this.#settle();
      }
    });
  }

  async #commit(copy: RoomCopy, change: Change): Promise<boolean> {
    const { store, reporter } = this.#around;
    const { known } = copy;
    const isStored = await store
      .commit(this.id, known, change, reporter.dueAt)
      .catch((error: unknown) => {
        // It may have been stored even so.
        this.#after('retry', RETRY_MS, () => this.refresh());
        throw error;
      });
    if (!isStored) return false;
    copy.apply(change);
    this.#settle();
    const { game } = change.state;
    if (known.game && game > known.game) this.#unattended(store.tidyBefore(this.id, game));
    const number = change.finished?.summary.number;
    if (number) reporter.report({ room: this.id, number, endedAt: Date.now() });
    return true;
  }

  /** After anything has changed: tells the guests and the peers, and starts what is due. */
  #settle(asks = false): void {
    if (!this.#copy) return;
    const here = this.#audience.attendance(this.#copy.state);
    this.#presence.count(everybodyIn(this.#copy.state), here);
    const now = this.#situation(this.#copy);
    const view = {
      ...viewOf(this.id, now, this.#presence.watchers),
      expert: this.#expertStatus(now),
    };
    this.#audience.tell(now, view);

    const news = { room: this.id, revision: this.#copy.revision, ...here };
    const text = JSON.stringify(news);
    if (asks || text !== this.#toldPeers) this.#around.tellPeers({ ...news, asks });
    this.#toldPeers = text;

    if (this.#isClosed) return;
    // Computers play on in an empty room, so that the next person finds that it is their turn.
    if (view.status === 'playing' && view.expert !== 'solving') this.#awaitComputer(now);
    if (this.#audience.isEmpty) return;
    if (followingVotes(now)) this.#unattended(this.#followVotes());
    this.#after('patience', Math.min(now.patience.nextChange, LONGEST_TIMER_MS), () =>
      this.#settle(),
    );
  }

  #expertStatus(now: Situation): RoomView['expert'] {
    const isNeeded = statusOf(now) === 'playing' && hasExpert(now.state);
    if (!isNeeded || !now.game || this.#isClosed) return undefined;
    const table = this.#around.computers.tableFor(now.game.setup.rules);
    if (table?.status === 'solving' && table.solved !== this.#solve) {
      this.#solve = table.solved;
      void table.solved.then(() => {
        this.#solve = undefined;
        this.#settle();
      });
    }
    return table?.status === 'ready' ? undefined : table?.status;
  }

  #followVotes(): Promise<void> {
    return this.#change((now) => {
      const state = followingVotes(now);
      return state ? { state } : null;
    });
  }

  #awaitComputer(now: Situation): void {
    const { state, game } = now;
    if (!game || (this.#isThinking && !isHandedOverAgain(now))) return;
    const levelIn = ({ seats }: typeof state): LevelName | undefined =>
      seats[game.turn].level ?? seats[game.turn].standIn;
    const level = levelIn(state);
    if (!level) return;
    const act = async (): Promise<void> => {
      const position = positionOf(game);
      const move = position && (await this.#around.computers.move(level, position));
      await this.#change((now) => {
        const isStillDue = now.game === game && levelIn(now.state) && !this.#isClosed;
        return isStillDue ? play(now, game, withDice(game, move ?? { action: 'roll' })) : null;
      });
    };
    // A farkle's dice stay on view for a while. With no person left in the game, nobody waits to see.
    const hasPeople = game.seats.some((seat, index) => !seat.level && !game.left[index]);
    const pauses =
      !hasPeople || isHandedOverAgain(now)
        ? 0
        : game.events.some(({ type }) => type === 'farkle')
          ? 2
          : 1;
    this.#isThinking = true;
    this.#after('computer', pauses * this.#around.settings.computerPause, () => {
      const acted = act().finally(() => (this.#isThinking = false));
      this.#unattended(acted.then(() => this.#settle()));
    });
  }

  /** Lingers, so that a reload neither replays the game nor restarts the others' absence. */
  #awaitIdle(): void {
    if (!this.#audience.isEmpty) return;
    this.#after('idle', this.#copy ? this.#around.settings.absentAfter : 0, () => {
      if (this.#inTurn.activeCount || this.#isThinking || this.#solve) this.#awaitIdle();
      else if (this.#audience.isEmpty) this.#around.onIdle(this);
    });
  }

  #after(timer: Timer, ms: number, then: () => void): void {
    clearTimeout(this.#timers.get(timer));
    if (!this.#isClosed) this.#timers.set(timer, setTimeout(then, Math.ceil(ms)));
  }

  /** For work that no guest waits for, and so none would ask for again. */
  #unattended(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (this.#isClosed || error instanceof Refused) return;
      this.#around.settings.log(failure('room-failed', error, this.id));
      this.#after('retry', RETRY_MS, () => this.refresh(true));
    });
  }
}
