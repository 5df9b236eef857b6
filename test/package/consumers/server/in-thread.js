import { Worker } from 'node:worker_threads';

new Worker(new URL('./advice.js', import.meta.url));
