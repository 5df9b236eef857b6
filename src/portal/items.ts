/** The names of the portal's items in `localStorage`, which docs/portal.md lists, and a look at one. */

export const PREFIX = 'game-portal:';
/** Before an item's name: the imported copies that wait for their game, one a line. */
export const WAITING = 'waiting-';
/** Before an item's name: what was found damaged there. */
export const DAMAGED = 'damaged-';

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
