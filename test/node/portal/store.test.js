import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { beforeEach, describe, it } from 'node:test';
import { joinPortal, peek } from '../../../src/portal/store.ts';
import { entry, joinWords, loadPage, newDevice, writeFromOtherTab } from './fake-browser.js';

const NAME = 'game-portal:game:words:a';

let device;
beforeEach(() => {
  device = newDevice();
});

describe('a game’s store', () => {
  it('keeps entries across a reload, lists them and removes them', () => {
    joinWords().write('b', ['bee']);
    joinWords().write('a', ['ant']);
    loadPage(device);
    const store = joinWords();
    assert.deepEqual(store.keys(), ['a', 'b']);
    assert.deepEqual(store.read('a'), ['ant']);
    assert.equal(store.trouble('a'), undefined);
    store.remove('a');
    assert.equal(store.read('a'), undefined);
    assert.deepEqual(store.keys(), ['b']);
  });

  it('keeps games apart when one id starts with the other', () => {
    joinWords().write('a', ['ant']);
    assert.deepEqual(joinWords({ id: 'word' }).keys(), []);
  });

  it('takes any key', () => {
    const keys = [
      '',
      '__proto__',
      'constructor',
      'a:b',
      'two\nlines',
      '🎲',
      'waiting-game-portal:',
    ];
    const store = joinWords();
    const heard = [];
    joinWords().subscribe((key) => heard.push(key));
    for (const key of keys) store.write(key, [key]);
    assert.deepEqual(heard, keys);
    assert.deepEqual(store.keys(), keys.toSorted());
    for (const key of keys) assert.deepEqual(store.read(key), [key]);
  });

  it('lets the game migrate older data', () => {
    device.items.set(NAME, entry('ant bee', 1));
    assert.deepEqual(joinWords().read('a'), ['ant', 'bee']);
  });

  it('can be looked at without a check, also in memory', () => {
    device.items.set(NAME, entry([1]));
    device.items.set('game-portal:game:words:torn', '{"format');
    device.items.set('game-portal:game:words:null', 'null');
    device.quota = 0;
    joinWords().write('held', ['bee']);
    const seen = ['a', 'held', 'torn', 'null', 'none'].map((key) => peek('words', key));
    assert.deepEqual(seen, [[1], ['bee'], undefined, undefined, undefined]);
  });

  it('refuses a game that cannot join', () => {
    const faults = [{ id: 'a:b' }, { id: '' }, { id: 7 }, { version: '1' }, { merge: undefined }];
    for (const fault of faults) assert.throws(() => joinWords(fault), { code: 'invalid-argument' });
    assert.throws(() => joinPortal(), { name: 'PortalError', code: 'invalid-argument' });
  });
});

describe('a subscriber', () => {
  it('hears other stores and other tabs, but not its own store or other games', () => {
    const store = joinWords();
    const heard = [];
    store.subscribe((key) => heard.push(key));
    store.write('own', []);
    joinWords().write('page', []);
    joinWords({ id: 'other' }).write('foreign', []);
    writeFromOtherTab(device, NAME, entry([]));
    assert.deepEqual(heard, ['page', 'a']);
  });

  it('hears of each entry when storage is cleared', () => {
    const store = joinWords();
    store.write('a', []);
    const heard = [];
    store.subscribe((key) => heard.push(key));
    device.window.dispatchEvent(Object.assign(new Event('storage'), { key: null }));
    assert.deepEqual(heard, ['a']);
  });

  it('leaves no listener behind', () => {
    const count = () =>
      ['storage', 'game-portal-change'].flatMap((type) => getEventListeners(device.window, type))
        .length;
    const unsubscribe = joinWords().subscribe(() => {});
    assert.equal(count(), 2);
    unsubscribe();
    assert.equal(count(), 0);
  });
});

describe('blocked or full storage', () => {
  it('is reported before anything is written, when blocked', () => {
    device.blocked = true;
    assert.equal(joinWords().trouble('a'), 'blocked');
  });

  for (const [trouble, fault] of [
    ['blocked', { blocked: true }],
    ['full', { quota: 0 }],
  ]) {
    it(`leaves every store on the page working in memory, when ${trouble}`, () => {
      Object.assign(device, fault);
      joinWords().write('a', ['ant']);
      const store = joinWords();
      assert.deepEqual(store.read('a'), ['ant']);
      assert.deepEqual(store.keys(), ['a']);
      assert.equal(store.trouble('a'), trouble);
      store.remove('a');
      assert.deepEqual(store.keys(), []);
      assert.equal(device.items.size, 0);
    });
  }

  it('saves again once there is room', () => {
    const store = joinWords();
    device.quota = 0;
    store.write('a', ['ant']);
    device.quota = Infinity;
    store.write('a', ['bee']);
    assert.equal(store.trouble('a'), undefined);
    assert.equal(device.items.get(NAME), entry(['bee']));
  });

  it('merges with a tab that did save', () => {
    const store = joinWords();
    device.quota = 0;
    store.write('a', ['held']);
    writeFromOtherTab(device, NAME, entry(['fresh']));
    assert.deepEqual(store.read('a'), ['fresh', 'held']);
  });
});

describe('damaged data', () => {
  for (const text of ['{"format":1,"vers', 'null', '[]', entry([1]), entry([], 'two')]) {
    it(`is set aside, and spares other entries: ${text}`, () => {
      const store = joinWords();
      store.write('b', ['bee']);
      device.items.set(NAME, text);
      assert.equal(store.read('a'), undefined);
      store.write('a', ['ant']);
      assert.equal(device.items.get(`damaged-${NAME}`), text);
      assert.equal(device.items.get(NAME), entry(['ant']));
      assert.equal(store.trouble('a'), 'damaged');
      assert.deepEqual(store.read('b'), ['bee']);
      assert.equal(store.trouble('b'), undefined);
    });
  }

  it('is added to earlier damage, even when written over without a read', () => {
    for (const text of ['first', 'second']) {
      device.items.set(NAME, text);
      joinWords().write('a', []);
    }
    assert.equal(device.items.get(`damaged-${NAME}`), 'first\nsecond');
  });

  it('stays in place when there is no room to set it aside', () => {
    device.items.set(NAME, 'x'.repeat(100));
    device.quota = device.used();
    const store = joinWords();
    store.write('a', ['ant']);
    assert.equal(device.items.get(NAME), 'x'.repeat(100));
    assert.deepEqual(store.read('a'), ['ant']);
    assert.equal(store.trouble('a'), 'full');
  });
});

describe('newer data', () => {
  function check(data) {
    if (data[0] === 'future') throw Object.assign(new Error('newer'), { code: 'newer-version' });
    return data;
  }

  for (const text of [entry([], 3), '{"format":2}', entry(['future'])]) {
    it(`is never overwritten or removed, while play goes on: ${text}`, () => {
      const store = joinWords({ check });
      store.write('a', ['ant']);
      writeFromOtherTab(device, NAME, text);
      store.write('a', ['bee']);
      assert.deepEqual(store.read('a'), ['bee']);
      assert.equal(store.trouble('a'), 'newer');
      store.remove('a');
      assert.equal(store.read('a'), undefined);
      assert.deepEqual([...device.items], [[NAME, text]]);
    });
  }
});
