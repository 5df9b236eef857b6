/** Servers and rooms for a test, on loopback. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { startRoomServer } from '../dist/lib/server/index.js';
import { Client } from './client.js';
import { newDatabase } from './databases.js';

export const MAIN = fileURLToPath(new URL('../dist/lib/server/main.js', import.meta.url));

/** Rules for a game of a few turns. */
export const SHORT = { target: 1000 };

/** A server that is closed after the test, with its `log` and its `database`. */
export async function serve(context, { limits, ...options } = {}) {
  const log = [];
  const database = options.database ?? (await newDatabase());
  const server = await startRoomServer({
    port: 0,
    computerPause: 0,
    log: (entry) => log.push(entry),
    limits: { messagesPerSecond: 10_000, ...limits },
    ...options,
    database,
  });
  context.after(() => server.close());
  return { ...server, log, database };
}

const HAS_SIGNALS = process.platform !== 'win32';

/** Node's flags for a child process that is to be asked to end. */
export const SIGNAL_FLAGS = HAS_SIGNALS
  ? []
  : ['--import', new URL('fixtures/sigterm-by-message.js', import.meta.url).href];

export function sendSignal(child, signal) {
  if (HAS_SIGNALS || signal !== 'SIGTERM') child.kill(signal);
  else child.send(signal);
}

/** The command in a process of its own, once it listens. */
export async function spawnServer(flags, { main = MAIN, nodeFlags = [] } = {}) {
  const args = [...SIGNAL_FLAGS, ...nodeFlags, main, '--port', '0', ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const exited = once(child, 'close');
  const log = [];
  const url = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      log.push(JSON.parse(line));
      if (log.at(-1).event === 'listening') resolve(log.at(-1).url);
    });
    exited.then(([code]) => reject(new Error(`the server ended with ${code}`)));
  });
  const stop = (signal) => (sendSignal(child, signal), exited);
  return { url, log, child, stop };
}

export async function create({ url }, fields, options) {
  const client = new Client(url, options);
  await client.hello({ type: 'create', name: 'Ann', ...fields });
  return client;
}

export async function enter({ url }, room, options) {
  const client = new Client(url, options);
  await client.hello({ type: 'enter', room });
  return client;
}

/** The same device, on a new connection. */
export const comeBack = (server, { room, token }) => enter(server, room.id, { token });

/** A lobby with these people in it. The first has made it. */
export async function gather(server, [name, ...others], fields) {
  const clients = [await create(server, { name, ...fields })];
  for (const other of others) {
    clients.push(await enter(server, clients[0].room.id));
    await clients.at(-1).must('join', { name: other });
  }
  await seeAll(clients);
  return clients;
}

/** A game between these people, in which nobody has rolled. */
export async function begin(server, names, fields) {
  const clients = await gather(server, names, fields);
  await clients[0].must('start');
  await seeAll(clients);
  return clients;
}

/** Waits until each has heard all that its server has sent so far. */
export const seeAll = (clients) => Promise.all(clients.map((client) => client.must('ping')));

export const healthOf = ({ url }) => fetch(`${url.replace('ws', 'http')}/health`);

/** Flags that lift the limits on one address and one connection, since all load comes from one. */
export const UNLIMITED = [
  'messagesPerSecond',
  'connectionsPerMinute',
  'connectionsPerAddress',
  'roomsPerAddress',
  'rulesPerMinute',
].flatMap((name) => ['--limit', `${name}=1000000`]);
