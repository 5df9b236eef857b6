/** Loaded before a command. Prints the CPU time of all its threads last, in microseconds. */

import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    console.error(`${user + system}`);
  });
}
