/** The thread that checks house rules, which it is given as JSON. */

import type { RulesInput } from '../../../src/server-entry.js';
import { type Verdict, verdictOn } from './verdict.js';

export default function check(json: string): Verdict {
  return verdictOn(JSON.parse(json) as RulesInput);
}
