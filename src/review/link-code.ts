/** Data at the end of a link: a version, JSON in base64url, and a check. */

import { FarkleError } from '../game/errors.js';
import { fromBase64, toBase64 } from '../platform/base64.js';
import { checkOf, NOISE } from './replay-code.js';
import { fragmentIn } from './link-fragments.js';

export interface LinkKind {
  /** What an error calls it. */
  name: string;
  /** From the `#` to the code. */
  start: string;
  version: number;
}

/** A position with every option of the rules takes about a third of this length. */
const CODE = /^(\d+)\.([\w-]{1,4000})\.([\da-f]{8})/i;

/** The end of a link, from its `#`. */
export function fragmentOf({ start, version }: LinkKind, data: unknown): string {
  const body = toBase64(new TextEncoder().encode(JSON.stringify(data)), 'url');
  return `${start}${version}.${body}.${checkOf(body)}`;
}

export function holdsLink({ start }: LinkKind, text: string): boolean {
  return fragmentIn(text.replace(NOISE, '')).startsWith(start);
}

/** Reads the data in a link, or in any text that holds one. */
export function readLink<Data>(kind: LinkKind, text: string, read: (data: unknown) => Data): Data {
  const plain = text.replace(NOISE, '');
  const code = (fragmentIn(plain) || plain).replace(kind.start, '');
  if (parseInt(code) > kind.version) {
    throw new FarkleError('newer-version', `${kind.name} comes from a newer release`);
  }
  const [, , body, check] = CODE.exec(code) ?? [];
  const damage = (reason: 'cut-off' | 'altered', cause?: unknown): FarkleError =>
    new FarkleError('invalid-save', `${kind.name} is ${reason}`, { reason, cause });
  if (!body) throw damage('cut-off');
  if (check.toLowerCase() !== checkOf(body)) throw damage('altered');
  try {
    return read(JSON.parse(new TextDecoder().decode(fromBase64(body, 'url'))));
  } catch (cause) {
    throw cause instanceof FarkleError ? cause : damage('altered', cause);
  }
}
