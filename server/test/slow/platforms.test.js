/** Places that differ from a developer's machine: a PostgreSQL behind TLS, and no binary for SQLite. */

import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { it } from 'node:test';
import { TLSSocket } from 'node:tls';
import { root } from '../../../scripts/run.js';
import { newFile, newFolder, newPostgres } from '../databases.js';
import { begin, create, serve, spawnServer } from '../support.js';

/** A new database, behind a port that takes only TLS and has signed its own certificate. */
async function behindTls(context) {
  const cwd = newFolder();
  execSync('openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=db.test -keyout key -out cert', {
    cwd,
    stdio: 'ignore',
  });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
  const { pathname, searchParams } = new URL(await newPostgres());
  const front = createServer(async (socket) => {
    await once(socket, 'data'); // The request for TLS, to which the answer is yes.
    socket.write('S');
    const secure = new TLSSocket(socket, { isServer: true, key, cert });
    const inner = connect(join(searchParams.get('host'), '.s.PGSQL.5432'));
    secure.on('error', () => {}).on('close', () => inner.destroy());
    secure.pipe(inner.on('error', () => {})).pipe(secure);
  });
  context.after(() => front.close());
  await once(front.listen(0, '127.0.0.1'), 'listening');
  return `postgres://farkle@127.0.0.1:${front.address().port}${pathname}`;
}

it('sslmode=require takes any certificate, as in psql, and verify-full does not', async (context) => {
  const address = await behindTls(context);
  await assert.rejects(
    serve(context, { database: `${address}?sslmode=verify-full` }),
    /self.signed/,
  );
  const server = await serve(context, { database: `${address}?sslmode=require` });
  await begin(server, ['Ann', 'Bob']);
  await server.close();
});

it('without a binary for SQLite, the server says so, and runs on PostgreSQL', async (context) => {
  const copy = newFolder();
  const filter = (path) => !path.includes('@libsql');
  for (const name of ['package.json', 'dist', 'node_modules']) {
    cpSync(join(root, 'server', name), join(copy, name), { recursive: true, filter });
  }
  const main = join(copy, 'dist', 'lib', 'server', 'main.js');
  const { status, stderr } = spawnSync(process.execPath, [
    main,
    '--port',
    '0',
    '--database',
    newFile(),
  ]);
  assert.equal(status, 1);
  assert.match(
    `${stderr}`,
    /^farkle-board-server: .*SQLite .* does not load .* use PostgreSQL.*\n$/,
  );
  const server = await spawnServer(['--database', await newPostgres()], { main });
  context.after(() => server.stop('SIGKILL'));
  assert.ok((await create(server)).room);
});
