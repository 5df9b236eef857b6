/** `kill -9` under load, at moments that follow from a seed. CRASH_SEED chooses another. */

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { parseGame } from '../../../dist/lib/engine.js';
import { Closed, newToken } from '../client.js';
import { newFile, newFolder, newPostgres } from '../databases.js';
import { comeBack, create, enter, spawnServer, UNLIMITED } from '../support.js';

const ROOMS = 24;
const seed = Number(process.env.CRASH_SEED ?? 1);
/** A kill comes so many milliseconds after so many more actions have been acknowledged. */
const MOMENTS = fc.sample(
  fc.noBias(fc.record({ actions: fc.integer({ min: 1, max: 250 }), ms: fc.nat(5), at: fc.nat() })),
  { seed, numRuns: 10 },
);

/** A seat that plays as fast as it is answered, and remembers the request that was not. */
class Player {
  unanswered = null;
  /** The requests that were answered with `done`. */
  acknowledged = [];

  constructor(client, process) {
    this.client = client;
    this.process = process;
  }

  async send(request) {
    this.unanswered = request;
    await this.client.must('act', request);
    this.unanswered = null;
    this.acknowledged.push(request);
  }

  async play(round) {
    const { client } = this;
    try {
      while ((await client.until(() => round.isOver || client.isDue)) && !round.isOver) {
        await this.send({ id: newToken(), ...(await client.nextAct()) });
        round.count();
      }
    } catch (error) {
      if (!(error instanceof Closed)) throw error;
    }
  }
}

/** Two people, on different processes if there are two, and in every third room a computer. */
async function openRoom(servers, number) {
  const [one, other] = [number, number + 1].map((at) => at % servers.length);
  const ann = await create(servers[one], { rules: { target: 20_000 } });
  const bob = await enter(servers[other], ann.room.id);
  await bob.must('join', { name: 'Bob' });
  if (number % 3 === 0) await ann.must('addComputer', { level: 'easy' });
  await ann.must('start');
  await bob.until(({ game }) => game);
  return [new Player(ann, one), new Player(bob, other)];
}

/** Plays until the moment, and kills. Resolves once every player has stopped. */
async function playAndKill(players, server, { actions, ms }) {
  const round = { isOver: false };
  const reached = new Promise((resolve) => (round.count = () => --actions || resolve()));
  const playing = Promise.all(players.map((player) => player.play(round)));
  await Promise.race([reached, playing]);
  if (ms) await sleep(ms);
  assert.deepEqual(await server.stop('SIGKILL'), [null, 'SIGKILL']);
  round.isOver = true;
  for (const { client } of players) client.emit('change');
  await playing;
}

/** Holds what a new process reads from the store against all that the room's players were told. */
async function recover(room, server, killed, tally) {
  const told = room.map(({ client }) => client.game.actions);
  const returning = room.filter(({ process }) => process === killed);
  for (const player of returning) player.client = await comeBack(server, player.client);
  const stored = returning[0].client.game.actions;
  for (const seen of told) assert.deepEqual(stored.slice(0, seen.length), seen);
  for (const { index, action } of room.flatMap(({ acknowledged }) => acknowledged)) {
    assert.deepEqual([stored[index]?.action, stored[index]?.keep], [action.action, action.keep]);
  }

  for (const player of room.filter(({ unanswered }) => unanswered)) {
    const { index } = player.unanswered;
    tally[index < stored.length ? 'stored' : 'notStored']++;
    await player.send(player.unanswered);
    assert.deepEqual(player.client.game.actions.slice(0, stored.length), stored);
  }
}

async function survivesKills(context, database, processes) {
  const flags = ['--database', database, '--computer-pause', '0', ...UNLIMITED];
  const servers = await Promise.all(Array.from({ length: processes }, () => spawnServer(flags)));
  context.after(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));
  const rooms = await Promise.all(Array.from({ length: ROOMS }, (_, at) => openRoom(servers, at)));
  const tally = { stored: 0, notStored: 0 };

  for (const moment of MOMENTS) {
    const killed = moment.at % processes;
    await playAndKill(rooms.flat(), servers[killed], moment);
    assert.deepEqual(
      servers[killed].log.filter(({ level }) => level === 'error'),
      [],
    );
    servers[killed] = await spawnServer(flags);
    await Promise.all(rooms.map((room) => recover(room, servers[killed], killed, tally)));
  }

  // Without a computer, each stored action is one request's, so a repeat has added none.
  for (const room of rooms.filter(([{ client }]) => client.room.seats.length === 2)) {
    const asked = room.flatMap(({ acknowledged }) => acknowledged.map(({ index }) => index));
    const { game } = await comeBack(servers[0], room[0].client);
    assert.deepEqual(
      asked.sort((one, other) => one - other),
      [...game.actions.keys()],
    );
  }
  assert.ok(tally.stored + tally.notStored > 0, 'no kill met a request under way');
  const { length } = rooms.flat().flatMap(({ acknowledged }) => acknowledged);
  context.diagnostic(
    `seed ${seed}: ${MOMENTS.length} kills, ${length} actions acknowledged; of those cut off, ` +
      `${tally.stored} had been stored and ${tally.notStored} had not`,
  );
}

/** Short games, one after another, until the connection is lost. Notes each that it sees end. */
async function playOn(client, seen, round) {
  const { id } = client.room;
  try {
    while (!round.isOver) {
      const { game, number, room } = client;
      if (game.winner !== null && !seen.has(`${id} ${number}`)) {
        seen.set(`${id} ${number}`, game);
        round.count();
      }
      if (room.status === 'over' && !room.seats[room.you].rematch)
        await client.must('rematch', { game: number });
      else if (client.isDue) await client.must('act', await client.nextAct());
      else await client.until(() => round.isOver || client.game !== game || client.room !== room);
    }
  } catch (error) {
    if (!(error instanceof Closed)) throw error;
  }
}

async function keepsResults(context, database, processes) {
  const results = join(newFolder(), 'results');
  const main = fileURLToPath(new URL('../fixtures/hooked.js', import.meta.url));
  const start = () => spawnServer([database, results], { main });
  const servers = await Promise.all(Array.from({ length: processes }, start));
  context.after(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));
  const clients = [];
  for (let at = 0; at < ROOMS; at++) {
    clients.push(await create(servers[at % processes], { rules: { target: 500 } }));
    await clients[at].must('addComputer', { level: 'easy' });
    await clients[at].must('start');
  }
  const reported = () =>
    new Map(
      (existsSync(results) ? readFileSync(results, 'utf8').split('\n').slice(0, -1) : [])
        .map((line) => JSON.parse(line))
        .map(({ room, number, game }) => [`${room} ${number}`, game]),
    );
  const seen = new Map();
  const missing = (told = reported()) => [...seen.keys()].filter((key) => !told.has(key));
  let cutOff = 0;

  for (const { actions, ms, at } of MOMENTS) {
    const killed = at % processes;
    const players = clients.map((client) => ({
      client,
      play: (round) => playOn(client, seen, round),
    }));
    await playAndKill(players, servers[killed], { actions: Math.ceil(actions / 10), ms });
    cutOff += missing().length;
    servers[killed] = await start();
    for (let index = killed; index < ROOMS; index += processes) {
      clients[index] = await comeBack(servers[killed], clients[index]);
    }
  }

  const signal = AbortSignal.timeout(60_000);
  while (missing().length) await sleep(200, null, { signal });
  const told = reported();
  for (const [key, game] of seen) {
    const [id, number] = key.split(' ');
    const client = clients.find(({ room }) => room.id === id);
    const { record } = await client.must('recall', { number: Number(number) });
    assert.deepEqual([parseGame(told.get(key)), parseGame(record.game)], [game, game]);
  }
  for (const client of clients) {
    const { games } = await client.must('listGames');
    assert.deepEqual(
      games.map(({ number }) => number),
      games.map((_, index) => games.length - index),
    );
  }
  assert.ok(cutOff > 0, 'no kill met a hook under way');
  context.diagnostic(
    `${seen.size} games seen to end; at the kills, ${cutOff} results were still owed`,
  );
}

it('SQLite keeps each game that a player saw end, and tells the host of it', (context) =>
  keepsResults(context, newFile(), 1));

it('so does PostgreSQL, with two processes', async (context) =>
  keepsResults(context, await newPostgres(), 2));

it('SQLite loses no acknowledged action, and changes no roll', (context) =>
  survivesKills(context, newFile(), 1));

it('nor does PostgreSQL, while a second process plays on', async (context) =>
  survivesKills(context, await newPostgres(), 2));
