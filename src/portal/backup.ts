/** One code for everything that a site's games have stored. */

import { packCode, unpackCode } from './backup-code.js';
import { readItems, storedItems, writeItems } from './backup-items.js';
import { PortalError } from './errors.js';
import { type ImportSummary, planImport } from './import-plan.js';
import { upgradeStored } from './older-storage.js';
import { packedFormat } from './packed-rows.js';

/** The backup code of every game on this site, whether or not it is on this page. */
export async function exportBackup(): Promise<string> {
  return await packCode(writeItems(storedItems()));
}

/** Merges a backup code into what is stored here: all of it or, with a `PortalError`, none. */
export async function importBackup(code: string): Promise<ImportSummary> {
  if (typeof code !== 'string') {
    throw new PortalError('invalid-argument', `a backup code must be a string; got ${typeof code}`);
  }
  const items = readItems(await unpackCode(code));
  upgradeStored(packedFormat);
  // Nothing is awaited from here on, so no game on this page writes between plan and commit.
  const { changes, summary } = planImport(items);
  changes.commit();
  return summary;
}
