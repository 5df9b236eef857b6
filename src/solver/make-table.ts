/** A table that no file supplies. This module loads only when one is wanted. */

import { type Rules, STANDARD } from '../game/rules.js';
import { fromBase64 } from './base64.js';
import { encodeTable } from './encode-table.js';
import type { Watch } from './load-table.js';
import { solveTable } from './solve-table.js';
import { cachedTable, cacheTable } from './table-cache.js';
import { decodeTable } from './table-format.js';
import { tableKey, type WinTable } from './win-table.js';

/** Only `standard` has a copy in a script, since some bundlers inline every lazy script. */
async function scriptCopy(rules: Rules): Promise<WinTable | undefined> {
  if (tableKey(rules) !== tableKey(STANDARD)) return undefined;
  const { base64 } = await import('../generated/standard-table.js');
  return decodeTable(fromBase64(base64), rules, 'the script copy of the standard table');
}

/** The script copy, or a table from an earlier visit, or else one solved now. */
export async function makeTable(rules: Rules, watch: Watch): Promise<WinTable> {
  const known = (await scriptCopy(rules).catch(() => undefined)) ?? (await cachedTable(rules));
  if (known) return known;
  const file = await encodeTable(await solveTable(rules, watch));
  await cacheTable(rules, file);
  // Reading the file back rounds the table, so that Expert plays alike on this visit and the next.
  return decodeTable(file, rules, 'the solved table');
}
