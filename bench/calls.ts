/** Every export of the engine and every command, under `standard` and under house rules. */

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RulesInput } from '../src/engine.js';
import { probe, timeSolve } from './probe.js';
import { duration, printHead, printRow, seconds } from './report.js';

/** Rules that nothing was tuned for: 42 hands, a score that matters to every keep, and no table. */
export const HOUSE: RulesInput = {
  preset: 'doubling',
  target: 5000,
  opening: 350,
  extendSets: true,
  exactTarget: true,
  toxicTwos: true,
  faces: { 2: [0, 50, 200, 400, 800, 1600] },
};

interface Calls {
  /** By export: for the usual input, and for any larger one. */
  times: Record<string, number[]>;
  actions: number[];
  untimed: string[];
}

/** The arguments for a usual task and for one of ten times the size. RULES stands for their file. */
const COMMANDS: Record<string, string[]> = {
  '--version': [''],
  solve: ['RULES -q -o table.bin'],
  advise: ['115234 -r RULES -s 1000,2000', '115234 -r RULES -s 1000,0,0,0,500,500,500,2000'],
  card: ['RULES'],
  simulate: ['hard medium -r RULES -n 1000', 'hard medium -r RULES -n 10000'],
};

const MAIN = fileURLToPath(new URL('../dist/lib/cli/main.js', import.meta.url));
const REPORT_CPU = fileURLToPath(new URL('probes/report-cpu.js', import.meta.url));

function timeCommand(line: string, rules: RulesInput): string {
  const cwd = mkdtempSync(join(tmpdir(), 'farkle-bench-'));
  writeFileSync(
    join(cwd, 'RULES'),
    JSON.stringify(typeof rules === 'string' ? { preset: rules } : rules),
  );
  const args = ['--import', REPORT_CPU, MAIN, ...line.trim().split(' ')];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  return status ? 'FAILED' : duration(Number(stderr.trim().split('\n').at(-1)));
}

export function run(): void {
  const bothRules = ['standard', HOUSE] as const;
  const runs = bothRules.map((rules) => probe<Calls>('calls', rules));
  printHead('Call', 'Usual', '10×', 'House rules', '10×');
  for (const name of Object.keys(runs[0].times)) {
    const cells = runs.flatMap(({ times }) => [0, 1].map((size) => times[name][size]));
    printRow(`\`${name}\``, ...cells.map((micros) => (micros ? duration(micros) : '')));
  }
  for (const [name, sizes] of Object.entries(COMMANDS)) {
    const cells = bothRules.flatMap((rules) =>
      [0, 1].map((size) => (size in sizes ? timeCommand(`${name} ${sizes[size]}`, rules) : '')),
    );
    printRow(`\`farkle-board ${name}\``, ...cells);
  }
  console.log(`\nThe games have ${runs.flatMap(({ actions }) => actions).join(', ')} actions.`);
  console.log(`A solve took ${seconds(timeSolve('worker', 'standard').ms)}.`);
  if (runs[0].untimed.length) console.log(`NOT TIMED: ${runs[0].untimed.join(', ')}`);
}
