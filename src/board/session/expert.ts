/** All of the engine that needs a win table. It loads, as one piece, when first asked for. */

import type { Rules } from '../../game/rules.js';
import type { Options } from '../../players/options.js';
import { loadStrategy } from '../../players/strategy.js';
import { refineTable } from '../../tables/load-table.js';

export { rankMoves, ratingAt } from '../../players/advice.js';
export { HostsTable } from './hosts-table.js';
export { hintFor } from '../../words/reasons.js';
export { loadStrategy };

/**
 * Loads the table that is quickest to get. If that leaves out a penalty and is not the host's own
 * choice, the exact one is then solved in the background, until `release` aborts.
 */
export async function holdTable(
  rules: Rules,
  options: Options,
  release: AbortSignal,
): Promise<void> {
  await loadStrategy({ ...options, rules });
  if (options.tableUrl || !rules.farklePenalty) return;
  refineTable(rules, release).catch(() => {}); // The estimate goes on answering.
}
