/** `npm start`: builds, and serves the demo on this machine only. PORT chooses the first port. */

import { createServer } from 'node:http';
import { join } from 'node:path';
import { installAndBuild, root } from './run.js';

installAndBuild();

const { default: sirv } = await import('sirv');
const server = createServer(sirv(join(root, 'site'), { dev: true }));
let port = Number(process.env.PORT ?? 8000);

server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  server.listen(++port, '127.0.0.1');
});
server.on('listening', () => {
  console.log(`Play at http://127.0.0.1:${server.address().port}/ (Ctrl+C stops the server)`);
});
server.listen(port, '127.0.0.1');
