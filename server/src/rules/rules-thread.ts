/** The thread that checks house rules, which it is given as JSON, and tells the size of their solve. */

import {
  resolveRules,
  type Rules,
  type RulesInput,
  type SolveSize,
  solveSize,
} from '../../../src/server-entry.js';
import { type Verdict, verdictOn } from './verdict.js';

export type Question = { check: string } | { measure: Rules };

export default function answer(question: Question): Verdict | SolveSize {
  if ('check' in question) return verdictOn(JSON.parse(question.check) as RulesInput);
  return solveSize(resolveRules(question.measure));
}
