/**
 * Which table serves rules with a penalty. Under a target, the exact one takes ten seconds or more
 * to solve, so only those who ask for it wait. Under `rounds` it needs no sweeps, and everyone does.
 */

import { FarkleError } from '../game/errors.js';
import { gainOfARun } from '../game/playable.js';
import type { Rules } from '../game/rules.js';
import {
  hasSides,
  tableKey,
  tableRules,
  type WinTable,
  withoutPenalty,
} from '../solver/win-table.js';
import { loadedTable, loadTable, shareLoad } from './load-table.js';
import type { FoundTable } from './make-table.js';
import { penaltyFile } from './penalty-files.js';
import type { Errand } from './watch.js';

/** The rules of the best table that there can be. Where scores fall for ever, none has a bottom. */
export function solvableRules(rules: Rules): Rules {
  const solved = tableRules(rules);
  return hasSides(solved) && gainOfARun(rules) <= 0 ? withoutPenalty(rules) : solved;
}

/** The exact table if it is bundled or cached, and otherwise the one without the penalty. */
async function findAtOnce(rules: Rules, watch: Errand): Promise<FoundTable> {
  const bundled = await penaltyFile(rules, watch.signal);
  if (bundled) return { table: bundled };
  const cache = await import('./table-cache.js').catch(() => undefined);
  const table = await cache?.cachedTable(rules);
  if (cache && table) return { table, markUsed: () => cache.markUsed(rules) };
  return { table: await loadTable(withoutPenalty(rules), undefined, watch) };
}

/** `loadTable` for rules with a penalty or `rounds`. With `exact`, it does not settle for the estimate. */
export async function loadPenaltyTable(
  rules: Rules,
  url: string | undefined,
  watch: Errand,
  exact = false,
): Promise<WinTable> {
  if (url) {
    const table = await loadTable(rules, url, watch);
    const isLeftOut = (option: 'farklePenalty' | 'opening'): boolean =>
      !table.rules[option] && solvableRules(rules)[option] > 0;
    const leftOut = exact && (['farklePenalty', 'opening'] as const).find(isLeftOut);
    if (!leftOut) return table;
    const message = `cannot use ${url} for exact advice: it leaves out ${leftOut}`;
    throw new FarkleError('invalid-table', message);
  }
  if (rules.rounds) return loadTable(rules, undefined, watch);
  if (!(exact ? solvableRules : tableRules)(rules).farklePenalty) {
    return loadTable(withoutPenalty(rules), undefined, watch);
  }
  const key = tableKey(rules);
  const atOnceKey = `${key} at once`;
  if (loadedTable(key) || (exact && !loadedTable(atOnceKey)?.rules.farklePenalty)) {
    return loadTable(rules, undefined, watch);
  }
  return shareLoad(atOnceKey, rules, (shared) => findAtOnce(rules, shared), watch);
}

/** Gets the exact table into memory and the cache, at low priority. Advice then uses it. */
export async function refineTable(rules: Rules, signal: AbortSignal): Promise<void> {
  await loadPenaltyTable(rules, undefined, { signal, isBackground: true }, true);
}
