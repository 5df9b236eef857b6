/** Whether a room may have some rules, in a form that can pass between threads. */

import {
  checkPlayable,
  FarkleError,
  resolveRules,
  type Rules,
  type RulesInput,
  writeRules,
} from '../../../src/server-entry.js';

export type Verdict =
  /** What differs from `standard`. */
  { rules: Partial<Rules> } | Pick<FarkleError, 'code' | 'message' | 'reason' | 'values'>;

export function verdictOn(rules: RulesInput): Verdict {
  try {
    checkPlayable(rules);
    return { rules: writeRules(resolveRules(rules)) };
  } catch (error) {
    if (!(error instanceof FarkleError)) throw error;
    const { code, message, reason, values } = error;
    return { code, message, reason, values };
  }
}
