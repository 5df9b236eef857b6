/** Starting and stopping: as a library, on a host's own server, and as a command. */

import assert from 'node:assert/strict';
import { execFile, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { WebSocket, WebSocketServer } from 'ws';
import { attachRooms, DEFAULT_LIMITS, startRoomServer } from '../dist/lib/server/index.js';
import { assertRefused, Client, Closed } from './client.js';
import { newFile, newFolder } from './databases.js';
import { begin, comeBack, create, healthOf, MAIN, serve, spawnServer } from './support.js';
import { sendSignal, SIGNAL_FLAGS } from './support.js';

const RESTART = 1012;

describe('startRoomServer', () => {
  it('listens on loopback, with a health check and nothing else', async (context) => {
    const server = await serve(context, { host: '' });
    assert.equal(server.url, `ws://127.0.0.1:${server.port}/rooms`);
    await begin(server, ['Ann', 'Bob']);
    const health = await (await healthOf(server)).json();
    assert.deepEqual(health, { ok: true, protocol: 1, rooms: 1, connections: 2 });
    assert.equal((await fetch(`http://127.0.0.1:${server.port}/`)).status, 404);
    const stray = new Client(`${server.url}/other`);
    assert.equal(await stray.until(() => stray.closeCode), 1006);
  });

  it('names what is wrong with its options', async (context) => {
    const notDatabase = newFile();
    writeFileSync(notDatabase, 'Not a database, though long enough to have its header.'.repeat(9));
    const faults = [
      [{ port: 70_000 }, /port must be/],
      [{ port: (await serve(context)).port }, /EADDRINUSE/],
      [{ origin: [] }, /origin/],
      [{ origins: 'https://example.com' }, /origins must be a list/],
      [{ origins: ['example.com'] }, /an origin must be like https/],
      [{ origins: ['https://games*.example.com'] }, /an origin must be like https/],
      [{ origins: ['https://*'] }, /an origin must be like https/],
      [{ trustProxy: ['proxy'] }, /invalid IP address: proxy/],
      [{ limits: { room: 1 } }, /room/],
      [{ limits: { rooms: 0 } }, /rooms must be/],
      [{ path: 'rooms' }, /path must be like \/rooms/],
      [{ log: true }, /log must be a function/],
      [{ database: { password: 'secret' } }, /database must be a string; got "object"$/],
      [{ database: 'mysql://a:secret@localhost/b' }, /postgres:\/\/ address; got "mysql:"$/],
      [{ database: notDatabase }, /cannot open .*rooms\.db: .*not a database/],
    ];
    for (const [options, message] of faults) {
      const started = startRoomServer({ port: 0, database: newFile(), log() {}, ...options });
      await assert.rejects(started, message);
    }
  });

  it('closes with every stored action answered, and frees its port', async (context) => {
    const server = await serve(context);
    const rules = { target: 20_000 };
    const rooms = await Promise.all([1, 2, 3].map(() => begin(server, ['Ann', 'Bob'], { rules })));
    const playing = rooms.flat().map((client) => assert.rejects(client.play(), Closed));
    await rooms[0][0].until(({ game }) => game.actions.length > 5);
    await Promise.all([server.close(), server.close(), ...playing]);

    const next = await serve(context, { database: server.database, port: server.port });
    for (const clients of rooms) {
      const { actions } = (await comeBack(next, clients[0])).game;
      const answers = clients.flatMap(({ heard }) => heard.filter(({ type }) => type === 'done'));
      const SETTING_UP = 6; // A join, a start, and two pings each.
      assert.equal(answers.length - SETTING_UP, actions.length);
      for (const { closeCode } of clients) assert.equal(closeCode, RESTART);
    }
  });
});

describe('attachRooms', () => {
  it("leaves a host's pages and WebSockets alone, also when it closes", async (context) => {
    const host = createServer((request, response) => {
      if (!rooms.handleRequest(request, response)) response.end('a page');
    });
    const chat = new WebSocketServer({ noServer: true });
    host.on('upgrade', (request, stream, head) => {
      if (request.url !== '/chat') return;
      chat.handleUpgrade(request, stream, head, (socket) => socket.close(1000, 'chat'));
    });
    const rooms = await attachRooms(host, { path: '/farkle/', database: newFile(), log() {} });
    context.after(() => rooms.close().then(() => host.close().closeAllConnections()));
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const base = `127.0.0.1:${host.address().port}`;
    const server = { url: `ws://${base}/farkle` };
    async function assertHostWorks() {
      assert.equal(await (await fetch(`http://${base}/farkle.html`)).text(), 'a page');
      const [, reason] = await once(new WebSocket(`ws://${base}/chat`), 'close');
      assert.equal(`${reason}`, 'chat');
    }

    const [ann] = await begin(server, ['Ann', 'Bob']);
    await ann.must('act', await ann.nextAct());
    assert.equal((await healthOf(server)).status, 200);
    await assertHostWorks();
    await rooms.close();
    assert.equal(await ann.until(() => ann.closeCode), RESTART);
    assert.equal((await healthOf(server)).status, 503);
    await assertHostWorks();
  });

  it("lets the manual's host end cleanly", async (context) => {
    const options = { cwd: newFolder(), env: { ...process.env, PORT: '0' }, silent: true };
    const host = fork(new URL('fixtures/host.js', import.meta.url), {
      ...options,
      execArgv: SIGNAL_FLAGS,
    });
    context.after(() => host.kill('SIGKILL'));
    const [port] = await once(host, 'message');
    const server = { url: `ws://127.0.0.1:${port}/rooms` };
    const ann = await create(server, { rules: { target: 2000 } });
    assert.equal(ann.room.you, 0);
    sendSignal(host, 'SIGTERM');
    assert.deepEqual(await once(host, 'exit', { signal: AbortSignal.timeout(20_000) }), [0, null]);
  });
});

describe('the command', () => {
  const run = (...flags) =>
    promisify(execFile)(process.execPath, [MAIN, ...flags], { cwd: newFolder() });

  it('takes its flags, logs JSON, and ends cleanly at SIGTERM', async (context) => {
    const flags = '--path /play --origin https://a.example,https://b.example --limit rooms=1';
    const server = await spawnServer(['--database', newFile(), ...flags.split(' ')]);
    context.after(() => server.stop('SIGKILL'));
    assert.match(server.url, /^ws:\/\/127\.0\.0\.1:\d+\/play$/);
    const ann = await create(server, {}, { origin: 'https://b.example' });
    await ann.must('addComputer', { level: 'easy' });
    await ann.must('start');
    assertRefused((await create(server)).heard[0], 'server-full');
    assert.deepEqual(await server.stop('SIGTERM'), [0, null]);
    assert.equal(await ann.until(() => ann.closeCode), RESTART);
    const events = server.log.map(({ event }) => event);
    assert.deepEqual(events, ['listening', 'create', 'refused', 'closed']);
  });

  const skip = process.platform === 'win32' && 'Windows has no signals';
  it('finishes its shutdown in spite of a second signal', { skip }, async (context) => {
    const server = await spawnServer(['--database', newFile()]);
    context.after(() => server.stop('SIGKILL'));
    // A client that does not answer the close is waited for, for a second.
    (await create(server)).socket.pause();
    server.child.kill('SIGINT');
    await sleep(200);
    assert.deepEqual(await server.stop('SIGINT'), [0, null]);
    assert.equal(server.log.at(-1).event, 'closed');
  });

  /** The events that a program logs under npx, which is told to stop at the first. */
  async function eventsUnderNpx(context, program) {
    const command = `node ${program}; true`; // Some shells would give way to a lone command.
    const npx = spawn('npx', ['--offline', '--call', command], {
      cwd: newFolder(),
      detached: true,
    });
    const killAll = setTimeout(() => process.kill(-npx.pid, 'SIGKILL'), 20_000);
    context.after(() => clearTimeout(killAll));
    const events = [];
    for await (const line of createInterface(npx.stdout)) {
      if (events.push(JSON.parse(line).event) === 1) npx.kill('SIGTERM');
    }
    return events;
  }

  it('ends cleanly when npx is told to', { skip }, async (context) => {
    const events = await eventsUnderNpx(context, `"${MAIN}" --port 0`);
    assert.deepEqual(events, ['listening', 'closed']);
  });

  it('ends cleanly when npx is told to during the start', { skip }, async (context) => {
    const events = await eventsUnderNpx(context, `"${import.meta.dirname}/fixtures/slow-start.js"`);
    assert.deepEqual(events, ['starting', 'closed']);
  });

  it('says in one line what is wrong, and never with a password', async () => {
    const nowhere = `postgres://ann:secret@localhost/rooms?host=${newFolder()}`;
    const faults = [
      [['--limit', 'rooms=many'], /^farkle-board-server: rooms must be .*"many"\n$/],
      [['--database', nowhere], /^farkle-board-server: cannot open the PostgreSQL database: .*\n$/],
    ];
    for (const [flags, stderr] of faults) {
      const failure = await run(...flags).catch((error) => error);
      assert.equal(failure.code, 1);
      assert.match(failure.stderr, stderr);
      assert.doesNotMatch(failure.stderr, /secret/);
    }
  });

  it('has each flag and each default limit in the manual', async () => {
    const manual = readFileSync(new URL('../../docs/rooms-server.md', import.meta.url), 'utf8');
    const flags = (await run('--help')).stdout.match(/--[a-z-]+/g);
    for (const flag of flags) assert.ok(manual.includes(`\`${flag}\``), flag);
    for (const [name, value] of Object.entries(DEFAULT_LIMITS)) {
      assert.match(manual, new RegExp(`\`${name}\` +\\| ${value.toLocaleString('en')} `));
    }
  });
});
