/** The ways of starting the solver's worker. No one of them works on every page. */

import type { Rules } from '../game/rules.js';
import { nodeModule } from '../platform/node-module.js';
import type { WinTable } from '../solver/duel/win-table.js';

/** What comes back from a worker. */
export type WorkerReport = { progress: number } | WinTable | { failure: string };

/** Starts a worker on some rules, and returns what stops it. Throws if it is refused at once. */
export type StartWorker = (rules: Rules, report: (report: WorkerReport) => void) => () => void;

interface ScriptUrlPolicy {
  createScriptURL(url: string): string;
}

interface TrustedTypes {
  createPolicy(name: string, rules: ScriptUrlPolicy): ScriptUrlPolicy;
}

/** The name that a page's `trusted-types` directive has to list. */
const POLICY_NAME = 'farkle-board';

/** It vouches for any URL, and so never leaves this module, which gives it only its own two. */
let policy: ScriptUrlPolicy | undefined;

function trusted(url: string): string {
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  const asItIs: ScriptUrlPolicy = { createScriptURL: (text) => text };
  try {
    policy ??= trustedTypes?.createPolicy(POLICY_NAME, asItIs) ?? asItIs;
  } catch {
    policy = asItIs; // The page does not list the name. It may still take a plain URL.
  }
  return policy.createScriptURL(url);
}

function fromUrl(url: string): StartWorker {
  return (rules, report) => {
    const worker = new Worker(trusted(url));
    worker.onmessage = ({ data }: MessageEvent<WorkerReport>): void => report(data);
    worker.onerror = (event): void => {
      event.preventDefault(); // Another way is tried next, so the page need not hear of it.
      report({ failure: event.message ?? `cannot start ${url}` });
    };
    worker.postMessage(rules);
    return () => worker.terminate();
  };
}

async function workerScript(): Promise<string> {
  return (await import('../generated/worker-script.js')).script;
}

/** Works under `default-src 'self'`. Fails from another origin, and where a bundler lost the file. */
function fileWorker(): StartWorker {
  const url = new URL('../../solver-worker.js', import.meta.url);
  // Trying anyway would be reported as a violation of the page's policy.
  if (url.origin !== location.origin) throw new Error(`${url.href} is on another origin`);
  return fromUrl(url.href);
}

/** Works from any origin and bundler. Fails where the page's policy does not allow `blob:`. */
async function blobWorker(): Promise<StartWorker> {
  const blob = new Blob([await workerScript()], { type: 'text/javascript' });
  return (rules, report) => {
    const url = URL.createObjectURL(blob);
    try {
      const stop = fromUrl(url)(rules, report);
      return () => {
        stop();
        URL.revokeObjectURL(url);
      };
    } catch (error) {
      URL.revokeObjectURL(url);
      throw error;
    }
  };
}

async function nodeWorker(threads: typeof import('node:worker_threads')): Promise<StartWorker> {
  const script = await workerScript();
  return (rules, report) => {
    // The script needs none of the loaders and flags that this process was started with.
    const worker = new threads.Worker(script, { eval: true, execArgv: [] });
    worker.on('message', report);
    worker.on('error', (error) => report({ failure: error.message }));
    worker.postMessage(rules);
    return () => void worker.terminate();
  };
}

/** The ways worth trying here, best first. Each throws or rejects if it is not available. */
export function workerWays(): (() => StartWorker | Promise<StartWorker>)[] {
  const threads = nodeModule<typeof import('node:worker_threads')>('node:worker_threads');
  return threads ? [() => nodeWorker(threads)] : [fileWorker, blobWorker];
}

/** How many workers can run at once. Node 20 has no `navigator`. */
export function coreCount(): number {
  const os = nodeModule<typeof import('node:os')>('node:os');
  return (os ? os.availableParallelism() : globalThis.navigator?.hardwareConcurrency) || 1;
}
