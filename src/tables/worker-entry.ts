/**
 * The solver's worker, for browsers and Node. scripts/generate.js bundles it into one script. It
 * answers a message of rules with reports of progress, and then with the table or a failure.
 */

import type { Rules } from '../game/rules.js';
import { nodeModule } from '../platform/node-module.js';
import { fastestKernel, solveTuned } from '../solver/duel/tuned/tuned-solver.js';
import type { WorkerReport } from './workers.js';

interface Port {
  postMessage(report: WorkerReport, transfer?: ArrayBufferLike[]): void;
  addEventListener(type: 'message', listener: (event: { data: Rules }) => void): void;
}

const port: Port =
  nodeModule<{ parentPort: Port }>('node:worker_threads')?.parentPort ?? (self as Port);

async function solve(rules: Rules): Promise<void> {
  const onProgress = (progress: number): void => port.postMessage({ progress });
  onProgress(0);
  const work = solveTuned(rules, await fastestKernel(), onProgress);
  let step = work.next();
  while (!step.done) step = work.next();
  const { takeOvers } = step.value;
  port.postMessage(step.value, takeOvers ? [takeOvers.knots.buffer] : []);
}

port.addEventListener('message', ({ data }) => {
  solve(data).catch((error: unknown) => port.postMessage({ failure: String(error) }));
});
