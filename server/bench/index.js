/**
 * One server process, with its load from this one. Arguments are steps, as ROOMSxRATE: that many
 * rooms of two connections, each acting RATE times a second. Under scripts/with-postgres the store
 * is PostgreSQL, whose own memory and time are not counted. With --solves, other rooms meanwhile have
 * as many tables solved for Expert as the default limits allow, and as large.
 */

import { once } from 'node:events';
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { newDatabase, POSTGRES } from '../test/databases.js';
import { create, spawnServer, UNLIMITED } from '../test/support.js';
import { Table } from './table.js';

const STEPS = ['200x1', '1000x1', '2000x1', '2000x2', '2000x3', '2000x4', '2000x5'];
const WARM_UP_MS = 2000;

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '15' }, solves: { type: 'boolean' } },
  allowPositionals: true,
});
const steps = (positionals.length ? positionals : STEPS).map((step) => step.split('x').map(Number));
if (![values.seconds, ...steps.flatMap(([rooms, rate]) => [rooms, rate])].every((n) => n > 0)) {
  throw new Error('Usage: bench [--seconds N] [--solves] [ROOMSxRATE …]');
}

const nodeFlags = ['--import', new URL('probe.js', import.meta.url).href];
const flags = ['--database', await newDatabase(), '--computer-pause', '0', ...UNLIMITED];
const server = await spawnServer(flags, { nodeFlags });
process.on('exit', () => server.child.kill('SIGKILL'));

async function usage() {
  server.child.send('usage');
  const [used] = await once(server.child, 'message');
  const { user, system } = process.cpuUsage();
  return { ...used, loadMs: (user + system) / 1000, at: performance.now() };
}

/** Time runs from when an action is due, so that a stall counts for all the actions it holds up. */
async function measure(tables, rate) {
  const period = 1000 / rate;
  const start = performance.now();
  const [from, until] = [0, 1000 * values.seconds].map((ms) => start + WARM_UP_MS + ms);
  const times = [];
  const playing = tables.map(async (table, index) => {
    let due = start + (period * index) / tables.length;
    for (; due < until && performance.now() < until; due += period) {
      if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
      await table.act();
      if (performance.now() >= from) times.push(performance.now() - due);
    }
  });
  await sleep(from - performance.now());
  const before = await usage();
  await Promise.all(playing);
  const after = await usage();

  times.sort((one, other) => one - other);
  const quantile = (share) => +times[Math.ceil(share * times.length) - 1].toFixed(1);
  const grown = (field) => after[field] - before[field];
  return {
    rooms: tables.length,
    'asked/s': tables.length * rate,
    'done/s': Math.round((1000 * times.length) / grown('at')),
    'median ms': quantile(0.5),
    '99% ms': quantile(0.99),
    'worst ms': quantile(1),
    'peak MB': Math.round(after.peakBytes / 1e6),
    'server CPU %': Math.round((100 * grown('cpuMs')) / grown('at')),
    'load CPU %': Math.round((100 * grown('loadMs')) / grown('at')),
    'load average': +loadavg()[0].toFixed(1),
  };
}

async function fillTables() {
  const large = [12_000, 10_000].map((target) => ({ piggyback: true, target }));
  const small = Array.from({ length: 28 }, (_, at) => ({
    extendSets: true,
    target: 1000 + 50 * at,
  }));
  await Promise.all(
    [...large, ...small].map(async (rules) => {
      const client = await create(server, { rules });
      await client.must('addComputer', { level: 'expert' });
      await client.must('start');
      while (client.room.expert === 'solving') await sleep(100);
      await client.play(({ game }) => game.turnCount > 1);
    }),
  );
}

const store = POSTGRES ? 'PostgreSQL' : 'SQLite';
const idle = Math.round((await usage()).bytes / 1e6);
console.log(`${store}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
console.log(`${idle} MB without a room. CPU is in percent of one core.`);
const tables = [];
const rows = [];
for (const [rooms, rate] of steps) {
  const missing = Array.from({ length: rooms - tables.length });
  tables.push(...(await pLimit(50).map(missing, () => Table.open(server.url))));
  const filling = values.solves && !rows.length && fillTables();
  rows.push(await measure(tables.slice(0, rooms), rate));
  await filling;
}
console.table(rows);
console.log(`${Math.round((await usage()).peakBytes / 1e6)} MB at the most.`);
process.exit();
