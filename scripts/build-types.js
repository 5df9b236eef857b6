/** Removes the declarations that no entry of the package leads to. */

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageJson } from './package-json.js';
import { root } from './run.js';

const entries = Object.values(packageJson.exports).flatMap(({ types }) => types ?? []);
const reached = new Set(entries.map((path) => join(root, path)));
for (const path of reached) {
  for (const [, module] of readFileSync(path, 'utf8').matchAll(/['"](\.\.?\/[^'"]+)\.js['"]/g)) {
    reached.add(join(dirname(path), `${module}.d.ts`));
  }
}

const lib = join(root, 'dist', 'lib');
for (const name of readdirSync(lib, { recursive: true, encoding: 'utf8' })) {
  if (name.endsWith('.d.ts') && !reached.has(join(lib, name))) rmSync(join(lib, name));
}
