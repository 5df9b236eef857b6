/** A game as one word that fits in a link. docs/formats.md describes the format. */

import { checkInteger, checkObject } from '../game/checks.js';
import { fingerprint } from '../game/dice.js';
import { FarkleError, refuse, tooLong } from '../game/errors.js';
import type { Game } from '../game/game.js';
import { LONGEST_SAVE, parseGameUpTo, serializeGame } from '../game/saved-game.js';
import { fromBase64, toBase64 } from '../platform/base64.js';
import { deflate, inflate } from '../platform/deflate.js';

const VERSION = 1;
const CHECK_LENGTH = 8;
const LONGEST_TEXT = 200_000;

/** What mail and chat programs put in and around a long word: breaks, quoting marks, a BOM. */
export const NOISE = /[\s>\u00ad\u200b-\u200f]|%20|%0[ad]/gi;
const CODE = /farkle(\d+)\.([\w-]*)(?:\.([\da-f]{8}))?/gi;

export function checkOf(body: string): string {
  return fingerprint(body).slice(0, CHECK_LENGTH);
}

/** A game as one word that fits in a link. */
export async function makeReplayCode(game: Game): Promise<string> {
  const text = new TextEncoder().encode(serializeGame(game));
  const body = toBase64(await deflate(text), 'url');
  return `FARKLE${VERSION}.${body}.${checkOf(body)}`;
}

async function unpack(body: string): Promise<string> {
  try {
    const bytes = await inflate(fromBase64(body, 'url'), LONGEST_SAVE);
    if (bytes) return new TextDecoder().decode(bytes);
  } catch (cause) {
    const message = 'the replay code cannot be unpacked';
    throw new FarkleError('invalid-save', message, { cause, reason: 'altered' });
  }
  const message = `the replay code holds more than ${LONGEST_SAVE} characters`;
  throw new FarkleError('invalid-save', message, tooLong(LONGEST_SAVE));
}

/** Limits on what `parseReplayCode` takes. */
export interface ReplayOptions {
  /** A game with more actions is refused at once, as `too-long`. Default: no limit. */
  mostActions?: number;
}

function checkMostActions(options: unknown): number {
  const { mostActions } = checkObject('invalid-argument', 'options', options, ['mostActions']);
  if (mostActions === undefined) return Infinity;
  return checkInteger('invalid-argument', 'mostActions', mostActions, [0, Number.MAX_SAFE_INTEGER]);
}

/** Finds a replay code in pasted text or a link. The text of `serializeGame` works too. */
export async function parseReplayCode(text: string, options: ReplayOptions = {}): Promise<Game> {
  const mostActions = checkMostActions(options);
  if (typeof text !== 'string') refuse('invalid-save', 'a replay', 'a string', text);
  if (text.length > LONGEST_TEXT) {
    const allowed = `up to ${LONGEST_TEXT} characters`;
    refuse('invalid-save', 'a replay', allowed, text.length, tooLong(LONGEST_TEXT));
  }
  const saved = text.trim().startsWith('{') ? text : await unpack(findBody(text));
  return parseGameUpTo(saved, mostActions);
}

/** The middle part of the code in a text, once it has matched its check. */
function findBody(text: string): string {
  // The address in a link may itself look like the start of a code, but a shorter one.
  const matches = [...text.replace(NOISE, '').matchAll(CODE)];
  const match = matches.sort((a, b) => b[0].length - a[0].length).at(0);
  if (!match) {
    const allowed = 'a link or a code that starts with FARKLE';
    refuse('invalid-save', 'a replay', allowed, text, { reason: 'not-a-replay', values: {} });
  }
  const [, version, body, check] = match as (string | undefined)[];
  if (Number(version) > VERSION) {
    throw new FarkleError('newer-version', 'the replay code comes from a newer release');
  }
  if (body && check?.toLowerCase() === checkOf(body)) return body;
  throw new FarkleError('invalid-save', `the replay code is ${check ? 'altered' : 'cut off'}`, {
    reason: check ? 'altered' : 'cut-off',
  });
}
