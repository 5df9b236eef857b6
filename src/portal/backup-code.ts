/** Text packed into a code that survives mail, and back. docs/formats.md describes the format. */

import crc32 from 'crc/calculators/crc32';
import { fromBase64, toBase64 } from '../platform/base64.js';
import { deflate, inflate } from '../platform/deflate.js';
import { PortalError } from './errors.js';

/** Version 2 adds the area `rows`. */
const VERSION = 2;

/** In characters, with whatever surrounds the code. */
export const LONGEST_CODE = 5_000_000;
/** In bytes of UTF-8. */
const LARGEST_UNPACKED = 20_000_000;

/** What mail and editors add: spaces, quoting, invisible marks, and UTF-16 read as UTF-8. */
const NOISE = /[\s>"'`\p{Pi}\p{Pf}„‚\p{Cf}\0\uFFFD]+/gu;
const START = /GAMES\.(\d{1,9})\./g;
/** After the start: the payload's length and its checksum. */
const HEADER = /^(\d{1,9})\.([\da-f]{8})\./;
/** Base64 has no full stop, so neither the start nor the end can occur within a payload. */
const END = '.END';

/** The CRC-32 of a text, as 8 hexadecimal digits. */
function checksum(text: string): string {
  return (crc32(new TextEncoder().encode(text)) >>> 0).toString(16).padStart(8, '0');
}

function tooLarge(): PortalError {
  const limits = `${LONGEST_CODE} characters, or ${LARGEST_UNPACKED} bytes unpacked`;
  return new PortalError('too-large', `a backup code may have up to ${limits}`);
}

export async function packCode(text: string): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > LARGEST_UNPACKED) throw tooLarge();
  const payload = toBase64(await deflate(bytes));
  const code = `GAMES.${VERSION}.${payload.length}.${checksum(payload)}.${payload}${END}`;
  if (code.length > LONGEST_CODE) throw tooLarge();
  return code;
}

/** What lies between a code's start and its end. A mail may quote the same code again. */
function findBody(text: string): string {
  const [before, ...pieces] = text.replace(NOISE, '').replaceAll('=', '').split(START);
  if (pieces.length === 0) {
    if (before.includes(END)) throw new PortalError('cut-off', 'the start of the code is missing');
    throw new PortalError('not-a-backup', 'the text holds no code that starts with GAMES');
  }
  const bodies = new Set<string>();
  for (let index = 0; index < pieces.length; index += 2) {
    const [version, rest] = pieces.slice(index, index + 2);
    if (Number(version) > VERSION) {
      throw new PortalError('newer-version', `the code has version ${version}, above ${VERSION}`);
    }
    if (!/^[1-9]$/.test(version)) throw new PortalError('altered', 'the code has no valid version');
    const end = rest.indexOf(END);
    if (end >= 0) bodies.add(rest.slice(0, end));
  }
  if (bodies.size === 0) throw new PortalError('cut-off', 'the end of the code is missing');
  if (bodies.size > 1) throw new PortalError('several-codes', 'the text holds different codes');
  return [...bodies][0];
}

function checkedPayload(body: string): string {
  const match = HEADER.exec(body);
  if (!match) throw new PortalError('altered', 'the code has no valid length and checksum');
  const [header, length, expected] = match;
  const payload = body.slice(header.length);
  if (payload.length < Number(length)) {
    throw new PortalError('cut-off', `the code has ${payload.length} of ${length} characters`);
  }
  if (length !== `${payload.length}` || checksum(payload) !== expected) {
    throw new PortalError('altered', 'the code does not match its checksum');
  }
  return payload;
}

/** The text in the one code that `mailed` holds. */
export async function unpackCode(mailed: string): Promise<string> {
  if (mailed.length > LONGEST_CODE) throw tooLarge();
  const payload = checkedPayload(findBody(mailed));
  try {
    const bytes = await inflate(fromBase64(payload), LARGEST_UNPACKED);
    if (bytes) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new PortalError('altered', 'the code cannot be unpacked', { cause });
  }
  throw tooLarge();
}
