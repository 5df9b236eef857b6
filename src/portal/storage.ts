/** Items in `localStorage`, without its exceptions. docs/portal.md lists their names. */

import { page } from './page.js';

export const PREFIX = 'game-portal:';
/** Before an item's name: the imported copies that wait for their game, one a line. */
export const WAITING = 'waiting-';
/** Before an item's name: what was found damaged there. */
export const DAMAGED = 'damaged-';

export type StorageFault = 'blocked' | 'full';

/** Games' own data and their records are stored apart. */
export type Area = 'game' | 'record';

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

/** An item's text as this page knows it: from memory, if the latest write was not saved. */
export function currentText(name: string): string | null {
  const stored = getItem(name) ?? null;
  const held = page().unsaved.get(name);
  if (held && (held.over === stored || held.why === 'newer')) return held.text;
  page().unsaved.delete(name);
  return stored;
}
