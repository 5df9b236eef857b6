/** Nobody can stall a room, and nobody gets a seat that is not theirs. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertRefused, Client } from './client.js';
import { query } from './databases.js';
import { begin, comeBack, create, enter, seeAll, serve, SHORT } from './support.js';

const DAY_MS = 86_400_000;
const names = ({ room }) => room.seats.map(({ name, level }) => name ?? level);
const lateness = ({ heard }, seat) => [
  ...new Set(heard.map(({ room }) => room?.seats[seat]?.late)),
];

async function peek(server, ...clients) {
  const rooms = clients.map(({ room, token }) => ({ room: room.id, token }));
  return (await new Client(server.url).hello({ type: 'peek', rooms })).rooms;
}

describe('a live room', () => {
  it('warns a player who is there but never moves, and then lets the others hand the seat over', async (context) => {
    const patient = await begin(await serve(context), ['Ann', 'Bob']);
    assertRefused(await patient[1].ask('handOver', { seat: 0 }), 'not-absent');

    const [ann, bob] = await begin(await serve(context, { idleAfter: 400 }), ['Ann', 'Bob']);
    await ann.until(({ room }) => room.seats[0].late === 'idle');
    assert.deepEqual(
      [lateness(ann, 0), lateness(ann, 1)],
      [[undefined, 'warned', 'idle'], [undefined]],
    );
    assertRefused(await bob.ask('drop', { game: 1, seat: 0 }), 'not-absent');
    await bob.must('handOver', { seat: 0 });
    await bob.until(({ isDue }) => isDue);
  });

  it('is not stalled by a player who takes the seat back before the computer can move', async (context) => {
    const [ann, bob] = await begin(await serve(context, { idleAfter: 50, computerPause: 60_000 }), [
      'Ann',
      'Bob',
    ]);
    await bob.until(({ room }) => room.seats[0].late === 'idle');
    await bob.must('handOver', { seat: 0 });
    await ann.must('takeBack');
    await bob.must('handOver', { seat: 0 });
    await bob.until(({ game }) => game.actions.length);
  });

  it('lets the others drop someone who has gone, who is then not in the rematch', async (context) => {
    const server = await serve(context, { absentAfter: 10 });
    const [ann, bob, cy] = await begin(server, ['Ann', 'Bob', 'Cy'], { rules: SHORT });
    await ann.close();
    await bob.until(({ room }) => room.seats[0].gone);
    await bob.must('drop', { game: 1, seat: 0 });
    assert.equal((await comeBack(server, ann)).room.you, null);
    await Promise.all([bob.play(), cy.play()]);
    for (const client of [bob, cy]) await client.must('rematch', { game: 1 });
    await cy.until(({ number }) => number === 2);
    assert.deepEqual(names(cy), ['Bob', 'Cy']);
  });

  it('names whoever holds up a rematch, and in the end goes on without them', async (context) => {
    const server = await serve(context, { idleAfter: 100 });
    const [ann, bob, cy] = await begin(server, ['Ann', 'Bob', 'Cy']);
    for (const client of [bob, cy]) await client.must('resign', { game: 1 });
    for (const client of [ann, bob]) await client.must('rematch', { game: 1 });
    await ann.until(({ room }) => room.seats[2].late === 'idle');
    await ann.must('drop', { game: 1, seat: 2 });
    await ann.until(({ number }) => number === 2);
    assert.deepEqual(names(ann), ['Ann', 'Bob']);
  });

  it('lets a person who resigns against computers leave at once, and still ends their game', async (context) => {
    let resolve;
    const promise = new Promise((given) => (resolve = given));
    const ann = await create(await serve(context, { computerPause: 60_000, onGameEnd: resolve }), {
      rules: SHORT,
    });
    for (const level of ['easy', 'hard']) await ann.must('addComputer', { level });
    await ann.must('start');
    await ann.must('resign', { game: 1 });
    await ann.must('leave');
    await ann.close();
    assert.equal((await promise).number, 1);
  });

  it('seats a watcher who has asked to play the next game', async (context) => {
    const server = await serve(context);
    const [ann, bob] = await begin(server, ['Ann', 'Bob']);
    const [cy, di] = [await enter(server, ann.room.id), await enter(server, ann.room.id)];
    assertRefused(await cy.ask('queue', { name: 'ann' }), 'name-taken');
    await cy.must('queue', { name: 'Cy' });
    await di.must('queue', { name: 'Di' });
    assertRefused(await bob.ask('remove', { seat: di.room.queue[1].id }), 'not-maker');
    await ann.must('remove', { seat: di.room.queue[1].id });
    await bob.must('resign', { game: 1 });
    for (const client of [ann, bob]) await client.must('rematch', { game: 1 });
    await cy.until(({ number }) => number === 2);
    assert.deepEqual([names(cy), cy.room.you, cy.room.queue], [['Ann', 'Bob', 'Cy'], 2, []]);
  });
});

describe('a slow room', () => {
  it('gives a person three days, with the page closed', async (context) => {
    const options = { absentAfter: 0, idleAfter: 0 };
    const first = await serve(context, options);
    const [ann, bob] = await begin(first, ['Ann', 'Bob'], { pace: 'slow' });
    await first.close();
    const { database } = first;
    const [{ state }] = await query(database, 'SELECT state FROM farkle_rooms');
    const after = async (days) => {
      const aged = JSON.stringify({ ...JSON.parse(state), since: Date.now() - days * DAY_MS });
      await query(database, `UPDATE farkle_rooms SET state = '${aged}'`);
      const server = await serve(context, { ...options, database });
      const back = await comeBack(server, bob);
      const { absent, late } = back.room.seats[0];
      const { type } = await back.ask('handOver', { seat: ann.room.seats[0].id });
      await server.close();
      return [absent, late, type];
    };
    assert.deepEqual(await after(1), [false, undefined, 'refused']);
    assert.deepEqual(await after(2.9), [false, 'warned', 'refused']);
    assert.deepEqual(await after(3.1), [true, 'idle', 'done']);
  });

  it('plays its computers with nobody there, and tells a peek whom it waits for', async (context) => {
    const server = await serve(context, { computerPause: 20 });
    const ann = await create(server, { pace: 'slow' });
    await ann.must('addComputer', { level: 'easy' });
    const bob = await enter(server, ann.room.id);
    await bob.must('join', { name: 'Bob' });
    await ann.must('start');
    await bob.close();
    await ann.play(({ game }) => game.turn === 1);
    await ann.close();
    let standings;
    do standings = await peek(server, ann, bob, { ...bob, room: { id: '0'.repeat(32) } });
    while (standings[0].turn === 1);
    assert.deepEqual(
      standings.map(({ status, you, isDue }) => [status, you, isDue]),
      [
        ['playing', 0, false],
        ['playing', 2, true],
        ['gone', null, false],
      ],
    );
    assert.deepEqual(standings[1].scores, (await comeBack(server, bob)).game.scores);
  });
});

describe('a seat that another browser asks for', () => {
  it('moves only if its own device agrees, while that is there', async (context) => {
    const server = await serve(context);
    const [ann, bob] = await begin(server, ['Ann', 'Bob']);
    const other = await enter(server, ann.room.id);
    await other.must('claim', { seat: 0 });
    const answer = { code: other.room.yourClaim, agree: true };
    assertRefused(await other.ask('answerClaim', answer), 'not-seated');
    assertRefused(await bob.ask('answerClaim', answer), 'no-such-claim');
    await ann.must('answerClaim', answer);
    await seeAll([other]);
    assert.deepEqual([ann.room.you, other.room.you, other.room.claims], [null, 0, []]);
    await other.must('act', await other.nextAct());
  });

  it('otherwise needs the whole table, and an answer counts only for the claim that was seen', async (context) => {
    const server = await serve(context, { absentAfter: 0 });
    const [ann, bob, cy] = await begin(server, ['Ann', 'Bob', 'Cy']);
    await ann.close();
    await bob.until(({ room }) => room.seats[0].absent);
    const [friend, stranger] = [await enter(server, ann.room.id), await enter(server, ann.room.id)];
    const claim = async (client) => {
      await client.must('claim', { seat: 0 });
      return { code: client.room.yourClaim, agree: true };
    };
    const first = await claim(friend);
    await bob.must('answerClaim', first);
    const second = await claim(stranger);
    assertRefused(await cy.ask('answerClaim', first), 'no-such-claim');
    await bob.must('answerClaim', second);
    await cy.must('answerClaim', { ...second, agree: false });
    const third = await claim(friend);
    for (const client of [bob, cy]) await client.must('answerClaim', third);
    await seeAll([friend, stranger]);
    assert.deepEqual([friend.room.you, stranger.room.you], [0, null]);
    const back = await comeBack(server, ann);
    await back.must('claim', { seat: 0 });
    assert.equal(back.room.you, 0);
  });

  for (const [deed, go] of Object.entries({
    'goes away': (cy) => cy.close(),
    resigns: (cy) => cy.must('resign', { game: 1 }),
  })) {
    it(`moves once the only player who has not agreed ${deed}`, async (context) => {
      const server = await serve(context, { absentAfter: 0 });
      const [ann, bob, cy] = await begin(server, ['Ann', 'Bob', 'Cy']);
      await ann.close();
      await bob.until(({ room }) => room.seats[0].absent);
      const second = await enter(server, ann.room.id);
      await second.must('claim', { seat: 0 });
      await bob.must('answerClaim', { code: second.room.yourClaim, agree: true });
      await seeAll([second]);
      assert.equal(second.room.you, null);
      await go(cy);
      await second.until(({ room }) => room.you === 0);
    });
  }

  it('is not the table’s to give while its device only reloads', async (context) => {
    const server = await serve(context);
    const [ann, bob] = await begin(server, ['Ann', 'Bob']);
    await ann.close();
    await bob.until(({ room }) => !room.seats[0].connected);
    const second = await enter(server, ann.room.id);
    await second.must('claim', { seat: 0 });
    assertRefused(
      await bob.ask('answerClaim', { code: second.room.yourClaim, agree: true }),
      'no-such-claim',
    );
  });

  it('goes at once to the user whom the host knows it by, and to no other', async (context) => {
    const server = await serve(context, { identify: ({ headers }) => headers.cookie ?? null });
    const as = (cookie) => ({ headers: { cookie } });
    const ann = await create(server, {}, as('user-1'));
    for (const options of [as('user-2'), {}]) {
      const other = await enter(server, ann.room.id, options);
      assertRefused(await other.ask('claim', { seat: 0 }), 'not-your-seat');
    }
    const same = await enter(server, ann.room.id, as('user-1'));
    await same.must('claim', { seat: 0 });
    assert.equal(same.room.you, 0);
    assert.doesNotMatch(JSON.stringify([ann.heard, same.heard, server.log]), /user-1/);
  });
});
