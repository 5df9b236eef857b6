/** Solves one table from nothing. The time includes the odds and any worker's start. */

import { parseCup } from '../../dist/lib/dice.js';
import { resolveRules } from '../../dist/lib/engine.js';
import { solvePlain } from '../../.build/solver/duel/plain-solver.js';
import { runInSlices } from '../../dist/lib/platform/slices.js';
import { solveTable } from '../../dist/lib/tables/solve-table.js';
import { scriptKernel } from '../../dist/lib/solver/duel/tuned/script-kernel.js';
import { solveTuned } from '../../dist/lib/solver/duel/tuned/tuned-solver.js';
import { duelOf } from '../../dist/lib/solver/duel/win-table.js';

const SOLVERS = {
  worker: solveTable,
  script: (rules) => runInSlices(solveTuned(rules, scriptKernel)),
  plain: solvePlain,
};

const [solver, given, ...cups] = process.argv.slice(2).map((arg) => JSON.parse(arg));
const rules = resolveRules(given);
const duel = duelOf(rules, ...cups.map((text) => parseCup(text, rules)));
const before = process.cpuUsage();
const { chances } = await SOLVERS[solver](duel);
const { user, system } = process.cpuUsage(before);
const ms = (user + system) / 1000;
const peak = process.resourceUsage().maxRSS * 1024;
console.log(JSON.stringify({ ms, peak, chances: [...chances] }));
