/** The bundled tables of the presets with a penalty. Each comes with it, and without. */

import { messageOf } from '../game/errors.js';
import { resolveRules } from '../game/resolve-rules.js';
import type { Rules } from '../game/rules.js';
import { tableKey, type WinTable, withoutPenalty } from '../solver/win-table.js';
import { fetchTable } from './fetch-table.js';

/** Each URL is spelt out, because that is the form in which bundlers notice an asset. */
const FILES = [
  {
    preset: 'additive',
    exact: (): URL => new URL('../../table/additive.bin', import.meta.url),
    without: (): URL => new URL('../../table/additive-no-penalty.bin', import.meta.url),
  },
  {
    preset: 'zilch',
    exact: (): URL => new URL('../../table/zilch.bin', import.meta.url),
    without: (): URL => new URL('../../table/zilch-no-penalty.bin', import.meta.url),
  },
  {
    preset: 'tenRounds',
    exact: (): URL => new URL('../../table/tenRounds.bin', import.meta.url),
    without: (): URL => new URL('../../table/tenRounds-no-penalty.bin', import.meta.url),
  },
] as const;

function urlOf(key: string): URL | undefined {
  for (const { preset, exact, without } of FILES) {
    const rules = resolveRules(preset);
    if (tableKey(rules) === key) return exact();
    if (tableKey(withoutPenalty(rules)) === key) return without();
  }
  return undefined;
}

/** The table for just these rules, if it is one of those files and that can be had. */
export async function penaltyFile(
  rules: Rules,
  signal?: AbortSignal,
): Promise<WinTable | undefined> {
  const key = tableKey(rules);
  try {
    const url = urlOf(key);
    const table = url && (await fetchTable(url.href, rules, signal));
    // A browser may have kept the file of a release whose tables left out the penalty.
    if (table && tableKey(table.rules) === key) return table;
  } catch (error) {
    signal?.throwIfAborted();
    console.warn(`farkle-board: ${messageOf(error)}; getting the table another way`);
  }
  return undefined;
}
