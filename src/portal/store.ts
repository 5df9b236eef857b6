/** A game's entries in the browser's storage, or in memory where that fails. */

import { mergeCopies, type PortalGame, readEntry, writeEntry } from './entry.js';
import { PortalError } from './errors.js';
import { resultFinder } from './results.js';
import {
  announce,
  type Area,
  CHANGE,
  type ChangeEvent,
  currentText,
  getItem,
  type Held,
  hold,
  itemName,
  LEFT_OUT,
  namesAfter,
  page,
  release,
  saveHeld,
  setAside,
  setItem,
  type StorageFault,
  WAITING,
} from './storage.js';

export type { FindResult, PortalGame } from './entry.js';
export { saveHeld };

/** Why an entry is not being saved or, for `damaged`, that its data was set aside. */
export type Trouble = 'blocked' | 'full' | 'newer' | 'damaged';

/** A game's named entries. No method throws for a storage fault. */
export interface GameStore<Data> {
  /** A fresh, checked copy of an entry's data, if there is any that the game can use. */
  read(key: string): Data | undefined;
  /** Saves an entry, or else keeps it in memory until it can be saved. */
  write(key: string, data: Data): void;
  /** Removes an entry, unless a newer version wrote it. */
  remove(key: string): void;
  /** The keys of all entries, sorted. */
  keys(): string[];
  /** Reports changes that this object did not make. Gives a function that unsubscribes. */
  subscribe(listener: (key: string) => void): () => void;
  /** What the player should be told about an entry, if anything. */
  trouble(key: string): Trouble | undefined;
  /**
   * Whether an imported game under way has had to give way to the one in this entry, without the
   * import being able to say so. It is true once, so that the player is told once.
   */
  hasLeftOut(key: string): boolean;
}

export const GAME_ID = /^[\w.-]{1,64}$/;

/** Gives a game its store, and lets imports on this page check and merge its data. */
export function joinPortal<Data>(game: PortalGame<Data>): GameStore<Data> {
  const store = openStore('game', game);
  page().games.set(game.id, game);
  for (const key of namesAfter(WAITING + itemName('game', game.id, ''))) store.read(key);
  return store;
}

/** An entry's data as it is stored: unchecked, perhaps a newer version's, and without waiting copies. */
export function peek(gameId: string, key: string): unknown {
  const text = currentText(itemName('game', gameId, key));
  try {
    return text ? (JSON.parse(text) as { data?: unknown }).data : undefined;
  } catch {
    return undefined;
  }
}

export function openStore<Data>(area: Area, game: PortalGame<Data>): GameStore<Data> {
  const usable = typeof game?.id === 'string' && GAME_ID.test(game.id);
  if (!usable || !Number.isInteger(game.version) || !game.check || !game.merge) {
    throw new PortalError(
      'invalid-argument',
      `a game needs an id like ${GAME_ID}, a whole version, check and merge`,
    );
  }
  const prefix = itemName(area, game.id, '');
  const { unsaved, damaged } = page();
  /** The latest text known to be sound, by key, which spares a check before every write. */
  const sound = new Map<string, string | null>();

  /** Sets damaged data aside, and says why the stored item may not be replaced, if it may not. */
  function obstacle(key: string): StorageFault | 'newer' | undefined {
    const name = prefix + key;
    const text = getItem(name);
    if (text === undefined) return 'blocked';
    if (text && text !== sound.get(key)) {
      const { fault } = readEntry(game, text);
      if (fault) return fault === 'newer' ? fault : (setAside(name, text) ?? setItem(name));
    }
    sound.set(key, text);
    return undefined;
  }

  /** Holds a text in memory. Should another tab write meanwhile, the two merge as in an import. */
  function held(text: string, fields: Omit<Held, 'text'>): Held {
    const rebase = (over: string): Held | undefined => {
      const { data: theirs, fault } = readEntry(game, over);
      const why = fault === 'newer' ? fault : fields.why;
      if (fault) return held(text, { over, why, isOverDamage: fault === 'damaged' });
      const before = writeEntry(game.version, theirs);
      const { data, leavesOut } = mergeCopies(game, theirs, [text], resultFinder());
      const merged = leavesOut ? text : writeEntry(game.version, data);
      if (merged === before) return undefined;
      return held(merged, { over, why, isOverDamage: false, isRival: leavesOut });
    };
    return { ...fields, text, rebase };
  }

  /** Stores an entry, or removes it for no text, and says whether that reached storage. */
  function save(key: string, text?: string): boolean {
    const name = prefix + key;
    const inTheWay = obstacle(key);
    const why = inTheWay ?? setItem(name, text);
    if (why && text) {
      const isOverDamage = inTheWay === 'full';
      hold(name, held(text, { over: getItem(name) ?? null, why, isOverDamage }));
    } else release(name);
    if (!why) sound.set(key, text ?? null);
    return !why;
  }

  /** Merges the copies that were imported while the game was away. Newer ones wait on. */
  function mergeWaiting(key: string, here: Data | undefined): Data | undefined {
    const name = prefix + key;
    const waiting = getItem(WAITING + name);
    if (!waiting || obstacle(key)) return here;
    const copies = waiting.split('\n');
    const { data, faults, leavesOut } = mergeCopies(game, here, copies, resultFinder());
    const left = faults
      .filter(({ copy, fault }) => fault === 'newer' || setAside(name, copy))
      .map(({ copy }) => copy);
    if (left.length === copies.length) return data;
    // The copies go first, since storage may have no room for both them and the merged entry.
    setItem(WAITING + name, left.join('\n') || null);
    if (leavesOut) setItem(LEFT_OUT + name, '1');
    if (data === undefined || save(key, writeEntry(game.version, data))) saveHeld();
    else setItem(WAITING + name, waiting);
    return data;
  }

  const store: GameStore<Data> = {
    read(key) {
      const text = currentText(prefix + key);
      const data = text ? readEntry(game, text).data : undefined;
      if (data === undefined) obstacle(key);
      else sound.set(key, text);
      return mergeWaiting(key, data);
    },
    write(key, data) {
      if (save(key, writeEntry(game.version, data))) saveHeld();
      announce(prefix + key, store);
    },
    remove(key) {
      if (save(key)) saveHeld();
      announce(prefix + key, store);
    },
    keys: () => namesAfter(prefix),
    subscribe(listener) {
      const hear = ({ key, writer }: ChangeEvent): void => {
        const name = key?.startsWith(WAITING) ? key.slice(WAITING.length) : key;
        // An event without a key means that all of storage was cleared.
        if (!name) [...sound.keys()].forEach((known) => listener(known));
        else if (writer !== store && name.startsWith(prefix)) listener(name.slice(prefix.length));
      };
      const types = ['storage', CHANGE];
      types.forEach((type) => globalThis.addEventListener?.(type, hear));
      return () => types.forEach((type) => globalThis.removeEventListener?.(type, hear));
    },
    trouble: (key) =>
      obstacle(key) ??
      unsaved.get(prefix + key)?.why ??
      (damaged.has(prefix + key) ? 'damaged' : undefined),
    hasLeftOut: (key) => !!getItem(LEFT_OUT + prefix + key) && !setItem(LEFT_OUT + prefix + key),
  };
  return store;
}
