/** What an exact table with a penalty costs, against `standard` in the same run. */

import type { RulesInput } from '../src/engine.js';
import type { Load } from './options.js';
import { probe } from './probe.js';
import { megabytes, printHead, printRow, quantile, seconds } from './report.js';

const RUNS = 3;
const BUDGET = { times: 20, bytes: 256e6 };

const CASES: Record<string, RulesInput> = {
  '`standard`': 'standard',
  '`additive`': 'additive',
  '`zilch`': 'zilch',
  '`tenRounds`': 'tenRounds',
};

export function run(): void {
  const cases = Object.entries(CASES);
  // Round after round, so that a slow spell of the machine falls on all cases alike.
  const runs = Array.from({ length: RUNS }, () =>
    cases.map(([, rules]) => probe<Load>('make-table', rules)),
  );
  const median = (index: number, field: keyof Load): number =>
    quantile(
      runs.map((loads) => loads[index][field]),
      0.5,
    );
  printHead('Rules', 'CPU time', 'Elapsed', 'Against `standard`', 'Peak memory', 'File', 'Budget');
  for (const [index, [name, rules]] of cases.entries()) {
    const ratio = median(index, 'ms') / median(0, 'ms');
    const peak = Math.max(...runs.map((loads) => loads[index].peak));
    const verdict = ratio <= BUDGET.times && peak < BUDGET.bytes ? 'met' : 'MISSED';
    printRow(
      name,
      seconds(median(index, 'ms')),
      seconds(median(index, 'elapsedMs')),
      `${ratio.toFixed(1)}×`,
      megabytes(peak),
      `${Math.round(median(index, 'fileBytes') / 1000)} kB`,
      rules === 'additive' ? `${BUDGET.times}×, ${megabytes(BUDGET.bytes)}: ${verdict}` : '',
    );
  }
}
