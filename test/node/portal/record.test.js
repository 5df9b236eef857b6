import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { openRecord } from '../../../src/portal/record.ts';
import { entry, loadPage, newDevice, result, resultsOf } from './fake-browser.js';

const idsOf = (record) => resultsOf(record).map(({ id }) => id);

describe('a record', () => {
  let device;
  let record;
  beforeEach(() => {
    device = newDevice();
    record = openRecord('dice');
  });

  it('groups by rule set and level, in order, with totals', () => {
    record.add(result('c', { at: 3, outcome: 'draw' }));
    record.add(result('a', { at: 1 }));
    record.add(result('x', { at: 2, variant: '__proto__' }));
    record.add(result('h', { at: 4, level: 'hard', outcome: 'loss' }));
    loadPage(device);
    const groups = openRecord('dice').groups();
    assert.deepEqual(
      groups.map((each) => [
        each.variant,
        each.level,
        each.results.map(({ id }) => id),
        each.totals,
      ]),
      [
        ['standard', 'easy', ['a', 'c'], { win: 1, loss: 0, draw: 1 }],
        ['standard', 'hard', ['h'], { win: 0, loss: 1, draw: 0 }],
        ['__proto__', 'easy', ['x'], { win: 1, loss: 0, draw: 0 }],
      ],
    );
  });

  it('lets a game’s first finish stand', () => {
    assert.equal(record.has('a'), false);
    assert.equal(record.add(result('a', { outcome: 'loss' })), true);
    assert.equal(openRecord('dice').add(result('a', { at: 2000 })), false);
    assert.equal(record.has('a'), true);
    assert.deepEqual(resultsOf(record), [result('a', { outcome: 'loss' })]);
  });

  it('refuses a malformed result by field', () => {
    const faults = { id: 1, level: null, variant: 'v'.repeat(2001), outcome: 'won', at: NaN };
    for (const [field, value] of Object.entries(faults)) {
      const error = { code: 'invalid-argument', message: new RegExp(`'s ${field} `) };
      assert.throws(() => record.add(result('a', { [field]: value })), error);
    }
    assert.equal(device.items.size, 0);
  });

  it('needs few items for many results', () => {
    for (let index = 0; index < 1100; index++) record.add(result(`${index}`));
    assert.equal(new Set(idsOf(openRecord('dice'))).size, 1100);
    assert.ok(device.items.size <= 20, `${device.items.size} items`);
  });

  it('loses nothing when two tabs add without seeing each other’s writes', () => {
    for (let index = 0; index < 16; index++) record.add(result(`old ${index}`));
    // Each tab works on its own copy of storage, and the browser applies both sets of changes.
    const start = Object.fromEntries(device.items);
    for (const id of ['left', 'right']) {
      const tab = newDevice(start);
      openRecord('dice').add(result(id));
      assert.ok(tab.items.size < 16, 'the tab joined batches');
      for (const name of Object.keys(start)) if (!tab.items.has(name)) device.items.delete(name);
      for (const [name, text] of tab.items) device.items.set(name, text);
    }
    loadPage(device);
    const ids = idsOf(openRecord('dice'));
    assert.equal(ids.length, 18);
    assert.ok(ids.includes('left') && ids.includes('right'));
  });

  it('clears its own results only, and tells others', () => {
    record.add(result('a'));
    openRecord('cards').add(result('b'));
    let heard = 0;
    record.subscribe(() => heard++);
    openRecord('dice').clear();
    assert.equal(heard, 1);
    assert.deepEqual(record.groups(), []);
    assert.deepEqual(idsOf(openRecord('cards')), ['b']);
  });

  it('goes on in memory when storage is blocked', () => {
    device.blocked = true;
    assert.equal(record.trouble(), 'blocked');
    record.add(result('a'));
    assert.deepEqual(idsOf(openRecord('dice')), ['a']);
  });

  it('saves results from memory once there is room again', () => {
    device.quota = 0;
    record.add(result('a'));
    assert.equal(record.trouble(), 'full');
    device.quota = Infinity;
    record.add(result('b'));
    assert.equal(record.trouble(), undefined);
    loadPage(device);
    assert.deepEqual(idsOf(openRecord('dice')), ['a', 'b']);
  });

  it('keeps its batches when there is no room to join them', () => {
    for (let index = 0; index < 16; index++) record.add(result(`${index}`));
    device.quota = device.used() + 200;
    record.add(result('last'));
    assert.equal(record.trouble(), undefined);
    loadPage(device);
    assert.equal(idsOf(openRecord('dice')).length, 17);
  });

  it('sets a damaged batch aside and keeps the rest', () => {
    record.add(result('a'));
    device.items.set('game-portal:record:dice:x', entry([{ results: 5 }], 1));
    assert.deepEqual(idsOf(record), ['a']);
    assert.equal(openRecord('dice').trouble(), 'damaged');
    assert.equal(device.items.get('damaged-game-portal:record:dice:x'), entry([{ results: 5 }], 1));
  });

  it('leaves a newer batch alone, even when cleared', () => {
    device.items.set('game-portal:record:dice:x', entry('future', 2));
    record.add(result('a'));
    record.clear();
    assert.equal(record.trouble(), 'newer');
    assert.deepEqual([...device.items.values()], [entry('future', 2)]);
  });
});
