/** The script of `embed.html`: it gives the board the attributes in the page's query string. */

/** Anyone can write the query, so only these are copied as they stand. */
const PLAIN_ATTRIBUTES = [
  'level',
  'first-player',
  'seed',
  'rules',
  'players',
  'cups',
  'dice',
  'speed',
  'hints',
  'tips',
  'look',
  'locked',
  'lang',
  'room',
  'position',
  'daily',
  'practice',
  'statistics',
];

const KEY_PREFIX = 'embed:';

/** A link must not reach the saved games of the site's other boards. */
function ownStorageKey(key: string): string {
  return key.toLowerCase() === 'none' ? key : KEY_PREFIX + key;
}

/** A link must not make this page call on another host, or send players' links to one. */
const URL_ATTRIBUTES = ['table-url', 'server', 'link-base'];

function ownUrl(name: string, text: string): string | undefined {
  try {
    const { protocol, host, href } = new URL(text, location.href);
    if (protocol === location.protocol && host === location.host) return href;
  } catch {
    // Not a URL at all.
  }
  console.warn(`farkle-board: ${name} must be on ${location.host}, so "${text}" is ignored`);
  return undefined;
}

function attributeValue(name: string, text: string): string | undefined {
  if (PLAIN_ATTRIBUTES.includes(name)) return text;
  if (name === 'storage-key' && text.trim()) return ownStorageKey(text.trim());
  if (URL_ATTRIBUTES.includes(name) && text.trim()) return ownUrl(name, text);
  return undefined;
}

/** It has to be the frame's own, or the browser paints the frame opaque. */
const SCHEMES = ['light', 'dark', 'light dark'];

const query = new URLSearchParams(location.search);
const scheme = SCHEMES.find((known) => known === query.get('color-scheme')?.trim().toLowerCase());
if (scheme) document.documentElement.style.colorScheme = scheme;

/** A room's id lets its holder in, and a host may have made a storage key from a visitor's id. */
function isPrivate(name: string, value: string): boolean {
  return name === 'room' || (name === 'storage-key' && value.startsWith(KEY_PREFIX));
}

const board = document.querySelector('farkle-board') as Element;
/** Shared links lead to this page with the same board on it, and with nothing else of the query. */
const shared = new URLSearchParams(scheme && { 'color-scheme': scheme });
for (const [name, text] of query) {
  const value = attributeValue(name, text);
  if (value === undefined) continue;
  board.setAttribute(name, value);
  if (!isPrivate(name, value)) shared.set(name, text);
}
if (!board.hasAttribute('link-base')) {
  const search = shared.toString();
  board.setAttribute('link-base', location.origin + location.pathname + (search && `?${search}`));
}
