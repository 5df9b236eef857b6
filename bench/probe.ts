/** Runs a script of probes/ in a fresh Node process, with no loader, so that it starts cold. */

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { RulesInput } from '../src/engine.js';

export function probe<Result>(name: string, ...args: unknown[]): Result {
  const script = fileURLToPath(new URL(`probes/${name}.js`, import.meta.url));
  const argv = [script, ...args.map((arg) => JSON.stringify(arg))];
  const output = execFileSync(process.execPath, argv, { encoding: 'utf8', maxBuffer: 2 ** 24 });
  return JSON.parse(output) as Result;
}

export interface Solve {
  /** CPU time, which other programs' load hardly changes. It counts the compilers' threads too. */
  ms: number;
  /** The most memory that the whole process held, in bytes. */
  peak: number;
  chances: number[];
}

/** `worker` is the tuned solver as the engine runs it; `script` is its JavaScript kernel. */
export function timeSolve(
  solver: 'worker' | 'script' | 'plain',
  rules: RulesInput,
  ...cups: string[]
): Solve {
  return probe('solve', solver, rules, ...cups);
}
