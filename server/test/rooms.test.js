/** A room's life, as its players see it. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { act, chooseMove, createGame, positionOf } from '../../dist/lib/engine.js';
import { assertRefused, newToken } from './client.js';
import { begin, comeBack, create, enter, gather, seeAll, serve, SHORT } from './support.js';

const names = ({ room }) => room.seats.map(({ name, level }) => name ?? level);
const playAll = (clients) => Promise.all(clients.map((client) => client.play()));

/** Replays a game, and checks that a seat's every move is the level's. */
async function assertPlayedBy(level, seat, { setup, actions }) {
  let game = createGame(setup);
  let moves = 0;
  for (const action of actions) {
    const position = game.turn === seat && positionOf(game);
    if (position) {
      const move = await chooseMove(level, position);
      assert.deepEqual([action.action, action.keep], [move.action, move.keep]);
      moves++;
    }
    game = act(game, action);
  }
  assert.ok(moves > 0);
}

it('each game has an id of its own, which every device gets, also after a restart', async (context) => {
  const server = await serve(context);
  const [[ann, bob], [other]] = [
    await begin(server, ['Ann', 'Bob']),
    await begin(server, ['Ann', 'Bob']),
  ];
  assert.equal(ann.game.id, bob.game.id);
  assert.notEqual(ann.game.id, other.game.id);
  await server.close();
  const back = await comeBack(await serve(context, { database: server.database }), ann);
  assert.equal(back.game.id, ann.game.id);
  // The first boards refuse a set-up with any other field.
  assert.deepEqual(Object.keys(back.heard[0].game.setup), ['rules', 'seats', 'first', 'seed']);
});

describe('the lobby', () => {
  it('is made once, however often and however quickly it is asked for', async (context) => {
    const server = await serve(context);
    const token = newToken();
    const tries = await Promise.all([1, 2, 3].map(() => create(server, {}, { token })));
    const stranger = await create(server);
    assert.equal(new Set(tries.map(({ room }) => room.id)).size, 1);
    assert.notEqual(stranger.room.id, tries[0].room.id);
    assert.deepEqual(names(tries[2]), ['Ann']);
  });

  it('lets only the maker choose rules, add and remove seats, and start', async (context) => {
    const [ann, bob, cy] = await gather(await serve(context), ['Ann', 'Bob', 'Cy']);
    const asks = [
      ['configure', { rules: 'greed', hints: true }],
      ['addComputer', { level: 'easy' }],
      ['remove', { seat: cy.room.seats[2].id }],
      ['start'],
    ];
    assert.equal(bob.room.hints, false);
    for (const ask of asks) {
      assertRefused(await bob.ask(...ask), 'not-maker');
      await ann.must(...ask);
    }
    await seeAll([bob, cy]);
    assert.deepEqual([names(bob), bob.room.hints], [['Ann', 'Bob', 'easy'], true]);
    assert.deepEqual([bob.game.setup.rules.dice, bob.game.setup.seed], [5, null]);
    assert.deepEqual([cy.room.you, cy.room.watchers], [null, 1]);
  });

  it('has 2 to 8 seats, and acts once on a request that is sent again', async (context) => {
    const server = await serve(context);
    const ann = await create(server);
    assertRefused(await ann.ask('start'), 'too-few-seats', { least: 2 });
    for (const id of 'aabbcdefgga') await ann.must('addComputer', { id, level: 'easy' });
    assert.equal(ann.room.seats.length, 8);
    const bob = await enter(server, ann.room.id);
    assertRefused(await bob.ask('join', { name: 'Bob' }), 'room-full', { most: 8 });
    await ann.must('remove', { seat: 3 });
    assertRefused(await ann.ask('remove', { seat: 3 }), 'no-such-seat');
    await bob.must('join', { id: 'a', name: 'Bob' });
    assert.equal(bob.room.you, 7);
  });

  it('keeps names as text, tidied, and tells them apart', async (context) => {
    const [, bob] = await gather(await serve(context), ['Ann', 'Bob']);
    const tidied = [
      ['  Bob \t\n Lee ', 'Bob Lee'],
      ['<img src=x onerror="a">', '<img src=x onerror="a">'],
      ["'); DROP TABLE rooms;--", "'); DROP TABLE rooms;--"],
      ['Zoe\u0308', 'Zoë'],
      ['\u202eBob\0\ud800', 'Bob'],
      ['👩‍👩‍👧', '👩‍👩‍👧'],
    ];
    for (const [name, shown] of tidied) {
      await bob.must('join', { name });
      assert.deepEqual(names(bob), ['Ann', shown]);
    }
    for (const name of ['', '  ', '\u200b\u3164', 'x'.repeat(41)]) {
      assertRefused(await bob.ask('join', { name }), 'bad-name', { most: 40 });
    }
    for (const name of [' ann', 'A\u200bnn']) {
      assertRefused(await bob.ask('join', { name }), 'name-taken');
    }
  });

  it("refuses rules with the engine's reason, and keeps the old ones", async (context) => {
    const ann = await create(await serve(context), { rules: SHORT });
    const { values } = await ann.ask('configure', { rules: { target: 7 } });
    assert.deepEqual([values.code, values.reason], ['invalid-rules', 'out-of-range']);
    await ann.must('configure', { hints: true });
    assert.deepEqual(ann.room.rules, SHORT);
  });

  it("passes the maker's rights on while the maker is gone, or has left, but not the right to remove the maker", async (context) => {
    const server = await serve(context, { absentAfter: 50 });
    const [ann, bob] = await gather(server, ['Ann', 'Bob']);
    await ann.close();
    await bob.until(({ room }) => room.seats[0].absent);
    assert.equal(bob.heard.find(({ room }) => room?.seats[0].absent).room.maker, 0);
    await bob.until(({ room }) => room.maker === 1);
    assertRefused(await bob.ask('remove', { seat: 0 }), 'not-maker');
    await bob.must('addComputer', { level: 'easy' });
    const back = await comeBack(server, ann);
    assertRefused(await bob.ask('start'), 'not-maker');
    await back.must('leave');
    await bob.must('start');
    assert.deepEqual(names(bob), ['Bob', 'easy']);
  });
});

describe('a game', () => {
  it('is the same for its players and for a watcher who comes late', async (context) => {
    const server = await serve(context);
    const players = await begin(server, ['Ann', 'Bob', 'Cy'], { rules: SHORT });
    await players[0].must('act', await players[0].nextAct());
    const watcher = await enter(server, players[0].room.id);
    assertRefused(await watcher.ask('join', { name: 'Di' }), 'wrong-status', { status: 'playing' });
    assertRefused(await watcher.ask('act', await watcher.nextAct()), 'not-seated');
    await playAll([...players, watcher]);
    assert.notEqual(watcher.game.winner, null);
    for (const { game } of players) assert.deepEqual(game, watcher.game);
  });

  it('checks the seat, the index and the move, and takes no dice', async (context) => {
    const [ann, bob] = await begin(await serve(context), ['Ann', 'Bob']);
    const roll = { game: 1, index: 0, action: { action: 'roll' } };
    const ask = (action) => ann.ask('act', { ...roll, action });
    assertRefused(await bob.ask('act', roll), 'not-your-turn', { turn: 0 });
    for (const wrong of [{ index: 1 }, { game: 2 }]) {
      assertRefused(await ann.ask('act', { ...roll, ...wrong }), 'out-of-date', {
        game: 1,
        index: 0,
      });
    }
    const loaded = { action: 'roll', dice: [1, 1, 1, 1, 1, 1] };
    assertRefused(await ask(loaded), 'bad-message', { field: 'action.dice' });
    assertRefused(await ask({ action: 'enter', points: 9000 }), 'bad-message');
    assertRefused(await ask({ action: 'leave', seat: 1 }), 'bad-message');
    assertRefused(await ask({ action: 'bank', keep: [1] }), 'engine', { code: 'illegal-action' });
    assert.deepEqual(ann.game.actions, []);
  });

  it('acts once on an action that comes from two windows, and after a restart', async (context) => {
    const server = await serve(context);
    const [ann, bob] = await begin(server, ['Ann', 'Bob']);
    const twin = await comeBack(server, ann);
    const roll = await ann.nextAct();
    await Promise.all([ann, twin, ann].map((client) => client.must('act', roll)));
    assertRefused(await bob.ask('act', roll), 'out-of-date');
    await server.close();
    const back = await comeBack(await serve(context, { database: server.database }), ann);
    await back.must('act', roll);
    assert.equal(back.game.actions.length, 1);
    assert.deepEqual(back.game, ann.game);
  });

  it('rolls the dice that a take-over leaves', async (context) => {
    const players = await begin(await serve(context), ['Ann', 'Bob'], {
      rules: { piggyback: true },
    });
    const isOffered = ({ game }) => game.offer?.diceLeft < 6;
    await Promise.all(players.map((client) => client.play(isOffered)));
    const { game, number } = players[0];
    const action = { action: 'roll', takeOver: true };
    await players[game.turn].must('act', { game: number, index: game.actions.length, action });
    assert.equal(players[game.turn].game.actions.at(-1).dice.length, game.offer.diceLeft);
  });

  it('plays each computer at its level', async (context) => {
    const ann = await create(await serve(context), { rules: 'greed' });
    for (const level of ['expert', 'easy']) await ann.must('addComputer', { level });
    await ann.must('start');
    await ann.play();
    await assertPlayedBy('expert', 1, ann.game);
    await assertPlayedBy('easy', 2, ann.game);
  });

  it('goes on without a player who resigns, out of turn too', async (context) => {
    const [ann, bob, cy] = await begin(await serve(context), ['Ann', 'Bob', 'Cy']);
    await bob.must('resign', { game: 1, id: 'once' });
    await bob.must('resign', { game: 1, id: 'once' });
    assertRefused(await bob.ask('resign', { game: 1 }), 'not-seated');
    assert.deepEqual(bob.game.actions, [{ action: 'leave', seat: 1 }]);
    await ann.must('resign', { game: 1 });
    await cy.until(({ room }) => room.status === 'over');
    assert.equal(cy.game.winner, 2);
  });
});

describe('a player who is away', () => {
  it('is seen to go and come, and is not absent at once', async (context) => {
    const server = await serve(context);
    const [ann, bob] = await begin(server, ['Ann', 'Bob']);
    await bob.close();
    await ann.until(({ room }) => !room.seats[1].connected);
    assertRefused(await ann.ask('handOver', { seat: 1 }), 'not-absent');
    assert.equal((await comeBack(server, bob)).room.you, 1);
    await ann.until(({ room }) => room.seats[1].connected);
  });

  it('has the computer stand in, until they take the seat back', async (context) => {
    const server = await serve(context, { absentAfter: 20 });
    const [ann, bob] = await begin(server, ['Ann', 'Bob'], { rules: { target: 20_000 } });
    const watcher = await enter(server, ann.room.id);
    await bob.close();
    await ann.until(({ room }) => room.seats[1].absent);
    assertRefused(await watcher.ask('handOver', { seat: 1 }), 'not-seated');
    await ann.must('handOver', { seat: 1 });
    await ann.play(({ game }) => game.scores[1] > 0 && game.turn === 0);
    await assertPlayedBy('hard', 1, ann.game);

    const back = await comeBack(server, bob);
    assert.equal(back.room.seats[1].standIn, 'hard');
    await back.must('takeBack');
    await ann.play(({ game }) => game.turn === 1);
    await back.until(({ isDue }) => isDue);
    await back.must('act', await back.nextAct());
  });

  it('cannot act while the computer stands in', async (context) => {
    const server = await serve(context, { absentAfter: 0, computerPause: 60_000 });
    const [ann, bob] = await begin(server, ['Ann', 'Bob']);
    await ann.close();
    await bob.until(({ room }) => room.seats[0].absent);
    await bob.must('handOver', { seat: 0 });
    const back = await comeBack(server, ann);
    assertRefused(await back.ask('act', await back.nextAct()), 'handed-over');
    await back.must('takeBack');
    await back.must('act', await back.nextAct());
  });
});

describe('after a game', () => {
  it('a rematch waits for all who are there, seats only them, and the next seat starts', async (context) => {
    const server = await serve(context, { absentAfter: 20 });
    const [ann, bob, cy] = await begin(server, ['Ann', 'Bob', 'Cy'], { rules: SHORT });
    assertRefused(await ann.ask('rematch', { game: 1 }), 'wrong-status');
    await playAll([ann, bob, cy]);
    await ann.must('rematch', { game: 1 });
    await bob.must('rematch', { game: 1 });
    assert.equal(bob.room.status, 'over');
    assert.deepEqual(
      bob.room.seats.map(({ rematch }) => rematch),
      [true, true, undefined],
    );
    await cy.close();
    await bob.until(({ number }) => number === 2);
    assert.deepEqual([bob.game.turn, bob.game.actions, names(bob)], [1, [], ['Ann', 'Bob']]);
    assertRefused(await bob.ask('rematch', { game: 1 }), 'out-of-date');
  });

  it('the room returns to its lobby if the maker asks, or too few stay', async (context) => {
    const [ann, bob] = await begin(await serve(context), ['Ann', 'Bob'], { rules: SHORT });
    assertRefused(await bob.ask('leave'), 'wrong-status');
    await playAll([ann, bob]);
    assertRefused(await bob.ask('reopen', { game: 1 }), 'not-maker');
    await ann.must('reopen', { game: 1 });
    assert.deepEqual([ann.room.status, ann.game], ['lobby', null]);
    await ann.must('start');
    await seeAll([bob]);
    await playAll([ann, bob]);
    await bob.must('leave');
    await ann.must('rematch', { game: 2 });
    await ann.until(({ room }) => room.status === 'lobby');
    assert.deepEqual(names(ann), ['Ann']);
  });
});
