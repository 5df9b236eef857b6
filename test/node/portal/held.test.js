import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { beforeEach, describe, it } from 'node:test';
import { importBackup } from '../../../src/portal/backup.ts';
import { openRecord } from '../../../src/portal/record.ts';
import { saveHeld } from '../../../src/portal/store.ts';
import { entry, joinWords, loadPage, newDevice, result, snapshot } from './fake-browser.js';
import { codeOfItems } from './written-code.js';

const NAME = 'game-portal:game:words:a';
const EVENTS = ['storage', 'visibilitychange', 'pagehide'];

describe('what was held in memory while storage was full', () => {
  let device;
  beforeEach(() => {
    device = newDevice();
  });

  const listeners = () => EVENTS.flatMap((type) => getEventListeners(device.window, type)).length;
  const fire = (type) => device.window.dispatchEvent(new Event(type));

  function holdEntry() {
    device.quota = 0;
    const store = joinWords();
    store.write('a', ['ant']);
    return store;
  }

  const chances = {
    'a call': saveHeld,
    'another game’s write': () => joinWords({ id: 'other' }).write('b', []),
    'another game’s removal': () => joinWords({ id: 'other' }).remove('b'),
    'an import': () => importBackup(codeOfItems([])),
    ...Object.fromEntries(EVENTS.map((type) => [`the event ${type}`, () => fire(type)])),
  };
  for (const [name, chance] of Object.entries(chances)) {
    it(`is saved at ${name}, once there is room`, async () => {
      const store = holdEntry();
      const record = openRecord('dice');
      record.add(result('won'));
      await chance();
      assert.deepEqual([device.items.size, store.trouble('a'), listeners()], [0, 'full', 3]);

      device.quota = Infinity;
      await chance();
      assert.deepEqual([store.trouble('a'), record.trouble()], [undefined, undefined]);
      assert.equal(listeners(), 0);
      loadPage(device);
      assert.deepEqual(joinWords().read('a'), ['ant']);
      assert.equal(openRecord('dice').has('won'), true);
    });
  }

  it('is saved as far as it fits', () => {
    device.quota = 100;
    joinWords().write('long', ['x'.repeat(200)]);
    holdEntry();
    device.quota = 100;
    saveHeld();
    assert.deepEqual(snapshot(device), { [NAME]: entry(['ant']) });
    assert.equal(joinWords().trouble('long'), 'full');
  });

  it('is announced when saved, but not from inside the call', async () => {
    const heard = [];
    holdEntry().subscribe((key) => heard.push(key));
    device.quota = Infinity;
    saveHeld();
    assert.deepEqual(heard, []);
    await Promise.resolve();
    assert.deepEqual(heard, ['a']);
  });

  function writeElsewhere(text) {
    device.quota = Infinity;
    device.items.set(NAME, text);
    fire('pagehide');
  }

  it('is merged with what another tab wrote meanwhile', () => {
    holdEntry();
    writeElsewhere(entry(['bee']));
    assert.deepEqual([snapshot(device), listeners()], [{ [NAME]: entry(['ant', 'bee']) }, 0]);
  });

  it('is saved after another tab has removed the entry', () => {
    joinWords().write('a', []);
    holdEntry();
    device.quota = Infinity;
    device.items.clear();
    fire('storage');
    assert.deepEqual(snapshot(device), { [NAME]: entry(['ant']) });
  });

  it('stays in memory beside another tab’s game under way, until this tab plays on', () => {
    device.quota = 0;
    const store = joinWords({ merge: (here) => here, leavesOut: () => true });
    store.write('a', ['ant']);
    writeElsewhere(entry(['bee']));
    assert.deepEqual(snapshot(device), { [NAME]: entry(['bee']) });
    assert.deepEqual([store.read('a'), store.trouble('a')], [['ant'], 'full']);
    store.write('a', ['ant', 'asp']);
    assert.deepEqual(snapshot(device), { [NAME]: entry(['ant', 'asp']) });
  });

  it('stays in memory beside what a newer version wrote meanwhile', () => {
    const store = holdEntry();
    writeElsewhere(entry([], 3));
    assert.deepEqual([snapshot(device), listeners()], [{ [NAME]: entry([], 3) }, 0]);
    assert.deepEqual(store.read('a'), ['ant']);
  });

  it('never replaces newer data that was there first', () => {
    device.items.set(NAME, entry([], 3));
    const store = holdEntry();
    device.quota = Infinity;
    saveHeld();
    assert.deepEqual([snapshot(device), listeners()], [{ [NAME]: entry([], 3) }, 0]);
    assert.deepEqual(store.read('a'), ['ant']);
  });

  it('replaces damaged data only after setting it aside', () => {
    const torn = 'x'.repeat(100);
    device.items.set(NAME, torn);
    holdEntry();
    saveHeld();
    assert.deepEqual(snapshot(device), { [NAME]: torn });
    device.quota = Infinity;
    saveHeld();
    assert.deepEqual(snapshot(device), { [NAME]: entry(['ant']), [`damaged-${NAME}`]: torn });
  });

  it('is forgotten, with its listeners, when it is removed', () => {
    holdEntry().remove('a');
    assert.equal(listeners(), 0);
    device.quota = Infinity;
    saveHeld();
    assert.equal(device.items.size, 0);
  });
});
