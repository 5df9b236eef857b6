/**
 * The portal's items in `localStorage`, and in the page's memory while they cannot be saved.
 * docs/formats.md lists their names.
 */

import type { PortalGame } from './entry.js';

export const PREFIX = 'game-portal:';
/** Before an item's name: the imported copies that wait for their game, one a line. */
export const WAITING = 'waiting-';
/** Before an item's name: what was found damaged there. */
export const DAMAGED = 'damaged-';

/** Before an entry's name: a game under way in a waiting copy gave way, and nobody has been told. */
export const LEFT_OUT = 'left-out-';

/** Games' entries, their records and their other collections are stored apart. */
export const AREAS = ['game', 'record', 'rows'] as const;

export type Area = (typeof AREAS)[number];

export type StorageFault = 'blocked' | 'full';

/** An item that lives in memory, because it could not be saved. */
export interface Held {
  text: string;
  /** What storage held at the time. Once that changes, another tab has written too. */
  over: string | null;
  why: StorageFault | 'newer';
  /** Whether `over` is damaged, and has yet to be set aside. */
  isOverDamage?: boolean;
  /** Whether `over` has another game under way. Then only this tab's next write replaces it. */
  isRival?: boolean;
  /** What to hold instead, now that another tab has stored something else. */
  rebase?(stored: string): Held | undefined;
}

/** What all copies of the portal on one page share, such as the board's and the page's own. */
interface Page {
  /** The games that have joined, by id. */
  games: Map<string, PortalGame<unknown>>;
  /** By item name. */
  unsaved: Map<string, Held>;
  /** The names of the items that were found damaged since the page loaded. */
  damaged: Set<string>;
}

const PAGE = Symbol.for('game-portal');

/** The page's own counterpart of the `storage` event, which only other tabs get. */
export const CHANGE = 'game-portal-change';

export type ChangeEvent = Event & { key?: string | null; writer?: object };

/** Another tab may have made room, or this is the page's last chance. */
const CHANCES_TO_SAVE = ['storage', 'visibilitychange', 'pagehide'];

export function page(): Page {
  return ((globalThis as { [PAGE]?: Page })[PAGE] ??= {
    games: new Map(),
    unsaved: new Map(),
    damaged: new Set(),
  });
}

/** An id has no colon, so any key can follow it. */
export function itemName(area: Area, id: string, key: string): string {
  return `${PREFIX}${area}:${id}:${key}`;
}

/** An item's text: null if there is none, and undefined if storage is blocked. */
export function getItem(name: string): string | null | undefined {
  try {
    return localStorage.getItem(name);
  } catch {
    return undefined;
  }
}

/** Stores an item, or removes it for no text. Gives the fault, if there is one. */
export function setItem(name: string, text?: string | null): StorageFault | undefined {
  try {
    if (typeof text === 'string') localStorage.setItem(name, text);
    else localStorage.removeItem(name);
    return undefined;
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

/** Adds a damaged text to those that are kept beside an item. */
export function setAside(name: string, text: string): StorageFault | undefined {
  page().damaged.add(name);
  const earlier = getItem(DAMAGED + name);
  if (earlier === text || earlier?.endsWith(`\n${text}`)) return undefined;
  return setItem(DAMAGED + name, earlier ? `${earlier}\n${text}` : text);
}

/** What follows `prefix` in the names of items, saved or not. */
export function namesAfter(prefix: string): string[] {
  let names = [...page().unsaved.keys()];
  try {
    names = names.concat(Object.keys(localStorage));
  } catch {
    // Storage is blocked, so all that there is lives in memory.
  }
  return [...new Set(names)]
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length))
    .sort();
}

/** What is held for an item, brought together with whatever another tab has stored meanwhile. */
function heldOver(name: string, stored: string | null): Held | undefined {
  const held = page().unsaved.get(name);
  if (!held || held.over === stored || held.why === 'newer') return held;
  const next = stored === null ? { ...held, over: null, isRival: false } : held.rebase?.(stored);
  if (next) hold(name, next);
  else release(name);
  return next;
}

/** An item's text as this page knows it: from memory, if the latest write was not saved. */
export function currentText(name: string): string | null {
  const stored = getItem(name) ?? null;
  return heldOver(name, stored)?.text ?? stored;
}

/** Tells the page's stores, other than `writer`, that an item changed. A server has no events. */
export function announce(key: string, writer?: object): void {
  globalThis.dispatchEvent?.(Object.assign(new Event(CHANGE), { key, writer }));
}

/** Keeps an item in memory until it can be saved. */
export function hold(name: string, held: Held): void {
  page().unsaved.set(name, held);
  listenWhileHolding();
}

/** Forgets what was held for an item, if anything was. */
export function release(name: string): void {
  if (page().unsaved.delete(name)) listenWhileHolding();
}

let isListening = false;

function listenWhileHolding(): void {
  isListening = [...page().unsaved.values()].some(({ why }) => why !== 'newer');
  const method = isListening ? 'addEventListener' : 'removeEventListener';
  for (const type of CHANCES_TO_SAVE) globalThis[method]?.(type, saveHeld);
}

/**
 * Saves whatever is held in memory and now fits. Subscribers hear of it in a microtask, so that no
 * caller is entered twice.
 */
export function saveHeld(): void {
  const { unsaved } = page();
  if (unsaved.size === 0 && !isListening) return;
  for (const name of [...unsaved.keys()]) {
    const stored = getItem(name);
    const held = stored !== undefined && heldOver(name, stored);
    if (!held || held.why === 'newer' || held.isRival) continue;
    const { text, over, isOverDamage } = held;
    if ((over && isOverDamage && setAside(name, over)) || setItem(name, text)) continue;
    queueMicrotask(() => announce(name));
    unsaved.delete(name);
  }
  listenWhileHolding();
}
