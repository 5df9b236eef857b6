/**
 * `npm start`: builds, and serves the demo and its rooms on this machine only. PORT chooses the
 * first port. The rooms are kept in .rooms/, or in FARKLE_DATABASE. The demo also runs without them.
 */

import { createServer } from 'node:http';
import { join } from 'node:path';
import { attempt, installAndBuild, root, run } from './run.js';

process.env.DEMO_ROOM_SERVER = '/rooms';
installAndBuild();

const { default: sirv } = await import('sirv');
const serveSite = sirv(join(root, 'site'), { dev: true });
const server = createServer((request, response) => {
  if (!rooms?.handleRequest(request, response)) serveSite(request, response);
});

async function openRooms() {
  if (!attempt('node server/scripts/build.js')) throw new Error('their server cannot be built');
  const { attachRooms, stopOnSignal } = await import(
    `${new URL('../server/dist/lib/server/index.js', import.meta.url)}`
  );
  stopOnSignal(async () => rooms?.close());
  return attachRooms(server, {
    database: process.env.FARKLE_DATABASE ?? join(root, '.rooms', 'rooms.db'),
    log: (entry) => entry.level === 'error' && console.error(entry),
  });
}

let rooms;
try {
  rooms = await openRooms();
} catch (error) {
  run('node scripts/build-site.js', { DEMO_ROOM_SERVER: '' });
  const { message } = /** @type {Error} */ (error);
  console.log(`Playing with friends on other devices is off, and all else works: ${message}`);
}
let port = Number(process.env.PORT ?? 8000);

server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  server.listen(++port, '127.0.0.1');
});
server.on('listening', () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Play at http://127.0.0.1:${address.port}/ (Ctrl+C stops the server)`);
  console.log('A browser that has kept an earlier build shows that one, with an Update button.');
});
server.listen(port, '127.0.0.1');
