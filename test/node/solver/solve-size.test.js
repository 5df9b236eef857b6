/** The estimate of a solve's memory, against what a process really takes. */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { root } from '../../../scripts/run.js';
import { resolveRules } from '../../../src/engine.ts';
import { solveSize } from '../../../src/solver/duel/solve-size.ts';

const MEASURE = `
  import { resolveRules } from './dist/lib/engine.js';
  import { solveTable } from './dist/lib/tables/solve-table.js';
  const before = process.memoryUsage.rss();
  const { chances, takeOvers } = await solveTable(resolveRules(JSON.parse(process.argv[1])));
  const lists = [chances, takeOvers?.starts, takeOvers?.knots];
  console.log(JSON.stringify({
    peakBytes: 1024 * process.resourceUsage().maxRSS - before,
    tableBytes: lists.reduce((sum, list) => sum + (list?.byteLength ?? 0), 0),
  }));`;

for (const rules of [
  { piggyback: true, extendSets: true, target: 4000 },
  { piggyback: true, exactTarget: true, target: 8000 },
  { piggyback: true, rounds: 20 },
  { farklePenalty: 500, target: 4000 },
]) {
  it(`is near what ${JSON.stringify(rules)} takes`, () => {
    const flags = ['--input-type=module', '--eval', MEASURE, JSON.stringify(rules)];
    const real = JSON.parse(execFileSync(process.execPath, flags, { cwd: root }));
    const { peakBytes, tableBytes } = solveSize(resolveRules(rules));
    const told = JSON.stringify({ real, peakBytes, tableBytes });
    assert.ok(real.tableBytes <= tableBytes && tableBytes < 2 * real.tableBytes, told);
    // When garbage is collected varies from run to run.
    assert.ok(real.peakBytes < 1.25 * peakBytes && peakBytes < 2.5 * real.peakBytes, told);
  });
}
