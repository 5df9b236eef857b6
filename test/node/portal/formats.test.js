/** Every release must read these fixtures. A new format gets new ones beside them. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { inflateRawSync } from 'node:zlib';
import { exportBackup, importBackup, openRecord } from '../../../src/portal.ts';
import { openRows } from '../../../src/portal/packed-rows.ts';
import { joinWords, newDevice, result, resultsOf } from './fake-browser.js';
import { codeOfPayload } from './written-code.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const storage = JSON.parse(fixture('portal-storage-v1.json'));

const RESULTS = [
  result('first', { at: 1700000000000 }),
  result('second', { at: 1700000060000, outcome: 'loss' }),
  result('third', { at: 1700000120000, outcome: 'draw', level: 'hard' }),
];

function assertFixtureContents() {
  assert.deepEqual(joinWords().read('/play:1'), ['ant', 'bée', 'cat']);
  assert.deepEqual(resultsOf(openRecord('dice')), RESULTS);
}

describe('version 1', () => {
  it('of storage is read: an entry, a waiting copy and a batch', () => {
    newDevice(storage);
    assertFixtureContents();
  });

  it('of storage is written', () => {
    const device = newDevice();
    joinWords().write('/play:1', ['ant', 'bée']);
    openRecord('dice').add(RESULTS[2]);
    assert.deepEqual(
      [...device.items.values()],
      [storage['game-portal:game:words:/play:1'], storage['game-portal:record:dice:2b']],
    );
  });

  it('of the backup code is read', async () => {
    newDevice();
    await importBackup(fixture('portal-backup-v1.txt'));
    assertFixtureContents();
  });
});

describe('version 2', () => {
  const ROWS = [{ id: 'a', at: 1700000000000, revision: 2, subject: 'b', word: 'bée' }];
  const stored = { ...storage, ...JSON.parse(fixture('portal-rows-v1.json')) };

  it('of the backup code is read, and has the rows that storage has packed', async () => {
    newDevice(stored);
    assert.deepEqual(openRows('words.answers').rows(), ROWS);
    newDevice();
    assert.equal((await importBackup(fixture('portal-backup-v2.txt'))).kinds.answers, 1);
    assertFixtureContents();
    assert.deepEqual(openRows('words.answers').rows(), ROWS);
  });

  it('of the backup code is written', async () => {
    const payloadOf = (code) => code.split('.')[4];
    const unpack = (code) => inflateRawSync(Buffer.from(payloadOf(code), 'base64')).toString();
    newDevice(stored);
    const code = await exportBackup();
    assert.equal(code, codeOfPayload(payloadOf(code), 2));
    assert.equal(unpack(code), unpack(fixture('portal-backup-v2.txt')));
  });
});
