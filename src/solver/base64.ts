/** Bytes that travel inside a script. */

import type { Bytes } from './streams.js';

export function fromBase64(text: string): Bytes {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
