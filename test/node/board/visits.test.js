import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { Visits } from '../../../src/board/features/rooms/visits.ts';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { unpackCode } from '../../../src/portal/backup-code.ts';
import { fixture } from '../../support/engine.js';
import { loadPage, newDevice } from '../portal/fake-browser.js';
import { codeOfItems } from '../portal/written-code.js';

const ENTRY = JSON.parse(fixture('room-visit-v1.json'));
const VISIT = ENTRY.data;
const visits = () => new Visits(() => true);

let device;
beforeEach(() => (device = newDevice()));

it('a visit to a room is stored as version 1, and its token is for its own server alone', () => {
  visits().save(VISIT);
  assert.deepEqual(JSON.parse(localStorage.getItem(Object.keys(localStorage)[0])), ENTRY);
  assert.deepEqual(visits().open(VISIT.server, VISIT.room), VISIT);
  assert.notEqual(visits().open('wss://example.org/rooms', VISIT.room).token, VISIT.token);
});

it('no backup holds a seat’s secret, on any page, even one that an older code has just brought', async () => {
  const older = { area: 'game', id: 'farkle-rooms', key: 'k', copies: [JSON.stringify(ENTRY)] };
  const isEmpty = async () => (await unpackCode(await exportBackup())) === '{"items":[]}';
  visits().save(VISIT);
  assert.ok(await isEmpty());
  loadPage(device);
  assert.ok(await isEmpty());

  newDevice();
  assert.deepEqual((await importBackup(codeOfItems([older]))).kinds, { seats: 1 });
  assert.ok(await isEmpty());
  assert.deepEqual(visits().to(VISIT.server), [{ ...VISIT, page: undefined }]);
});

it('no seat is forgotten for newer ones, unless it has not been seen for a year', () => {
  const keep = (at) => visits().save({ ...visits().open(VISIT.server), at });
  keep(0);
  for (let count = 0; count < 60; count++) keep(Date.now());
  assert.deepEqual(
    visits()
      .to(VISIT.server)
      .map(({ at }) => at > 0),
    Array(60).fill(true),
  );
});
