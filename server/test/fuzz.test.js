/** Whatever a client says, it gets an answer, the server does not fail, and no other room changes. */

import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { resolveRules } from '../../dist/lib/engine.js';
import { assertRefused, Client, newToken } from './client.js';
import { begin, comeBack, create, serve } from './support.js';

const limits = Object.fromEntries(
  ['connectionsPerMinute', 'roomsPerAddress', 'rulesPerMinute'].map((name) => [name, 100_000]),
);

const awkward = fc.constantFrom(
  '__proto__',
  'constructor',
  '\0',
  '\ud800',
  -1,
  0.5,
  2 ** 53,
  1e308,
);
const anything = fc.oneof(awkward, fc.nat(8), fc.jsonValue({ maxDepth: 2 }));
const option = fc.constantFrom(...Object.keys(resolveRules()), 'preset', 'toString');
const rules = fc.dictionary(option, fc.oneof(anything, fc.constantFrom(50, 500)), { maxKeys: 3 });

/** One of the messages, with one field missing or replaced. */
function damaged(messages) {
  return fc
    .constantFrom(...messages)
    .chain((message) =>
      fc
        .tuple(fc.constantFrom(...Object.keys(message)), fc.option(anything, { nil: undefined }))
        .map(([field, value]) => ({ ...message, [field]: value })),
    );
}

async function withBystanders(context, fuzz) {
  const server = await serve(context, { limits });
  const [ann, bob] = await begin(server, ['Ann', 'Bob']);
  const heard = bob.heard.length;
  await fuzz(server);
  assert.deepEqual(
    server.log.filter(({ level }) => level === 'error'),
    [],
  );
  assert.equal(bob.heard.length, heard);
  await ann.must('act', await ann.nextAct());
}

it('refuses bytes, text and JSON that are no message, before and after a hello', (context) =>
  withBystanders(context, async (server) => {
    const owner = await create(server);
    const frames = fc.oneof(
      fc.uint8Array(),
      fc.string({ unit: 'binary' }),
      fc.json({ maxDepth: 3 }),
      fc.constantFrom('['.repeat(2000) + ']'.repeat(2000), '{"__proto__":{"id":"a"}}'),
    );
    const refuses = async (frame, hasGreeted) => {
      const client = hasGreeted ? await comeBack(server, owner) : new Client(server.url);
      await client.opened;
      client.socket.send(frame);
      assert.equal(await client.until(() => client.closeCode), 4000);
      assertRefused(client.heard.at(-1), 'bad-message');
    };
    await fc.assert(fc.asyncProperty(frames, fc.boolean(), refuses), { seed: 1, numRuns: 100 });

    owner.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
    assert.equal(await owner.until(() => owner.closeCode), 1007);
  }));

it('answers a damaged hello with a room or a refusal', (context) =>
  withBystanders(context, async (server) => {
    const greeting = { version: 1, token: newToken() };
    const made = { type: 'create', ...greeting, name: 'Cy', rules: 'greed', hints: true };
    const entered = { type: 'enter', ...greeting, room: (await create(server)).room.id };
    const answers = new Set();
    const answered = async (hello) => {
      const client = new Client(server.url);
      const { type, code } = await client.hello(hello);
      answers.add(code ?? type);
      await client.close();
    };
    await fc.assert(fc.asyncProperty(damaged([made, entered]), answered), {
      seed: 2,
      numRuns: 150,
    });
    const expected = ['bad-message', 'engine', 'no-such-room', 'room', 'wrong-version'];
    assert.deepEqual([...answers].filter((code) => code !== 'bad-name').sort(), expected);
  }));

it('answers each damaged request, and one that is refused changes nothing', (context) =>
  withBystanders(context, async (server) => {
    const act = { type: 'act', game: 1, index: 0, action: { action: 'roll' } };
    const requests = fc.oneof(
      damaged([
        act,
        { type: 'join', name: 'Cy' },
        { type: 'configure', rules: 'zilch', hints: true },
        { type: 'addComputer', level: 'easy' },
        { type: 'handOver', seat: 1 },
        { type: 'remove', seat: 1 },
        { type: 'rematch', game: 1 },
        { type: 'reopen', game: 1 },
        { type: 'configure', pace: 'slow' },
        { type: 'queue', name: 'Ed' },
        { type: 'drop', game: 1, seat: 1 },
        { type: 'claim', seat: 1 },
        { type: 'answerClaim', code: '1234', agree: true },
        { type: 'hinted', game: 1, index: 0 },
        { type: 'recall', number: 1 },
      ]),
      damaged([{ action: 'roll', keep: [1], takeOver: false, dice: undefined }]).map((action) => ({
        ...act,
        action,
      })),
      rules.map((rules) => ({ type: 'configure', rules })),
    );
    const clients = [await create(server), (await begin(server, ['Cy', 'Di']))[0]];
    const answers = new Set();
    const answered = async (client, { type, ...fields }) => {
      const from = client.heard.length;
      if (fields.index === 0) fields.index = client.game?.actions.length ?? 0;
      const answer = await client.ask(type, fields);
      answers.add(answer.code ?? answer.type);
      if (answer.type === 'refused') assert.deepEqual(client.heard.slice(from), [answer]);
    };
    const property = fc.asyncProperty(fc.nat(1), requests, (at, ask) => answered(clients[at], ask));
    await fc.assert(property, { seed: 3, numRuns: 1500 });
    const nested = JSON.parse('['.repeat(1900) + ']'.repeat(1900));
    assertRefused(await clients[0].ask('configure', { rules: { faces: nested } }), 'engine');
    for (const code of ['bad-message', 'engine', 'wrong-status', 'done'])
      assert.ok(answers.has(code));
    for (const client of clients) {
      const { room, game } = await comeBack(server, client);
      assert.deepEqual([room, game], [client.room, client.game]);
    }
  }));
