/** Writes and lists items in `localStorage`, without its exceptions. */

import { getItem } from './items.js';
import { CHANGE, page } from './page.js';

export type StorageFault = 'blocked' | 'full';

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

/** Tells the page's stores, other than `writer`, that an item changed. A server has no events. */
export function announce(key: string, writer?: object): void {
  globalThis.dispatchEvent?.(Object.assign(new Event(CHANGE), { key, writer }));
}
