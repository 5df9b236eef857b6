/** `npm run bench [-- section…]`: runs the named sections, or all of them, on the built package. */

import { cpus } from 'node:os';

/** Each section's module exports `run`, and loads only when it is wanted. */
const SECTIONS: Record<string, () => Promise<{ run(): void | Promise<void> }>> = {
  latency: () => import('./latency.js'),
  matches: () => import('./matches.js'),
  calls: () => import('./calls.js'),
  methods: () => import('./methods.js'),
  growth: () => import('./growth.js'),
  device: () => import('./device.js'),
  presets: () => import('./presets.js'),
  options: () => import('./options.js'),
  table: () => import('./table.js'),
  seats: () => import('./seats.js'),
  cups: () => import('./cups.js'),
  penalty: () => import('./penalty.js'),
  grades: () => import('./grades.js'),
  board: () => import('./board.js'),
  portal: () => import('./portal.js'),
  years: () => import('./years.js'),
};

const names = Object.keys(SECTIONS);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no section "${unknown}"; use ${names.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  await (await SECTIONS[name]()).run();
}
