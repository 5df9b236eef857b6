/** Rules as saves and win tables hold them. */

import { FarkleError, quote } from './errors.js';
import { resolveRules } from './resolve-rules.js';
import { changedOptions, type Rules, type RulesInput } from './rules.js';

/** Only what differs from `standard`, which is short, and reads an option that is added later as off. */
export function writeRules(rules: Rules): Partial<Rules> {
  return changedOptions(rules);
}

/** What `writeRules` wrote, or every option in full. An unknown option is a later release's. */
export function readSavedRules(value: unknown): Rules {
  try {
    return resolveRules((value ?? null) as RulesInput);
  } catch (cause) {
    if (!(cause instanceof FarkleError) || cause.reason !== 'unknown-option') throw cause;
    const { reason, values } = cause;
    const message = `the rules have the option ${quote(values?.name)}, from a newer release`;
    throw new FarkleError('newer-version', message, { cause, reason, values });
  }
}
