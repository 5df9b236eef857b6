/**
 * What all copies of the portal on one page share. Copies from different releases may meet, so the
 * symbol, the fields and the event are a format: add to them, and never change them.
 */

import type { PortalGame } from './entry.js';

/** An entry that lives in memory, because it could not be saved. */
interface Unsaved {
  text: string;
  /** What storage held at the time. Once that changes, another tab is ahead of this one. */
  over: string | null;
  why: 'blocked' | 'full' | 'newer';
}

interface Page {
  /** The games that have joined, by id. */
  games: Map<string, PortalGame<unknown>>;
  /** Games that load their storage code late. An import calls these and waits for them to join. */
  latecomers: Set<() => Promise<void>>;
  /** By item name. */
  unsaved: Map<string, Unsaved>;
  /** The names of the items whose data was set aside since the page loaded. */
  damaged: Set<string>;
}

const PAGE = Symbol.for('game-portal');

/** The page's own counterpart of the `storage` event, which only other tabs get. */
export const CHANGE = 'game-portal-change';

export type ChangeEvent = Event & { key?: string | null; writer?: object };

export function page(): Page {
  return ((globalThis as { [PAGE]?: Page })[PAGE] ??= {
    games: new Map(),
    latecomers: new Set(),
    unsaved: new Map(),
    damaged: new Set(),
  });
}
