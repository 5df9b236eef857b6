/** Builds the package into dist/, and the demo into site/. */

import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageJson } from './package-json.js';
import { root, run } from './run.js';

for (const folder of ['dist', '.build'])
  await rm(join(root, folder), { recursive: true, force: true });
run('node scripts/generate.js');
run('concurrently --raw "tsc --project tsconfig.build.json" "cem analyze --quiet"');
run('rollup --config --silent');
await cp(join(root, 'table'), join(root, 'dist', 'table'), {
  recursive: true,
  filter: (path) => !path.endsWith('.ts'),
});
await cp(join(root, 'src/generated/solver-worker.js'), join(root, 'dist/solver-worker.js'));
for (const name of ['embed.html', 'embed.css']) {
  await cp(join(root, 'src', 'embed', name), join(root, 'dist', name));
}

// jsDelivr serves this file at /npm/farkle-board and /npm/farkle-board@1, without a redirect. There
// "./" is the folder of all packages, so the only safe import is one that names this one.
const { name, version, jsdelivr } = packageJson;
const bundle = `./${name}@${version}/dist/farkle-board.min.js`;
await writeFile(join(root, jsdelivr), `export * from '${bundle}';\n`);

await import('./build-types.js');
run('node scripts/build-site.js');
