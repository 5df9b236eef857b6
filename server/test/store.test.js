/** What is stored and logged, for how long, and that version 1 of each format stays readable. */

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, statSync, symlinkSync } from 'node:fs';
import { describe, it } from 'node:test';
import { assertRefused, Client } from './client.js';
import { newDatabase, newFile, query } from './databases.js';
import { begin, comeBack, create, enter, healthOf, seeAll, serve, spawnServer } from './support.js';

const DAY_MS = 86_400_000;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** The fixture's room is younger than any limit. */
async function loadFixture(database, version = 1) {
  await query(database, fixture(`schema-${version}.sql`));
  await query(database, `UPDATE farkle_rooms SET changed_at = ${Date.now()}`);
  return database;
}

describe('secrets', () => {
  it('are stored hashed, and are in no log and no message', async (context) => {
    const server = await serve(context);
    const [ann, bob] = await begin(server, ['Annabel', 'Roberto']);
    await ann.must('act', await ann.nextAct());
    const hashOf = ({ token }) => createHash('sha256').update(token).digest('base64url');
    const withHash = await enter(server, ann.room.id, { token: hashOf(ann) });
    const withLink = await enter(server, ann.room.id, { token: ann.room.id });
    assert.deepEqual([withHash.room.you, withLink.room.you], [null, null]);
    const refused = await enter(server, '0'.repeat(32), { token: bob.token });
    await server.close();

    const tables = ['farkle_rooms', 'farkle_actions'].map((name) => `SELECT * FROM ${name}`);
    const stored = JSON.stringify(
      await Promise.all(tables.map((sql) => query(server.database, sql))),
    );
    const logged = JSON.stringify(server.log);
    const said = JSON.stringify([ann, bob, withLink, refused].map(({ heard }) => heard));
    assert.match(logged, /create.*no-such-room/);
    for (const client of [ann, bob]) {
      assert.ok(stored.includes(hashOf(client)));
      assert.ok(!`${stored}${logged}${said}`.includes(client.token));
      assert.ok(!`${logged}${said}`.includes(hashOf(client)));
    }
    assert.doesNotMatch(logged, new RegExp(`${ann.room.id}|Annabel|Roberto`));
  });
});

describe('the store', () => {
  it('shows nobody an action that it could not write, and takes it later', async (context) => {
    const server = await serve(context);
    const [ann, bob] = await begin(server, ['Ann', 'Bob']);
    const roll = await ann.nextAct();
    await query(server.database, 'ALTER TABLE farkle_actions RENAME TO away');
    assertRefused(await ann.ask('act', roll), 'unavailable');
    await seeAll([bob]);
    assert.deepEqual([ann.game.actions, bob.game.actions], [[], []]);
    assert.ok(server.log.some(({ event }) => event === 'request-failed'));
    await query(server.database, 'ALTER TABLE away RENAME TO farkle_actions');
    await ann.must('act', roll);
    await bob.until(({ game }) => game.actions.length === 1);
  });

  it('fails the health check while it cannot be read', async (context) => {
    const server = await serve(context);
    await query(server.database, 'ALTER TABLE farkle_health RENAME TO away');
    assert.equal((await healthOf(server)).status, 503);
    await query(server.database, 'ALTER TABLE away RENAME TO farkle_health');
    assert.equal((await healthOf(server)).status, 200);
  });

  it('fails the health check while actions fail, though it can be written', async (context) => {
    const server = await serve(context);
    const [ann] = await begin(server, ['Ann', 'Bob']);
    await query(server.database, 'ALTER TABLE farkle_actions RENAME TO away');
    assertRefused(await ann.ask('act', await ann.nextAct()), 'unavailable');
    assert.equal((await healthOf(server)).status, 503);
    await query(server.database, 'ALTER TABLE away RENAME TO farkle_actions');
    await ann.must('act', await ann.nextAct());
    assert.equal((await healthOf(server)).status, 200);
  });

  const skip = spawnSync('prlimit', ['--version']).error && 'needs prlimit';
  it(
    'fails the health check while its file cannot grow, before anybody acts',
    { skip },
    async (context) => {
      const file = newFile();
      const server = await spawnServer(['--database', file]);
      context.after(() => server.stop('SIGKILL'));
      const limit = (bytes) =>
        execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
      const [ann] = await begin(server, ['Ann', 'Bob']);
      limit(statSync(`${file}-wal`).size);
      assert.equal((await healthOf(server)).status, 503);
      assertRefused(await ann.ask('act', await ann.nextAct()), 'unavailable');
      limit('unlimited');
      await ann.must('act', await ann.nextAct());
      assert.equal((await healthOf(server)).status, 200);
    },
  );

  it('is one server’s alone in SQLite, until that is killed', async (context) => {
    const database = newFile();
    const first = await spawnServer(['--database', database]);
    context.after(() => first.stop('SIGKILL'));
    const ann = await create(first);
    const otherName = process.platform === 'win32' ? database : newFile();
    if (otherName !== database) symlinkSync(database, otherName);
    await assert.rejects(
      serve(context, { database: otherName }),
      /another room server is using it/,
    );
    await ann.must('addComputer', { level: 'easy' });
    assert.equal(
      (await query(database, 'SELECT id FROM farkle_rooms')).length,
      1,
      'as a backup reads',
    );
    await first.stop('SIGKILL');
    assert.equal((await comeBack(await serve(context, { database }), ann)).room.seats.length, 2);
    await assert.rejects(serve(context, { database }), /another room server is using it/);
  });

  it('remembers a request across a restart, whatever others ask meanwhile', async (context) => {
    const server = await serve(context);
    const ann = await create(server);
    const bob = await enter(server, ann.room.id);
    await ann.must('addComputer', { id: 'once', level: 'easy' });
    for (let count = 0; count < 50; count++) await bob.must('join', { name: `Bob ${count}` });
    await server.close();
    const back = await comeBack(await serve(context, { database: server.database }), ann);
    await back.must('addComputer', { id: 'once', level: 'easy' });
    assert.equal(back.room.seats.length, 3);
  });

  it('keeps a room for 30 days after a change, and an address for one', async (context) => {
    const server = await serve(context);
    const { database } = server;
    const [[old], [recent]] = [await begin(server, ['A', 'B']), await begin(server, ['C', 'D'])];
    await old.must('act', await old.nextAct());
    await server.close();
    const ago = (days) => Date.now() - days * DAY_MS;
    await query(
      database,
      `UPDATE farkle_rooms SET created_at = ${ago(40)}, changed_at = ${ago(29)};
       UPDATE farkle_rooms SET changed_at = ${ago(31)} WHERE id = '${old.room.id}'`,
    );
    const next = await serve(context, { database });
    assert.equal((await comeBack(next, recent)).room.you, 0);
    const signal = AbortSignal.timeout(20_000);
    while (!next.log.some(({ event }) => event === 'expired')) {
      await healthOf(next);
      signal.throwIfAborted();
    }
    assertRefused((await comeBack(next, old)).heard[0], 'no-such-room', { days: 30 });
    assert.deepEqual(await query(database, 'SELECT * FROM farkle_actions'), []);
    assert.deepEqual(await query(database, 'SELECT address FROM farkle_rooms'), [
      { address: null },
    ]);
  });
});

describe('version 1', () => {
  it('of the schema is brought to what a new database has', async (context) => {
    const { database, close } = await serve(context, { database: newFile() });
    await close();
    const schemaOf = async (file) => {
      const rows = await query(file, 'SELECT sql FROM sqlite_schema ORDER BY name');
      return rows.map(({ sql }) => sql?.replace(/\s+/g, ' '));
    };
    const old = await serve(context, { database: await loadFixture(newFile()) });
    await old.close();
    assert.deepEqual(await schemaOf(database), await schemaOf(old.database));
  });

  it('of a finished game opens as version 2 stored it, and is still told to the host', async (context) => {
    const database = await loadFixture(await newDatabase(), 2);
    await query(database, 'UPDATE farkle_games SET due_at = 0');
    let onGameEnd;
    const told = new Promise((resolve) => (onGameEnd = resolve));
    const server = await serve(context, { database, onGameEnd });
    const { room, number, seats } = await told;
    assert.deepEqual([number, seats.map(({ name }) => name)], [1, ['Ann', 'Bob']]);
    const bob = await enter(server, room, { token: 'b'.repeat(32) });
    const { games } = await bob.must('listGames');
    assert.deepEqual([bob.room.finished, games.map(({ winner }) => winner)], [1, [0]]);
  });

  it('refuses the database of a later release', async (context) => {
    const database = await loadFixture(await newDatabase());
    await query(database, 'INSERT INTO farkle_schema VALUES (3)');
    await assert.rejects(serve(context, { database }), /version 3, and this release knows 2/);
  });

  /** Only the fields that `expected` has, since a later server may add more. `"*"` is any value. */
  function knownPart(value, expected) {
    if (expected === '*' && value !== undefined) return '*';
    if (Array.isArray(value)) return value.map((item, at) => knownPart(item, expected?.[at]));
    if (!value || !expected || typeof expected !== 'object') return value;
    const fields = Object.keys(expected);
    return Object.fromEntries(fields.map((name) => [name, knownPart(value[name], expected[name])]));
  }

  it('of the protocol is spoken, in a room that version 1 has stored', async (context) => {
    const server = await serve(context, { database: await loadFixture(await newDatabase()) });
    const clients = {};
    for (const { from, send, hears } of JSON.parse(fixture('protocol-1.json'))) {
      const client = (clients[from] ??= new Client(server.url));
      await client.opened;
      await seeAll(client.room ? [client] : []);
      client.heard = [];
      await (send.id ? client.ask(send.type, send) : client.hello(send));
      assert.deepEqual(knownPart(client.heard, hears), hears, JSON.stringify(send));
    }
  });
});
