/** Finished games: what the players can look up, and what the host is told. */

import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { describe, it } from 'node:test';
import { act, createGame, parseGame } from '../../dist/lib/engine.js';
import { assertRefused } from './client.js';
import { query } from './databases.js';
import { begin, comeBack, create, enter, serve, SHORT } from './support.js';

/** A hook, and a promise of its next call. */
function hook(behave = () => {}) {
  const calls = new EventEmitter();
  const onGameEnd = (result) => {
    calls.emit('call', result);
    return behave();
  };
  return { onGameEnd, next: async () => (await once(calls, 'call'))[0] };
}

describe('a room’s finished games', () => {
  it('outlast a rematch, the lobby and a restart, for a friend who was away', async (context) => {
    const server = await serve(context);
    const [ann, bob] = await begin(server, ['Ann', 'Bob'], { rules: SHORT });
    await Promise.all([ann.play(), bob.play()]);
    const first = ann.game;
    for (const client of [bob, ann]) await client.must('rematch', { game: 1 });
    await bob.close();
    await ann.must('resign', { game: 2 });
    await ann.must('reopen', { game: 2 });
    await server.close();

    const back = await comeBack(await serve(context, { database: server.database }), bob);
    const { games } = await back.must('listGames');
    assert.deepEqual(
      [back.room.finished, ...games.map(({ number, scores, winner }) => [number, scores, winner])],
      [2, [2, [0, 0], 1], [1, first.scores, first.winner]],
    );
    assert.deepEqual(parseGame((await back.must('recall', { number: 1 })).record.game), first);
    assertRefused(await back.ask('recall', { number: 3 }), 'no-such-game');
  });

  it('include one that an earlier release left finished', async (context) => {
    const server = await serve(context);
    const [ann] = await begin(server, ['Ann', 'Bob']);
    await ann.must('resign', { game: 1 });
    await server.close();
    const { database } = server;
    const [row] = await query(database, 'SELECT state FROM farkle_rooms');
    const added = { finished: undefined, standing: undefined, since: undefined };
    const state = JSON.stringify({ ...JSON.parse(row.state), ...added });
    await query(database, `DELETE FROM farkle_games; UPDATE farkle_rooms SET state = '${state}'`);
    const back = await comeBack(await serve(context, { database }), ann);
    await back.must('reopen', { game: 1 });
    assert.deepEqual(
      (await back.must('listGames')).games.map(({ winner }) => winner),
      [1],
    );
  });
});

describe('onGameEnd', () => {
  it('gets the game, and each seat’s user, hints and moves by a stand-in', async (context) => {
    const { onGameEnd, next } = hook();
    const identify = async ({ headers }) => headers.cookie ?? null;
    const server = await serve(context, { onGameEnd, identify, absentAfter: 0 });
    const ann = await create(server, { rules: SHORT, hints: true }, { headers: { cookie: 'u7' } });
    const bob = await enter(server, ann.room.id);
    await bob.must('join', { name: 'Bob' });
    await ann.must('addComputer', { level: 'easy' });
    await ann.must('start');
    await bob.must('hinted', { game: 1, index: 0 });
    for (const id of 'ab') await ann.must('hinted', { id, game: 1, index: 0 });
    await bob.close();
    await ann.until(({ room }) => room.seats[1].absent);
    await ann.must('handOver', { seat: 1 });
    const [result] = await Promise.all([next(), ann.play()]);

    let [game, stoodIn] = [createGame(ann.game.setup), 0];
    for (const action of ann.game.actions) {
      if (game.turn === 1) stoodIn++;
      game = act(game, action);
    }
    assert.ok(stoodIn > 0);
    assert.deepEqual(
      { ...result, game: parseGame(result.game) },
      {
        room: ann.room.id,
        number: 1,
        game: ann.game,
        seats: [
          { name: 'Ann', user: 'u7', hints: 1, stoodIn: 0 },
          { name: 'Bob', hints: 0, stoodIn },
          { level: 'easy', hints: 0, stoodIn: 0 },
        ],
      },
    );
    assert.doesNotMatch(JSON.stringify(await ann.must('recall', { number: 1 })), /u7/);
  });

  it('is called again after it throws, and after a restart, until it has returned', async (context) => {
    const failing = hook(() => Promise.reject(new Error('the leaderboard is down')));
    const server = await serve(context, { onGameEnd: failing.onGameEnd });
    const [ann] = await begin(server, ['Ann', 'Bob']);
    const [first] = await Promise.all([failing.next(), ann.must('resign', { game: 1 })]);
    assert.deepEqual(await failing.next(), first);
    await server.close();
    assert.ok(server.log.some(({ event }) => event === 'hook-failed'));

    const { onGameEnd, next } = hook();
    const { database } = server;
    const [again, restarted] = await Promise.all([next(), serve(context, { database, onGameEnd })]);
    assert.deepEqual(again, first);
    await restarted.close();
    assert.deepEqual(await query(database, 'SELECT due_at FROM farkle_games'), [{ due_at: null }]);
  });
});

it('an identify that throws lets nobody in as a stranger', async (context) => {
  const identify = () => Promise.reject(new Error('no sessions'));
  const ann = await create(await serve(context, { identify }));
  assertRefused(ann.heard[0], 'unavailable');
});
