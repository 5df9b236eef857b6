import assert from 'node:assert/strict';
import { it } from 'node:test';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { storageAfter } from '../../support/ten-years.js';
import { newDevice } from './fake-browser.js';

it('ten years of daily play take under 2.5 million characters, and fit in one backup code', async () => {
  const days = 3653;
  const items = storageAfter(days);
  assert.ok(Object.entries(items).flat().join('').length < 2_500_000);
  newDevice(items);
  const code = await exportBackup();
  newDevice().quota = 2_500_000;
  const { results, kinds } = await importBackup(code);
  assert.deepEqual(
    [results, kinds],
    [3 * days, { answers: 5 * days, attempts: days, statistics: 4 * days }],
  );
});
