/** The tables of one game: one for each pair of cups that meet in it. */

import type { Cups } from '../game/cup.js';
import type { Rules } from '../game/rules.js';
import { type Duel, duelOf, type WinTable } from '../solver/duel/win-table.js';
import { loadTableForAdvice } from './load-table.js';
import { jointProgress, type Watch } from './watch.js';

/** Any seat may be the first of a round, so each pair is taken both ways round. */
export function duelsOf(rules: Rules, cups: Cups): Duel[] {
  if (!cups.some(Boolean)) return [rules];
  const pairs = cups.flatMap((first, seat) =>
    cups.toSpliced(seat, 1).map((second) => duelOf(rules, first, second)),
  );
  return [...new Set(pairs)];
}

/** Loads the tables side by side, with one progress for all. */
export function loadTables(
  duels: readonly Duel[],
  { tableUrl, exact, signal, onProgress }: Watch & { tableUrl?: string | URL; exact?: boolean },
): Promise<WinTable[]> {
  const reports = jointProgress(duels.length, onProgress);
  const load = (duel: Duel, index: number): Promise<WinTable> =>
    loadTableForAdvice(duel, tableUrl?.toString(), { signal, onProgress: reports[index] }, exact);
  return Promise.all(duels.map(load));
}
