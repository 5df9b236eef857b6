/**
 * `npm start`: builds, and serves the demo and its rooms on this machine only. PORT chooses the
 * first port. The rooms are kept in .rooms/.
 */

import { createServer } from 'node:http';
import { join } from 'node:path';
import { installAndBuild, root, run } from './run.js';

process.env.DEMO_ROOM_SERVER = '/rooms';
installAndBuild();
run('node server/scripts/build.js');

const { default: sirv } = await import('sirv');
const { attachRooms } = await import(
  `${new URL('../server/dist/lib/server/index.js', import.meta.url)}`
);

const serveSite = sirv(join(root, 'site'), { dev: true });
const server = createServer((request, response) => {
  if (!rooms.handleRequest(request, response)) serveSite(request, response);
});
const rooms = await attachRooms(server, {
  database: join(root, '.rooms', 'rooms.db'),
  log: (entry) => entry.level === 'error' && console.error(entry),
});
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

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => rooms.close().then(() => process.exit()));
}
