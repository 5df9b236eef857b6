/** Writes the bundled win tables: `npm run tables [name…]`. */

import { writeFile } from 'node:fs/promises';
import type { Rules } from '../src/game/rules.js';
import { runInSlices } from '../src/platform/slices.js';
import { firstChance } from '../src/solver/duel/turn-chance.js';
import { solvePlain } from '../src/solver/duel/plain-solver.js';
import { fastestKernel, solveTuned } from '../src/solver/duel/tuned/tuned-solver.js';
import { hasSides, type WinTable } from '../src/solver/duel/win-table.js';
import { encodeTable } from '../src/tables/encode-table.js';
import { BUNDLED } from './bundled.js';

/** Well below the file's rounding. The plain solver would take hours over a penalty with a target. */
const SWEEP_ERROR = 5e-7;

async function solve(rules: Rules): Promise<WinTable> {
  if (!hasSides(rules)) return solvePlain(rules);
  return runInSlices(solveTuned(rules, await fastestKernel(), undefined, SWEEP_ERROR));
}

const named = process.argv.slice(2);

for (const name of named.length ? named : BUNDLED.keys()) {
  const rules = BUNDLED.get(name);
  if (!rules) throw new Error(`there is no table "${name}"; use ${[...BUNDLED.keys()].join(', ')}`);
  const started = performance.now();
  const table = await solve(rules);
  const file = await encodeTable(table);
  await writeFile(new URL(`${name}.bin`, import.meta.url), file);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`${name}: ${file.length} bytes, ${seconds} s, first player ${firstChance(table)}`);
}
