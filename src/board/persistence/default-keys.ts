/**
 * The storage key of a board that has not been given one. It is made from the page's path, the
 * host's set-up, and the element's id or else its place among like boards. None of these holds
 * still for ever, so a board also finds its game under keys that mean the same board.
 */

import { fingerprint } from '../../game/dice.js';
import { rulesKey } from '../../game/rules.js';
import { peek } from '../../portal/store.js';
import { isUnderWay } from '../session/match.js';
import type { Settings } from '../session/settings.js';
import { type BoardStore, readGame, type SavedBoard, STORE_ID } from './saved-board.js';

const PREFIX = 'auto:';
/** Of entries without a game under way. One with a game under way is never removed. */
const MOST_IDLE = 50;
const INDEX_FILE = /(^|\/)index\.html?$/;

/** What tells a board from the others of a site. */
export interface Identity {
  path: string;
  /** The host's set-up when the board first connected. */
  host: Settings;
  /** `#` and the element's id, or a place from 1. */
  place: string;
}

/** One name for `/games/` and `/games/index.html`. */
export function pageOf(path: string): string {
  return path.replace(INDEX_FILE, '$1');
}

function keyAt(path: string, { host, place }: Identity): string {
  const { level, firstPlayer, seed, rules, players, cups, dice } = host;
  const setup = [path, level, firstPlayer, seed, rulesKey(rules), players, dice, ...cups];
  return `${PREFIX}${fingerprint(JSON.stringify(setup))}:${place}`;
}

/** The key under which a board of this identity starts. */
export function nominalKey(identity: Identity): string {
  return keyAt(pageOf(identity.path), identity);
}

/** The entries under default keys, unchecked, oldest first. */
function glances(store: BoardStore): (Partial<SavedBoard> & { key: string })[] {
  return store
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ ...(peek(STORE_ID, key) as Partial<SavedBoard> | undefined), key }))
    .sort((a, b) => Number(a.savedAt) - Number(b.savedAt));
}

export function holdsGameUnderWay(store: BoardStore, key: string): boolean {
  const saved = store.read(key);
  return !!saved && isUnderWay(readGame(saved.game));
}

/**
 * The key that has this board's game: one under way before any other, and then the latest saved
 * at this very address before one saved under another spelling of it.
 */
export function findKey(
  store: BoardStore,
  identity: Identity,
  isFree: (key: string) => boolean,
): string {
  const page = pageOf(identity.path);
  const nominal = nominalKey(identity);
  const exact = keyAt(identity.path, identity);
  const spellings = ['', 'index.html', 'index.htm'].map((file) => keyAt(page + file, identity));
  const latestFirst = glances(store).reverse();
  const found = [
    ...latestFirst.filter(
      ({ key, aliases }) => key === exact || (Array.isArray(aliases) && aliases.includes(nominal)),
    ),
    ...latestFirst.filter(({ key }) => spellings.includes(key)),
  ].filter(({ key }) => key === nominal || isFree(key));
  return (found.find(({ key }) => holdsGameUnderWay(store, key)) ?? found.at(0))?.key ?? nominal;
}

/**
 * Removes the entries past the limit that have no game under way, those first that will be missed
 * least. A board whose seed is the date leaves one behind every day, and those make room for each other.
 */
export function prune(store: BoardStore, isFree: (key: string) => boolean): void {
  const entries = glances(store);
  if (entries.length <= MOST_IDLE) return;
  type Entry = (typeof entries)[number];
  const boardOf = ({ key, page, host }: Entry): string =>
    JSON.stringify([page, key.split(':').slice(2), { ...host, seed: typeof host?.seed }]);
  const latest = new Map(entries.map((entry) => [boardOf(entry), entry.host?.seed]));
  const isCurrent = (entry: Entry): number =>
    Number(latest.get(boardOf(entry)) === entry.host?.seed);
  // The look at the text spares replaying every game that was ever left half played.
  const idle = entries
    .filter(({ notes, game }) => notes?.ended || /"actions":""/.test(`${game}`))
    .filter(({ key }) => store.trouble(key) !== 'newer' && !holdsGameUnderWay(store, key));
  const unwanted = idle
    .filter(({ key }) => isFree(key))
    .sort((a, b) => isCurrent(a) - isCurrent(b))
    .slice(0, Math.max(0, idle.length - MOST_IDLE));
  for (const { key } of unwanted) store.remove(key);
}
