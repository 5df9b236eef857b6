/** Runs the tuned solver without holding up this thread: in a worker, or else in short slices. */

import pLimit from 'p-limit';
import { FarkleError } from '../game/errors.js';
import type { Rules } from '../game/rules.js';
import { runInSlices } from '../platform/slices.js';
import { tableRules, type WinTable } from '../solver/duel/win-table.js';
import { checkFitsDevice } from './device-memory.js';
import { encodeTable } from './encode-table.js';
import { cacheTable, type FoundTable, markUsed } from './table-cache.js';
import { decodeTable } from './table-format.js';
import type { WatchWithPriority, Watch } from './watch.js';
import { coreCount, type StartWorker, type WorkerReport, workerWays } from './workers.js';

/** A worker reports as soon as it runs. One that is silent for this long is not going to. */
const START_PATIENCE_MS = 5000;
/** On the main thread, a solve in the background takes a quarter of each frame. */
const LEISURELY_SLICE_MS = 4;
const REST_MS = 12;

/** Solves at once, and never on this thread. */
export async function solveInWorker(
  start: StartWorker,
  rules: Rules,
  watch: Watch,
): Promise<WinTable> {
  const { signal } = watch;
  signal?.throwIfAborted();
  const cleanUps: (() => void)[] = [];
  try {
    const table = await new Promise<WinTable>((resolve, reject) => {
      const giveUp = (): void => reject(new Error('the worker was given up'));
      const timer = setTimeout(giveUp, START_PATIENCE_MS);
      signal?.addEventListener('abort', giveUp);
      cleanUps.push(
        () => clearTimeout(timer),
        () => signal?.removeEventListener('abort', giveUp),
      );
      const onReport = (report: WorkerReport): void => {
        clearTimeout(timer);
        if ('progress' in report) watch.onProgress?.(report.progress);
        else if ('chances' in report) resolve(report);
        else reject(new Error(report.failure));
      };
      cleanUps.push(start(rules, onReport));
    });
    return { ...table, rules: tableRules(rules) };
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

/** Runs `work` like `runInSlices`, but leaves the thread alone for most of the time. */
async function runAtLeisure<Result>(
  work: Iterator<unknown, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    for (const end = performance.now() + LEISURELY_SLICE_MS; performance.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => setTimeout(resume, REST_MS));
  }
}

async function solveInSlices(rules: Rules, watch: WatchWithPriority): Promise<WinTable> {
  const solver = await import('../solver/duel/tuned/tuned-solver.js').catch((cause: unknown) => {
    throw new FarkleError('load-failed', 'cannot load the solver', { cause });
  });
  const work = solver.solveTuned(rules, await solver.fastestKernel(), watch.onProgress);
  return (watch.isBackground ? runAtLeisure : runInSlices)(work, watch.signal);
}

async function solveNow(rules: Rules, watch: WatchWithPriority): Promise<WinTable> {
  const { signal } = watch;
  signal?.throwIfAborted();
  // A way that fails half-way is followed by one that starts again. Progress never goes back.
  let furthest = -1;
  const onProgress = (fraction: number): void => {
    if (fraction <= furthest) return;
    furthest = fraction;
    watch.onProgress?.(fraction);
  };
  for (const way of workerWays()) {
    try {
      return await solveInWorker(await way(), rules, { signal, onProgress });
    } catch {
      // Chromium refuses a worker by throwing, and Firefox by an event. Both end here.
      signal?.throwIfAborted();
    }
  }
  return solveInSlices(rules, { ...watch, onProgress });
}

/** More solves at once than cores would finish no sooner, and each worker takes about 8 MB. */
const inTurn = pLimit(coreCount());
/** Solves in the background go one at a time, and never keep another from starting. */
const inBackground = pLimit(1);

/** Solves a table, once a core is free. When it settles, it has left no worker or timer behind. */
export function solveTable(rules: Rules, watch: WatchWithPriority = {}): Promise<WinTable> {
  if (!watch.isBackground) return inTurn(solveNow, rules, watch);
  return inBackground(async () => {
    await inTurn(() => {}); // Those who wait for a core go first.
    return solveNow(rules, watch);
  });
}

/** Solves a table, and stores its file for the next visit. */
export async function solveAndCache(rules: Rules, watch: WatchWithPriority): Promise<FoundTable> {
  checkFitsDevice(rules);
  let reached = 0;
  const onProgress = (fraction: number): void => {
    if (fraction < 1) reached = fraction;
    watch.onProgress?.(fraction);
  };
  // Packing a large table takes seconds on a slow device, which must not look like a stall.
  const showLife = (): void => watch.onProgress?.(reached);
  const file = await encodeTable(await solveTable(rules, { ...watch, onProgress }), showLife);
  await cacheTable(rules, file);
  // Reading the file back rounds the table, so that Expert plays alike on this visit and the next.
  const table = await decodeTable(file, rules, 'the solved table', showLife);
  return { table, markUsed: () => markUsed(rules) };
}
