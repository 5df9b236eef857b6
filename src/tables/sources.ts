/** Where a win table comes from, when the caller names no URL. */

import { FarkleError, messageOf } from '../game/errors.js';
import { PRESET_NAMES, type PresetName, PRESETS, type Rules, STANDARD } from '../game/rules.js';
import { fromBase64 } from '../platform/base64.js';
import { tableKey, withoutPenalty } from '../solver/duel/win-table.js';
import { fetchTable } from './fetch-table.js';
import type { FoundTable } from './table-cache.js';
import { decodeTable } from './table-format.js';
import type { WatchWithPriority } from './watch.js';

/** It gives `undefined` if it has no table for these rules, and throws if it should have had one. */
type Source = (rules: Rules, watch: WatchWithPriority) => Promise<FoundTable | undefined>;

/** The tables that exist already, in the order in which they are tried. Any other is solved. */
const SOURCES: Source[] = [bundledFile, scriptCopy, cachedFile];

/** Each URL is spelt out, because that is the form in which bundlers notice an asset. */
const FILES: Record<PresetName, () => URL> = {
  standard: () => new URL('../../table/standard.bin', import.meta.url),
  doubling: () => new URL('../../table/doubling.bin', import.meta.url),
  boxed: () => new URL('../../table/boxed.bin', import.meta.url),
  additive: () => new URL('../../table/additive.bin', import.meta.url),
  zilch: () => new URL('../../table/zilch.bin', import.meta.url),
  tavern: () => new URL('../../table/tavern.bin', import.meta.url),
  greed: () => new URL('../../table/greed.bin', import.meta.url),
  simple: () => new URL('../../table/simple.bin', import.meta.url),
  tenRounds: () => new URL('../../table/tenRounds.bin', import.meta.url),
};

const FILES_WITHOUT_PENALTY: Partial<typeof FILES> = {
  additive: () => new URL('../../table/additive-no-penalty.bin', import.meta.url),
  zilch: () => new URL('../../table/zilch-no-penalty.bin', import.meta.url),
  tenRounds: () => new URL('../../table/tenRounds-no-penalty.bin', import.meta.url),
};

/** The bundled table's URL, if these rules have one. Throws in a bundle without `import.meta`. */
export function bundledTableUrl(rules: Rules): string | undefined {
  const key = tableKey(rules);
  for (const name of PRESET_NAMES) {
    const preset = { ...STANDARD, ...PRESETS[name] };
    if (tableKey(preset) === key) return FILES[name]().href;
    const without = FILES_WITHOUT_PENALTY[name];
    if (without && tableKey(withoutPenalty(preset)) === key) return without().href;
  }
  return undefined;
}

async function bundledFile(rules: Rules, { signal }: WatchWithPriority): ReturnType<Source> {
  const url = bundledTableUrl(rules);
  return url ? { table: await fetchTable(url, rules, signal) } : undefined;
}

/** Some bundlers lose files. Only `standard` has a copy, since others inline every lazy script. */
async function scriptCopy(rules: Rules): ReturnType<Source> {
  if (tableKey(rules) !== tableKey(STANDARD)) return undefined;
  const { base64 } = await import('../generated/standard-table.js');
  const name = 'the script copy of the standard table';
  return { table: await decodeTable(fromBase64(base64), rules, name) };
}

async function cachedFile(rules: Rules, { onProgress }: WatchWithPriority): ReturnType<Source> {
  const { cachedTable, markUsed } = await import('./table-cache.js');
  const table = await cachedTable(rules, onProgress);
  return table && { table, markUsed: () => markUsed(rules) };
}

/** The table from the first source that has it. If none does, `otherwise` takes the solver's place. */
export async function findTable(
  rules: Rules,
  watch: WatchWithPriority,
  otherwise?: () => Promise<FoundTable>,
): Promise<FoundTable> {
  let problems = '';
  for (const source of SOURCES) {
    try {
      const found = await source(rules, watch);
      if (found) return found;
    } catch (error) {
      watch.signal?.throwIfAborted();
      problems += `${messageOf(error)}; `;
      console.warn(`farkle-board: ${messageOf(error)}; getting the table another way`);
    }
  }
  if (otherwise) return otherwise();
  const { solveAndCache } = await import('./solve-table.js').catch((cause: unknown) => {
    throw new FarkleError('load-failed', `${problems}cannot load the solver`, { cause });
  });
  return solveAndCache(rules, watch);
}
