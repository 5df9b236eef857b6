import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { exportBackup, importBackup, openRecord, PortalError } from '../../../src/portal.ts';
import { entry, joinWords, newDevice, resultsOf, snapshot } from './fake-browser.js';
import { codeOfItems, codeOfPayload, codeOfText } from './written-code.js';

const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 5, numRuns });

// Few ids and times, so that devices often disagree about a game, and tie.
const result = fc.record(
  {
    id: fc.integer({ min: 0, max: 25 }).map(String),
    level: fc.constantFrom('easy', 'hard'),
    variant: fc.constantFrom('standard', '__proto__'),
    outcome: fc.constantFrom('win', 'loss', 'draw'),
    at: fc.nat(3),
  },
  { noNullPrototype: true },
);
const history = fc.record({
  results: fc.uniqueArray(result, { selector: ({ id }) => id, maxLength: 20, size: 'max' }),
  words: fc.uniqueArray(fc.constantFrom('ant', 'bee', 'cat', 'dog')).map((all) => all.sort()),
});

function play({ results, words }) {
  const device = newDevice();
  const record = openRecord('dice');
  results.forEach((each) => record.add(each));
  device.items.set('game-portal:game:words:a', entry(words));
  return device;
}

/** Plays the first history, and imports the others in order. */
async function merge([here, ...others], joined) {
  const codes = [];
  for (const other of others) {
    play(other);
    codes.push(await exportBackup());
  }
  const device = play(here);
  if (joined) joinWords();
  let added = 0;
  for (const code of codes) added += (await importBackup(code)).results;
  return { device, codes, added };
}

const histories = fc.array(history, { minLength: 2, maxLength: 4 });
const state = () => ({ groups: openRecord('dice').groups(), words: joinWords().read('a') });

describe('merging', () => {
  it('is idempotent', () =>
    check(60, histories, fc.boolean(), async (all, joined) => {
      const { device, codes } = await merge(all, joined);
      const before = snapshot(device);
      for (const code of [...codes, await exportBackup()]) {
        assert.deepEqual(Object.values(await importBackup(code)), [0, 0, 0, 0, 0]);
      }
      assert.deepEqual(snapshot(device), before);
    }));

  it('gives the same in any order, whether or not the game is on the page', () => {
    const orders = histories.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    return check(60, orders, fc.boolean(), async ([all, shuffled], joined) => {
      await merge(all, true);
      const first = state();
      await merge(shuffled, joined);
      assert.deepEqual(state(), first);
    });
  });

  it('keeps every finished game once, at its earliest finish', () =>
    check(60, histories, async (all) => {
      const { added } = await merge(all, false);
      const merged = resultsOf(openRecord('dice'));
      const played = all.flatMap(({ results }) => results);
      const ids = (results) => results.map(({ id }) => id).sort();
      assert.deepEqual(ids(merged), [...new Set(ids(played))]);
      assert.equal(added, merged.length - all[0].results.length);
      for (const { id, at } of merged) {
        const times = played.filter((each) => each.id === id).map((each) => each.at);
        assert.equal(at, Math.min(...times));
      }
    }));
});

describe('fuzzing', () => {
  const batch = fc.array(
    fc.record({
      variant: fc.oneof(fc.string(), fc.jsonValue()),
      level: fc.string(),
      results: fc.array(
        fc.oneof(fc.tuple(fc.string(), fc.constant('win'), fc.nat()), fc.jsonValue()),
      ),
    }),
    { maxLength: 2 },
  );
  const storedText = fc.oneof(
    fc.string(),
    fc.json(),
    fc.tuple(fc.oneof(fc.jsonValue(), batch), fc.nat(3)).map((parts) => entry(...parts)),
  );
  const item = fc.record({
    area: fc.constantFrom('game', 'record', 'rows'),
    id: fc.constantFrom('words', 'dice', '__proto__', 'farkle-daily', 'farkle-board'),
    key: fc.string({ maxLength: 1 }),
    copies: fc.array(storedText, { maxLength: 3 }),
  });
  const sound = codeOfItems([{ area: 'game', id: 'words', key: 'b', copies: [entry(['ant'])] }]);
  const spliced = fc
    .tuple(fc.nat(sound.length), fc.nat(9), fc.string({ unit: 'binary', maxLength: 4 }))
    .map(([at, cut, text]) => sound.slice(0, at) + text + sound.slice(at + cut));
  const code = fc.oneof(
    fc.string({ unit: 'binary' }),
    spliced,
    fc.base64String().map((text) => codeOfPayload(text.replaceAll('=', ''))),
    fc.json().map((text) => codeOfText(text)),
    fc.array(fc.jsonValue(), { maxLength: 2 }).map(codeOfItems),
    { weight: 3, arbitrary: fc.array(item, { maxLength: 3 }).map(codeOfItems) },
  );

  it('gets only coded errors out of an import, after which nothing has changed', async () => {
    const ends = new Set();
    await check(1000, code, async (text) => {
      const device = newDevice({ 'game-portal:game:words:': entry(['here']) });
      const store = joinWords();
      const before = snapshot(device);
      try {
        await importBackup(text);
        ends.add('imported');
      } catch (error) {
        assert.ok(error instanceof PortalError, error);
        assert.deepEqual(snapshot(device), before);
        ends.add(error.code);
      }
      assert.ok(store.read('').includes('here'));
      assert.equal(openRecord('dice').trouble(), undefined);
    });
    const expected = ['altered', 'cut-off', 'imported', 'newer-version', 'not-a-backup'];
    assert.deepEqual([...ends].sort(), expected);
  });

  it('plays on and exports, whatever storage holds', () => {
    const names = ['game-portal:game:words:a', 'game-portal:record:dice:x'];
    const name = fc.constantFrom(...names, ...names.map((each) => `waiting-${each}`));
    return check(300, fc.dictionary(name, storedText), result, async (items, played) => {
      newDevice(items);
      const store = joinWords();
      const record = openRecord('dice');
      store.read('a');
      store.write('a', ['ant']);
      record.add(played);
      assert.ok(store.read('a').includes('ant'));
      assert.ok(record.has(played.id));
      assert.match(await exportBackup(), /^GAMES\.2\..*\.END$/);
    });
  });
});
