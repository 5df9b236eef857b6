/** A table that no file supplies. This module loads only when one is wanted. */

import type { Rules } from '../game/rules.js';
import { STANDARD } from '../game/rules.js';
import type { Watch } from './load-table.js';
import { solvePlain } from './plain-solver.js';
import { decodeTable } from './table-format.js';
import { tableKey, type WinTable } from './win-table.js';

/** Only `standard` has a copy in a script, since some bundlers inline every lazy script. */
async function scriptCopy(rules: Rules): Promise<WinTable | undefined> {
  if (tableKey(rules) !== tableKey(STANDARD)) return undefined;
  const { base64 } = await import('../generated/standard-table.js');
  const file = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return decodeTable(file, rules, 'the script copy of the standard table');
}

export async function makeTable(rules: Rules, watch: Watch): Promise<WinTable> {
  const copy = await scriptCopy(rules).catch(() => undefined);
  return copy ?? solvePlain(rules, watch.onProgress);
}
