/** A thread of `farkle-board simulate`. It answers once, with the counts of the seeds that it took. */

import { parentPort, workerData } from 'node:worker_threads';
import { playShare, type Share } from './simulate-threads.js';

parentPort?.postMessage(await playShare(workerData as Share));
