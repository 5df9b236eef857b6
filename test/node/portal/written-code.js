/** Backup codes written from the description in docs/formats.md, with Node's own zlib. */

import { crc32, deflateRawSync } from 'node:zlib';

export function codeOfPayload(payload, version = 1) {
  const checksum = crc32(payload).toString(16).padStart(8, '0');
  return `GAMES.${version}.${payload.length}.${checksum}.${payload}.END`;
}

export function codeOfText(text, version) {
  return codeOfPayload(deflateRawSync(text).toString('base64').replaceAll('=', ''), version);
}

export function codeOfItems(items) {
  return codeOfText(JSON.stringify({ items }));
}
