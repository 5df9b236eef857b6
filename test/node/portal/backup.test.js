import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { exportBackup, importBackup, openRecord } from '../../../src/portal.ts';
import {
  entry,
  joinWords,
  loadPage,
  newDevice,
  result,
  resultsOf,
  snapshot,
} from './fake-browser.js';
import { codeOfItems } from './written-code.js';

const NAME = 'game-portal:game:words:a';
const NOTHING = { results: 0, games: 0, settings: 0, other: 0, damaged: 0 };

const wordsItem = (key, ...copies) => ({ area: 'game', id: 'words', key, copies });

function backupOf(play) {
  newDevice();
  play();
  return exportBackup();
}

describe('an import', () => {
  it('adds results and entries to those here, and says what came in', async () => {
    const code = await backupOf(() => {
      ['both', 'there'].forEach((id) => openRecord('dice').add(result(id)));
      joinWords().write('a', ['ant']);
      joinWords().write('b', ['bee']);
    });
    newDevice();
    ['both', 'here'].forEach((id) => openRecord('dice').add(result(id)));
    const store = joinWords({ describe: (before) => (before ? { settings: 1 } : { games: 1 }) });
    store.write('a', ['asp']);
    const heard = [];
    store.subscribe((key) => heard.push([key, store.read('b')]));

    assert.deepEqual(await importBackup(code), { ...NOTHING, results: 1, games: 1, settings: 1 });
    assert.deepEqual(store.read('a'), ['ant', 'asp']);
    assert.deepEqual(
      resultsOf(openRecord('dice')).map(({ id }) => id),
      ['both', 'here', 'there'],
    );
    assert.deepEqual(heard, [
      ['a', ['bee']],
      ['b', ['bee']],
    ]);
  });

  it('lets the earlier of two finishes stand, whichever side has it', async () => {
    const early = result('a', { at: 1, outcome: 'loss' });
    const late = result('a', { at: 2 });
    for (const [here, there, other] of [
      [early, late, {}],
      [late, early, { other: 1, kinds: { earlier: 1 } }],
    ]) {
      const code = await backupOf(() => openRecord('dice').add(there));
      newDevice();
      openRecord('dice').add(here);
      assert.deepEqual(await importBackup(code), { ...NOTHING, ...other });
      assert.deepEqual(resultsOf(openRecord('dice')), [early]);
    }
  });

  it('changes nothing, wherever storage fills up', async () => {
    const code = await backupOf(() => {
      ['a', 'b', 'c'].forEach((key) => joinWords().write(key, ['incoming']));
      joinWords({ id: 'away' }).write('a', ['incoming']);
      openRecord('dice').add(result('there'));
    });
    const before = { [NAME]: entry(['here']), 'game-portal:game:away:a': entry(['here']) };
    const roomy = newDevice(before);
    joinWords();
    await importBackup(code);
    for (let quota = roomy.used() - 1; quota > 140; quota -= 20) {
      const device = Object.assign(newDevice(before), { quota });
      const heard = [];
      joinWords().subscribe((key) => heard.push(key));
      await assert.rejects(importBackup(code), { code: 'storage-full' });
      assert.deepEqual(snapshot(device), before);
      assert.deepEqual(heard, []);
    }
  });

  it('is refused when storage is blocked, though play from memory can be exported', async () => {
    newDevice().blocked = true;
    openRecord('dice').add(result('a'));
    const code = await exportBackup();
    await assert.rejects(importBackup(codeOfItems([wordsItem('a', entry([]))])), {
      code: 'storage-blocked',
    });
    newDevice();
    assert.equal((await importBackup(code)).results, 1);
  });

  it('is refused whole when it holds newer data of a game on this page', async () => {
    const device = newDevice();
    joinWords();
    const newerBatch = { area: 'record', id: 'dice', key: 'x', copies: [entry([], 2)] };
    for (const newer of [wordsItem('b', entry([], 3)), newerBatch]) {
      const code = codeOfItems([wordsItem('a', entry(['ant'])), newer]);
      await assert.rejects(importBackup(code), { code: 'newer-version' });
      assert.equal(device.items.size, 0);
    }
  });

  it('leaves newer data here alone, for the newer version to merge', async () => {
    const device = newDevice({ [NAME]: entry(['new'], 3) });
    const store = joinWords();
    await importBackup(codeOfItems([wordsItem('a', entry(['ant']))]));
    assert.equal(store.read('a'), undefined);
    assert.equal(device.items.get(NAME), entry(['new'], 3));
    loadPage(device);
    assert.deepEqual(joinWords({ version: 3 }).read('a'), ['ant', 'new']);
  });

  it('sets damaged data aside on either side, and takes the rest', async () => {
    const device = newDevice({ [NAME]: 'torn' });
    const store = joinWords();
    const code = codeOfItems([wordsItem('a', entry(['ant'])), wordsItem('b', entry([1]))]);
    assert.deepEqual(await importBackup(code), {
      ...NOTHING,
      other: 1,
      kinds: { updated: 1 },
      damaged: 1,
    });
    assert.deepEqual(store.read('a'), ['ant']);
    assert.equal(device.items.get(`damaged-${NAME}`), 'torn');
    assert.equal(device.items.get('damaged-game-portal:game:words:b'), entry([1]));
    assert.deepEqual(await importBackup(code), NOTHING);
  });

  it('treats __proto__ and other odd names as names', async () => {
    const names = ['__proto__', 'constructor', 'toString'];
    const keys = [...names, '', 'a:b', '\n', '\ud800'];
    const data = JSON.parse('{"__proto__":{"polluted":true}}');
    const join = (id) => joinWords({ id, check: (any) => any });
    const code = await backupOf(() => {
      for (const id of names) {
        for (const key of keys) join(id).write(key, data);
        openRecord(id).add(result(id, { level: id, variant: id }));
      }
    });
    newDevice();
    join('__proto__');
    await importBackup(code);
    for (const id of names) {
      for (const key of keys) assert.deepEqual(join(id).read(key), data);
      assert.deepEqual(resultsOf(openRecord(id)), [result(id, { level: id, variant: id })]);
    }
    assert.equal({}.polluted, undefined);
  });

  it('neither carries nor touches the site’s other items', async () => {
    newDevice({ token: 'secret', [NAME]: entry([]) });
    const code = await exportBackup();
    const device = newDevice({ theme: 'dark' });
    await importBackup(code);
    assert.deepEqual(snapshot(device), { theme: 'dark', [`waiting-${NAME}`]: entry([]) });
  });
});

describe('data of a game that is not on the page', () => {
  it('travels untouched', async () => {
    const text = '{"format":7, "z":12345678901234567890,"2":1e400,"1":"\\u00e9"}';
    newDevice({ [NAME]: text });
    const code = await exportBackup();
    const device = newDevice();
    assert.deepEqual(await importBackup(code), { ...NOTHING, other: 1, kinds: { waiting: 1 } });
    assert.deepEqual(snapshot(device), { [`waiting-${NAME}`]: text });
    assert.equal(await exportBackup(), code);
  });

  it('becomes the entry when the game joins, even in storage that it fills', async () => {
    const device = newDevice();
    await importBackup(codeOfItems([wordsItem('a', entry(['ant']))]));
    device.quota = device.used();
    assert.equal(joinWords().trouble('a'), undefined);
    assert.deepEqual(snapshot(device), { [NAME]: entry(['ant']) });
  });

  it('is kept from both sides, travels on, and is merged when the game joins', async () => {
    newDevice({ [NAME]: entry(['here']) });
    await importBackup(codeOfItems([wordsItem('a', entry('there', 1))]));
    const code = await exportBackup();
    const device = newDevice({ [NAME]: entry(['third']) });
    await importBackup(code);
    assert.equal(device.items.get(NAME), entry(['third']));
    joinWords();
    assert.deepEqual(snapshot(device), { [NAME]: entry(['here', 'there', 'third']) });
  });

  it('sets a damaged copy aside when the game joins, and lets a newer one wait', async () => {
    const device = newDevice({ [NAME]: entry(['here']) });
    await importBackup(codeOfItems([wordsItem('a', entry([1]), entry([], 3), entry(['ant']))]));
    joinWords();
    assert.deepEqual(snapshot(device), {
      [NAME]: entry(['ant', 'here']),
      [`waiting-${NAME}`]: entry([], 3),
      [`damaged-${NAME}`]: entry([1]),
    });
  });

  it('keeps waiting while there is no room for the merged entry', async () => {
    const device = newDevice({ [NAME]: entry(['here']) });
    await importBackup(codeOfItems([wordsItem('a', entry(['ant']))]));
    device.quota = device.used();
    const before = snapshot(device);
    const long = 'x'.repeat(200);
    const merge = (here, incoming) => [...new Set([...here, ...incoming, long])].sort();
    assert.deepEqual(joinWords({ merge }).read('a'), ['ant', 'here', long]);
    assert.deepEqual(snapshot(device), before);
    loadPage(device).quota = Infinity;
    assert.deepEqual(joinWords().read('a'), ['ant', 'here']);
  });
});
