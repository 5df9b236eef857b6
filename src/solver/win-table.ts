/** The win table: the mover's chance at the start of a turn, for each pair of scores. */

import { UNIT } from '../game/checks.js';
import { type Rules, rulesKey } from '../game/rules.js';

export interface WinTable {
  /** The rules that it was solved for, which have no `farklePenalty`. */
  readonly rules: Rules;
  /** The number of scores below the target. */
  readonly size: number;
  /** The chance with scores `mover` and `opponent`, in units of 50, is at mover × size + opponent. */
  readonly chances: Float64Array;
}

/** What identifies a table: its rules without `farklePenalty`, whatever their name. */
export function tableKey(rules: Rules): string {
  return rulesKey({ ...rules, farklePenalty: 0 });
}

/** A table of zeros, for a solver or a decoder to fill. */
export function emptyTable(rules: Rules): WinTable {
  const size = rules.target / UNIT;
  return {
    rules: rules.farklePenalty ? { ...rules, farklePenalty: 0 } : rules,
    size,
    chances: new Float64Array(size * size),
  };
}
