/** Who may connect and how much they may ask, and that a refusal is theirs alone. */

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { act, createGame, positionOf, rankMoves } from '../../dist/lib/engine.js';
import { attachRooms } from '../dist/lib/server/index.js';
import { assertRefused, Client } from './client.js';
import { newFile } from './databases.js';
import { begin, comeBack, create, enter, healthOf, serve, SHORT } from './support.js';

const FOR_GOOD = 4000;
const TRY_LATER = 1013;

const from = (address) => ({ headers: { 'x-forwarded-for': address } });
/** By default, the tests' own address is trusted as a proxy. */
const behindProxy = (context, limits) => serve(context, { limits });

async function assertDismissed(client, closeCode, code, values) {
  assert.equal(await client.until(() => client.closeCode), closeCode);
  assertRefused(client.heard.at(-1), code, values);
}

describe('origins', () => {
  async function assertOrigins(server, allowed, refused) {
    for (const origin of allowed) assert.ok((await create(server, {}, { origin })).room, origin);
    for (const origin of refused) {
      const client = await create(server, {}, { origin });
      await assertDismissed(client, FOR_GOOD, 'origin-not-allowed', { origin });
    }
  }

  it('are those on loopback by default', async (context) => {
    await assertOrigins(
      await serve(context),
      ['http://localhost:8000', 'http://127.0.0.1', 'https://[::1]:3'],
      ['https://example.com', 'http://localhost.example.com', 'null'],
    );
  });

  it('are only those listed, by scheme, host and port', async (context) => {
    await assertOrigins(
      await serve(context, { origins: ['https://Example.com/games/farkle.html'] }),
      ['https://example.com', undefined],
      ['http://example.com', 'https://example.com:8', 'https://a.example.com', 'http://localhost'],
    );
  });

  it('are any subdomain, with a star in front', async (context) => {
    await assertOrigins(
      await serve(context, { origins: ['https://*.Example.com/'] }),
      ['https://a.example.com', 'https://b.a.example.com'],
      [
        'https://example.com',
        'https://notexample.com',
        'https://a.example.com.example.org',
        'https://a.example.com:8',
        'http://a.example.com',
      ],
    );
  });

  it('are all, with a star', async (context) => {
    await assertOrigins(await serve(context, { origins: ['*'] }), ['https://example.com'], []);
  });
});

describe('a connection', () => {
  it('may not send a large message', async (context) => {
    const server = await serve(context, { limits: { messageBytes: 200 } });
    const [ann, bob] = await begin(server, ['Ann', 'Bob']);
    const answer = await ann.ask('ping', { padding: 'é'.repeat(100) });
    assertRefused(answer, 'message-too-large', { most: 200 });
    await ann.must('act', await ann.nextAct());
    ann.send({ padding: 'x'.repeat(100_000) });
    assert.equal(await ann.until(() => ann.closeCode), 1009);
    await bob.must('ping');
  });

  it('is refused beyond its rate, and cut off for a flood, alone', async (context) => {
    const server = await serve(context, { limits: { messagesPerSecond: 10 } });
    const [ann] = await begin(server, ['Ann', 'Bob']);
    const flooder = await create(server);
    const answers = await Promise.all(Array.from({ length: 20 }, () => flooder.ask('ping')));
    assertRefused(answers.at(-1), 'too-fast', { retryAfter: 1 });
    for (let id = 0; id < 500; id++) flooder.send({ type: 'ping', id: `${id}` });
    await ann.must('act', await ann.nextAct());
    await assertDismissed(flooder, TRY_LATER, 'too-fast', { retryAfter: 1 });
    assert.ok(flooder.heard.length < 100);
    await (await comeBack(server, flooder)).must('ping');
  });

  it('is told which versions the server speaks, and that a room is unknown', async (context) => {
    const server = await serve(context);
    const later = new Client(server.url);
    await later.hello({ version: 2, type: 'knock' });
    await assertDismissed(later, FOR_GOOD, 'wrong-version', { least: 1, most: 1 });
    for (const id of ['0'.repeat(32), 'cut-short']) {
      await assertDismissed(await enter(server, id), FOR_GOOD, 'no-such-room', { days: 30 });
    }
  });
});

describe('an address', () => {
  it('has only so many connections at once, and so has the server', async (context) => {
    const server = await behindProxy(context, { connectionsPerAddress: 1, connections: 2 });
    const first = await create(server, {}, from('192.0.2.1'));
    const second = await create(server, {}, from('192.0.2.1'));
    await assertDismissed(second, TRY_LATER, 'too-many-connections', { most: 1 });
    const other = await enter(server, first.room.id, from('192.0.2.2'));
    await assertDismissed(await create(server, {}, from('192.0.2.3')), TRY_LATER, 'server-full');
    await first.close();
    await other.until(({ room }) => !room.seats[0].connected);
    assert.ok((await create(server, {}, from('192.0.2.1'))).room);
  });

  it('connects only so often', async (context) => {
    const server = await serve(context, { limits: { connectionsPerMinute: 1 } });
    await (await create(server)).close();
    await assertDismissed(await create(server), TRY_LATER, 'too-fast');
  });

  it('makes only so many rooms, and the store keeps only so many', async (context) => {
    const server = await behindProxy(context, { roomsPerAddress: 1, rooms: 2 });
    const ann = await create(server, {}, from('2001:db8::1'));
    const neighbour = await create(server, {}, from('2001:db8::2'));
    await assertDismissed(neighbour, FOR_GOOD, 'too-many-rooms', { most: 1 });
    assert.ok((await create(server, {}, from('2001:db8:0:1::1'))).room);
    await assertDismissed(await create(server, {}, from('192.0.2.1')), TRY_LATER, 'server-full');
    const again = await create(server, {}, { token: ann.token, ...from('2001:db8::1') });
    assert.equal(again.room.id, ann.room.id);
  });

  it('is what a trusted proxy says, and nobody else', async (context) => {
    const limits = { roomsPerAddress: 1 };
    const direct = await serve(context, { limits, trustProxy: [] });
    await create(direct, {}, from('192.0.2.1'));
    assertRefused((await create(direct, {}, from('192.0.2.2'))).heard[0], 'too-many-rooms');
    const told = direct.log.filter(({ event }) => event === 'forwarded-address-ignored');
    assert.deepEqual(
      told.map(({ from }) => from),
      ['127.0.0.1'],
    );
    const proxied = await behindProxy(context, limits);
    await create(proxied, {}, from('192.0.2.1'));
    assert.ok((await create(proxied, {}, from('192.0.2.3'))).room);
    assert.ok(!proxied.log.some(({ event }) => event === 'forwarded-address-ignored'));
    const claimed = await create(proxied, {}, from('192.0.2.2, 192.0.2.1:5000'));
    assertRefused(claimed.heard[0], 'too-many-rooms');
  });

  it('is taken from a proxy on loopback only if the host’s server listens only there', async (context) => {
    const host = createServer();
    const options = { database: newFile(), limits: { roomsPerAddress: 1 }, log() {} };
    const rooms = await attachRooms(host, options);
    context.after(() => rooms.close().then(() => host.close()));
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const server = { url: `ws://127.0.0.1:${host.address().port}/rooms` };
    for (const address of ['192.0.2.1', '192.0.2.2']) {
      assert.ok((await create(server, {}, from(address))).room);
    }
    // A test listens on loopback alone, so the server only says that it is open to all.
    context.mock.method(host, 'address', () => ({ address: '::' }));
    await create(server, {}, from('192.0.2.3'));
    assertRefused((await create(server, {}, from('192.0.2.4'))).heard[0], 'too-many-rooms');
  });

  const skip = process.platform === 'win32' && 'needs a Unix socket';
  it('is taken from a proxy on a Unix socket', { skip }, async (context) => {
    const [host, path] = [createServer(), newFile()];
    const options = { database: newFile(), limits: { roomsPerAddress: 1 }, log() {} };
    const rooms = await attachRooms(host, options);
    context.after(() => rooms.close().then(() => host.close()));
    await once(host.listen(path), 'listening');
    for (const address of ['192.0.2.1', '192.0.2.2']) {
      assert.ok((await create({ url: `ws+unix:${path}:/rooms` }, {}, from(address))).room);
    }
  });

  it('may be a school of 200, who each make a room, edit its rules, peek and reload', async (context) => {
    const server = await serve(context);
    const school = from('192.0.2.1');
    async function attend() {
      const pupil = await create(server, { rules: SHORT }, school);
      for (const target of [2000, 3000, 4000]) await pupil.must('configure', { rules: { target } });
      const rooms = [{ room: pupil.room.id, token: pupil.token }];
      const peeked = await new Client(server.url, school).hello({ type: 'peek', rooms });
      assert.equal(peeked.type, 'standings');
      const again = await enter(server, pupil.room.id, { token: pupil.token, ...school });
      await again.must('addComputer', { level: 'easy' });
      await again.must('start');
    }
    await Promise.all(Array.from({ length: 200 }, attend));
  });

  it('has house rules checked only so often', async (context) => {
    const ann = await create(await serve(context, { limits: { rulesPerMinute: 1 } }));
    await ann.must('configure', { rules: SHORT });
    assertRefused(await ann.ask('configure', { rules: { target: 2000 } }), 'too-fast');
    await ann.must('configure', { rules: 'greed' });
  });

  it('holds up no other room while its house rules are checked', async (context) => {
    const server = await serve(context);
    const [ann, bob] = [await create(server), await create(server)];
    const faces = { 1: Array(6).fill(10_000), 5: Array(6).fill(5000) };
    const rules = { minBank: 10_000, farklePenalty: 50, extendSets: true, faces };
    let isChecked = false;
    const checked = ann.ask('configure', { rules }).then(() => (isChecked = true));
    for (let count = 0; count < 5; count++) await bob.must('ping');
    assert.equal(isChecked, false);
    await checked;
    assert.equal(ann.room.rules.minBank, 10_000);
  });
});

describe('a room', () => {
  it('has only so many watchers, who keep no player out', async (context) => {
    const server = await serve(context, { limits: { watchersPerRoom: 1 } });
    const ann = await create(server);
    await enter(server, ann.room.id);
    const late = await enter(server, ann.room.id);
    await assertDismissed(late, FOR_GOOD, 'too-many-watchers', { most: 1 });
    assert.equal((await comeBack(server, ann)).room.you, 0);
  });

  it('stops a game that is too long, without a winner, and can play another', async (context) => {
    const server = await serve(context, { limits: { actionsPerGame: 3 } });
    const players = await begin(server, ['Ann', 'Bob']);
    await Promise.all(players.map((client) => client.play()));
    const { game } = players[0];
    assert.deepEqual([game.actions.length, game.winner], [3, null]);
    const mover = players[game.turn];
    assertRefused(await mover.ask('act', await mover.nextAct()), 'wrong-status');
    for (const client of players) await client.must('rematch', { game: 1 });
    await mover.until(({ number, room }) => number === 2 && room.status === 'playing');
  });

  it('leaves memory once nobody is in it', async (context) => {
    const server = await serve(context, { absentAfter: 0 });
    const ann = await create(server);
    await ann.close();
    const signal = AbortSignal.timeout(20_000);
    while ((await (await healthOf(server)).json()).rooms) signal.throwIfAborted();
    assert.equal((await comeBack(server, ann)).room.you, 0);
  });
});

describe('solving house rules', () => {
  async function startAgainst(level, server, rules, address = '192.0.2.1') {
    const client = await create(server, { rules }, from(address));
    await client.must('addComputer', { level });
    return { client, answer: await client.ask('start') };
  }

  it('is limited for an address and in all, and only Expert needs it', async (context) => {
    const server = await behindProxy(context, { solvesPerHour: 1, houseTables: 2 });
    const codeOf = async (...game) => {
      const { answer } = await startAgainst(game[0], server, ...game.slice(1));
      return answer.code ?? answer.type;
    };
    const { client } = await startAgainst('expert', server, SHORT);
    assert.equal(client.room.expert, 'solving');
    assert.equal(await codeOf('expert', { target: 1050 }), 'cannot-solve');
    assert.equal(await codeOf('expert', SHORT), 'done');
    assert.equal(await codeOf('expert', 'greed'), 'done');
    assert.equal(await codeOf('hard', { target: 1050 }), 'done');
    assert.equal(await codeOf('expert', { target: 1050 }, '192.0.2.2'), 'done');
    assert.equal(await codeOf('expert', { target: 1100 }, '192.0.2.3'), 'cannot-solve');
    await client.until(({ room }) => !room.expert);
    await client.play();
    assert.notEqual(client.game.winner, null);
  });

  it('is given up after a time, and tried again while the game goes on', async (context) => {
    const server = await behindProxy(context, { solveSeconds: 1 });
    const rules = { target: 20_000, ofAKind: 'double', extendSets: true, opening: 3000 };
    const { client } = await startAgainst('expert', server, rules);
    await client.until(({ room }) => room.expert === 'unavailable');
    await client.play(({ game }) => game.turnCount >= 2);
    const signal = AbortSignal.timeout(30_000);
    while (server.log.filter(({ event }) => event === 'solve-given-up').length < 2) {
      await (await comeBack(server, client)).close();
      assert.equal(client.room.expert, 'unavailable');
      await sleep(200, null, { signal });
    }
  });

  it('is refused in the lobby if it cannot fit, whichever is chosen last', async (context) => {
    const server = await serve(context);
    const rules = { piggyback: true, extendSets: true, farklePenalty: 500, target: 20_000 };
    const ann = await create(server, { rules });
    assertRefused(await ann.ask('addComputer', { level: 'expert' }), 'too-large-to-solve');
    await ann.must('addComputer', { level: 'hard' });
    await ann.must('configure', { rules: { piggyback: true } });
    await ann.must('addComputer', { level: 'expert' });
    assertRefused(await ann.ask('configure', { rules }), 'too-large-to-solve');
    assert.deepEqual(ann.room.rules, { piggyback: true });
  });

  it('holds only so much memory in tables', async (context) => {
    const server = await serve(context, { limits: { tableMegabytes: 1 } });
    const start = async (target) =>
      (await startAgainst('expert', server, { piggyback: true, target })).answer;
    assert.equal((await start(1500)).type, 'done');
    assertRefused(await start(1550), 'cannot-solve');
  });

  it('lets a small solve pass a long one', async (context) => {
    const server = await serve(context);
    const rich = { ofAKind: [10_000, 10_000, 10_000], straight: 10_000, threePairs: 10_000 };
    const rules = { ...rich, target: 20_000, extendSets: true, equalTurns: true };
    const long = (await startAgainst('expert', server, rules)).client;
    const { client } = await startAgainst('expert', server, SHORT);
    await client.until(({ room }) => !room.expert);
    await long.must('ping');
    assert.equal(long.room.expert, 'solving');
  });

  it('gives Expert the moves that the engine has', async (context) => {
    const rules = { target: 2000, piggyback: true, farklePenalty: 100 };
    const { client } = await startAgainst('expert', await serve(context), rules);
    await client.play();
    let game = createGame({ rules, seats: client.game.seats, seed: null });
    for (const action of client.game.actions) {
      const position = game.turn === 1 && positionOf(game);
      const ranked = position ? await rankMoves(position) : [];
      const made = ranked.find(
        (move) =>
          move.action === action.action &&
          `${move.keep}` === `${action.keep ?? []}` &&
          !move.takeOver === !action.takeOver,
      );
      if (ranked.length) assert.ok(ranked[0].winChance - made.winChance < 1e-5);
      game = act(game, action);
    }
  });
});
