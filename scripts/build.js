/** Builds the package into dist/, and the demo into site/. */

import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { root, run } from './run.js';

await rm(join(root, 'dist'), { recursive: true, force: true });
run('node scripts/generate.js');
run('tsc --project tsconfig.build.json');
run('rollup --config --silent');
await cp(join(root, 'table'), join(root, 'dist', 'table'), {
  recursive: true,
  filter: (path) => !path.endsWith('.ts'),
});
await cp(join(root, 'src/generated/solver-worker.js'), join(root, 'dist/solver-worker.js'));
for (const name of ['embed.html', 'embed.css']) {
  await cp(join(root, 'src', 'embed', name), join(root, 'dist', name));
}
run('node scripts/build-maps.js');
run('node scripts/build-types.js');
run('cem analyze --quiet');
run('node scripts/build-site.js');
