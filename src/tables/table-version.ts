import type { Rules } from '../game/rules.js';
import { versionFor } from '../game/saved-rules.js';
import { tableRules } from '../solver/win-table.js';

/**
 * The least version of the file that can hold the table of these rules. 2 has the house options and
 * a penalty, and 3 has a penalty or an opening under `rounds`.
 */
export function tableVersion(rules: Rules): number {
  const solved = tableRules(rules);
  if (solved.rounds && (solved.farklePenalty || solved.opening)) return 3;
  return solved.farklePenalty ? 2 : versionFor(solved);
}
