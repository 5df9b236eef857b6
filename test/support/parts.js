/** The files that the script bundles are split into. Only a feature's name in them is relied on. */

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';

export const PARTS = readdirSync(new URL('../../dist/parts', import.meta.url))
  .filter((name) => name.endsWith('.js'))
  .map((name) => `/dist/parts/${name}`);

/** The paths of a feature's parts. With none, a test of their absence would pass for no reason. */
export function partsOf(feature) {
  const paths = PARTS.filter((path) => path.includes(feature));
  assert.ok(paths.length, `no part is named for ${feature}`);
  return paths;
}
