/** A game as one word that fits in a link. docs/formats.md describes the format. */

import { fingerprint } from '../game/dice.js';
import { FarkleError, refuse } from '../game/errors.js';
import type { Game } from '../game/game.js';
import { parseGame } from '../game/parse-game.js';
import { serializeGame } from '../game/serialize-game.js';
import { transform } from '../solver/streams.js';

const VERSION = 1;
const CHECK_LENGTH = 8;
const LONGEST_TEXT = 200_000;
const LARGEST_GAME = 1_000_000;

/** What mail and chat programs put in and around a long word: breaks, quoting marks, a BOM. */
const NOISE = /[\s>\u00ad\u200b-\u200f]|%20|%0[ad]/gi;
const CODE = /farkle(\d+)\.([\w-]*)(?:\.([\da-f]{8}))?/gi;

function checkOf(body: string): string {
  return fingerprint(body).slice(0, CHECK_LENGTH);
}

export async function makeReplayCode(game: Game): Promise<string> {
  const text = new TextEncoder().encode(serializeGame(game));
  const bytes = await transform(text, new CompressionStream('deflate-raw'));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `FARKLE${VERSION}.${body}.${checkOf(body)}`;
}

async function unpack(body: string): Promise<string> {
  try {
    const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const inflate = new DecompressionStream('deflate-raw');
    return new TextDecoder().decode(await transform(bytes, inflate, LARGEST_GAME));
  } catch (cause) {
    throw new FarkleError('invalid-save', 'the replay code cannot be unpacked', { cause });
  }
}

/** Finds a replay code in pasted text or a link. The text of `serializeGame` works too. */
export async function parseReplayCode(text: string): Promise<Game> {
  if (text.length > LONGEST_TEXT) {
    refuse('invalid-save', 'a replay', `up to ${LONGEST_TEXT} characters`, text.length);
  }
  if (text.trim().startsWith('{')) return parseGame(text);
  // The address in a link may itself look like the start of a code, but a shorter one.
  const matches = [...text.replace(NOISE, '').matchAll(CODE)];
  const match = matches.sort((a, b) => b[0].length - a[0].length).at(0);
  if (!match) refuse('invalid-save', 'a replay', 'a link or a code that starts with FARKLE', text);
  const [, version, body, check] = match as (string | undefined)[];
  if (Number(version) > VERSION) {
    throw new FarkleError('newer-version', 'the replay code comes from a newer release');
  }
  if (!body || check?.toLowerCase() !== checkOf(body)) {
    throw new FarkleError('invalid-save', `the replay code is ${check ? 'altered' : 'cut off'}`);
  }
  return parseGame(await unpack(body));
}
