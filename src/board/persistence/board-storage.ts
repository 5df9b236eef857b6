/** One board's entry in the browser's storage: which it is, and who last wrote it. */

import type { Game } from '../../game/game.js';
import { upgradeStored } from '../../portal/older-storage.js';
import { type GameRecord, openRecord } from '../../portal/record.js';
import { plainFormat } from '../../portal/rows.js';
import { joinPortal, saveHeld, type Trouble } from '../../portal/store.js';
import { isPersonsSeat } from '../session/deciders.js';
import type { Persistence } from '../session/session.js';
import { type HostOptions, NO_STORAGE } from '../session/settings.js';
import type { Snapshot } from '../session/state.js';
import {
  findKey,
  holdsGameUnderWay,
  type Identity,
  nominalKey,
  pageOf,
  prune,
} from './default-keys.js';
import { SAVED_BOARDS } from './merge-boards.js';
import { RECORD_ID, resultOf } from './results.js';
import { type BoardStore, fromSaved, STORE_ID, toSaved } from './saved-board.js';

export interface StorageHost {
  path(): string;
  id(): string;
  /** There may be something new to read. */
  stored(): void;
}

/** How many other keys one entry may answer to. */
const MOST_ALIASES = 16;
/** For how many finished games with real dice an old, half-played copy is known as that. */
const MOST_FINISHED = 30;
const LEAVING_EVENTS = ['pagehide', 'visibilitychange'];

/** The boards that are on the page now. */
const live = new Set<BoardStorage>();

/** What this board last read from its entry, or wrote to it. */
interface Sync {
  revision: number;
  savedAt: number;
  aliases: string[];
  finished?: string[];
  snapshot?: Snapshot;
  /** `snapshot` as it is stored, to tell whether a save would change anything. */
  text?: string;
}

interface DefaultKey {
  identity: Identity;
  /** The key that a reload would look for first. */
  nominal: string;
  /** The key that has the board's game. */
  key: string;
  /** Whether the board has a game of its own: one that was under way, or that a person has played. */
  isSettled: boolean;
}

const NOTHING_READ: Sync = { revision: 0, savedAt: 0, aliases: [] };

function withFinish(finished: string[] | undefined, { setup, winner }: Game): string[] | undefined {
  if (!setup.id || winner === null || finished?.includes(setup.id)) return finished;
  return [...(finished ?? []), setup.id].slice(-MOST_FINISHED);
}

export class BoardStorage implements Persistence {
  /** Undefined until the host's options are known, and null under `storage-key="none"`. */
  #key?: string | null;
  #default?: DefaultKey;
  #sync = NOTHING_READ;
  #isResultHeld = false;
  #unsubscribe?: () => void;
  #opened?: { store: BoardStore; record: GameRecord };
  readonly #host: StorageHost;

  constructor(host: StorageHost) {
    this.#host = host;
  }

  get #portal(): { store: BoardStore; record: GameRecord } {
    if (!this.#opened) upgradeStored(plainFormat, [STORE_ID]);
    return (this.#opened ??= { store: joinPortal(SAVED_BOARDS), record: openRecord(RECORD_ID) });
  }

  /** Follows other windows and imports, until `disconnect`. */
  connect(): void {
    if (live.has(this)) return;
    live.add(this);
    this.#unsubscribe = this.#portal.store.subscribe((key) => {
      if (key === this.#key) this.#host.stored();
    });
    for (const type of LEAVING_EVENTS) globalThis.addEventListener?.(type, this.#leaving);
  }

  disconnect(): void {
    live.delete(this);
    this.#unsubscribe?.();
    for (const type of LEAVING_EVENTS) globalThis.removeEventListener?.(type, this.#leaving);
    // A board that is only being moved is back by then.
    queueMicrotask(() => {
      if (!live.has(this)) for (const other of live) other.#succeed(this);
    });
  }

  open({ storageKey, settings }: HostOptions): Partial<Snapshot> | undefined {
    saveHeld();
    if (!storageKey) this.#default ??= this.#findDefault(settings);
    const wanted = storageKey ?? this.#default?.key;
    const key = wanted === NO_STORAGE ? null : wanted;
    if (key === this.#key) return undefined;
    if (key && !this.#isFree(key)) {
      console.warn(`farkle-board: two boards share the storage key "${key}", and so one game`);
    }
    this.#key = key;
    this.#sync = NOTHING_READ;
    // Whoever has finished a game on this site needs no tips on another of its boards.
    return this.readNewer() ?? (key && this.#portal.record.groups().length ? { tips: [] } : {});
  }

  /** An entry that has fallen behind is ignored, and the next save puts it right. */
  readNewer(): Snapshot | undefined {
    const saved = this.#key ? this.#portal.store.read(this.#key) : undefined;
    if (!saved || saved.revision < this.#sync.revision) return undefined;
    const { revision, savedAt, aliases = [], finished } = saved;
    // Two windows that saved at once have equal revisions, and the later write stands.
    if (revision === this.#sync.revision && savedAt === this.#sync.savedAt) return undefined;
    const snapshot = fromSaved(saved);
    this.#sync = {
      revision,
      savedAt,
      aliases,
      finished,
      snapshot,
      text: JSON.stringify(toSaved(snapshot)),
    };
    return snapshot;
  }

  write(snapshot: Snapshot): void {
    const before = this.#sync.snapshot?.game ?? snapshot.game;
    const isPristine =
      !snapshot.game.actions.length && !snapshot.entering && !Object.keys(snapshot.chosen).length;
    if (!this.#key || (isPristine && !this.#sync.snapshot)) return;
    if (JSON.stringify(toSaved(snapshot)) === this.#sync.text) return;
    // In a change of route the computer may still move on a board that is on its way out.
    if (isPersonsSeat(before.setup, before.turn)) this.#claimAddress();
    const isFirst = !this.#sync.snapshot;
    this.#save(this.#key, snapshot);
    if (isFirst) prune(this.#portal.store, (key) => key !== this.#key && this.#isFree(key));
  }

  record(game: Game): boolean {
    if (!this.#key) return false;
    const { record } = this.#portal;
    record.add(resultOf(game));
    this.#isResultHeld = true;
    return !this.#recordTrouble();
  }

  isRecorded(game: Game): boolean {
    return !!this.#key && this.#portal.record.has(game.id);
  }

  trouble(): Trouble | undefined {
    if (!this.#key) return undefined;
    return this.#portal.store.trouble(this.#key) ?? this.#recordTrouble();
  }

  hasLeftOut(): boolean {
    return !!this.#key && this.#portal.store.hasLeftOut(this.#key);
  }

  /** Why a result of this board's lives only in memory, if one does. */
  #recordTrouble(): Trouble | undefined {
    const trouble = this.#isResultHeld ? this.#portal.record.trouble() : undefined;
    this.#isResultHeld = trouble === 'full' || trouble === 'blocked';
    return this.#isResultHeld ? trouble : undefined;
  }

  #save(key: string, snapshot: Snapshot): void {
    const saved = toSaved(snapshot);
    const { aliases } = this.#sync;
    const finished = withFinish(this.#sync.finished, snapshot.game);
    const stamp = { revision: this.#sync.revision + 1, savedAt: Date.now(), finished };
    this.#sync = { ...stamp, aliases, snapshot, text: JSON.stringify(saved) };
    const own = this.#default;
    const whereabouts = key === own?.key && { page: pageOf(own.identity.path), aliases };
    this.#portal.store.write(key, { ...stamp, ...saved, ...whereabouts });
  }

  /** Whether no other board on the page has this key, or answers to it. */
  readonly #isFree = (key: string): boolean =>
    [...live].every(
      (other) => other === this || (other.#key !== key && other.#default?.nominal !== key),
    );

  /** Who this board is now, which is who it would be after a reload. */
  #identify(host: Identity['host']): Identity {
    const [path, id] = [this.#host.path(), this.#host.id()];
    if (id) return { path, host, place: `#${id}` };
    for (let number = 1; ; number++) {
      const identity = { path, host, place: `${number}` };
      if (this.#isFree(nominalKey(identity))) return identity;
    }
  }

  #findDefault(host: Identity['host']): DefaultKey {
    const { store } = this.#portal;
    const identity = this.#identify(host);
    const key = findKey(store, identity, this.#isFree);
    const isSettled = holdsGameUnderWay(store, key);
    return { identity, nominal: nominalKey(identity), key, isSettled };
  }

  /**
   * Makes the entry answer to the key that a reload would look for, unless another game is under
   * way there. Says whether that is new.
   */
  #claimAddress(): boolean {
    const own = this.#default;
    if (!own || own.key !== this.#key) return false;
    own.isSettled = true;
    const { store } = this.#portal;
    const { aliases } = this.#sync;
    const identity = this.#identify(own.identity.host);
    const nominal = nominalKey(identity);
    const isKnown = nominal === own.key || aliases.includes(nominal);
    const isOthers = (key: string): boolean => key !== own.key && holdsGameUnderWay(store, key);
    if (!isKnown && isOthers(findKey(store, identity, this.#isFree))) return false;
    own.nominal = nominal;
    if (isKnown) return false;
    this.#sync = { ...this.#sync, aliases: [...aliases, own.nominal].slice(-MOST_ALIASES) };
    return true;
  }

  readonly #leaving = (): void => {
    this.#host.stored();
    const { snapshot } = this.#sync;
    if (this.#key && snapshot && this.#claimAddress()) this.#save(this.#key, snapshot);
  };

  /** A board that came second only because its predecessor had yet to leave takes its place. */
  #succeed(gone: BoardStorage): void {
    const [own, theirs] = [this.#default, gone.#default];
    if (!own || !theirs || own.isSettled) return;
    const inTheirPlace = nominalKey({ ...own.identity, place: theirs.identity.place });
    if (inTheirPlace !== theirs.nominal) return;
    this.#default = undefined;
    this.#host.stored();
  }
}
