/** Ending a process cleanly, however it is asked to. */

import { messageOf } from '../../src/server-entry.js';

/** Read at import, since the parent may be gone by the time that a server has started. */
const PARENT = process.ppid;
const PARENT_POLL_MS = 250;
/** Longer than the store and the host's hook are waited for. */
const PATIENCE_MS = 20_000;

/** Calls `close` once, at the first request to stop, and then ends the process. */
export function stopOnSignal(close: () => Promise<unknown>): void {
  let isStopping = false;
  function fail(error: unknown): never {
    console.error(`farkle-board-server: cannot stop cleanly: ${messageOf(error)}`);
    process.exit(1);
  }
  function stop(): void {
    // One Ctrl+C can arrive twice: from the terminal, and passed on by npm.
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => fail(`not done after ${PATIENCE_MS} ms`), PATIENCE_MS);
    // The log's last lines may still be on their way into a pipe.
    close().then(() => process.stdout.write('', () => process.exit(0)), fail);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);

  // npm and npx pass a signal only to the shell that they run a command in, which dies of it alone.
  if (!process.env.npm_lifecycle_event) return;
  setInterval(() => process.ppid !== PARENT && stop(), PARENT_POLL_MS).unref();
}
