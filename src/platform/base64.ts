/** Bytes as text. */

import type { Bytes } from './streams.js';

/** Without padding, since mail uses `=` to fold lines. The `url` alphabet has `-_` for `+/`. */
export function toBase64(bytes: Uint8Array, alphabet?: 'url'): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const text = btoa(binary).replaceAll('=', '');
  return alphabet ? text.replaceAll('+', '-').replaceAll('/', '_') : text;
}

/** Padding is optional. Throws for anything else that is not of the alphabet. */
export function fromBase64(text: string, alphabet?: 'url'): Bytes {
  const binary = atob(alphabet ? text.replaceAll('-', '+').replaceAll('_', '/') : text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
