/**
 * Builds the server into server/dist, with the engine and the protocol inside it, so that it needs
 * no `farkle-board` at run time. `--types` adds the declarations.
 */

import { existsSync } from 'node:fs';
import { cp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { installAndBuild, root, run } from '../../scripts/run.js';
import './install.js';

if (!existsSync(join(root, 'src', 'generated'))) installAndBuild();

const { build } = await import('esbuild');
const dist = join(root, 'server', 'dist');
const { dependencies, optionalDependencies } = JSON.parse(
  await readFile(join(root, 'server', 'package.json'), 'utf8'),
);

await rm(dist, { recursive: true, force: true });
await build({
  absWorkingDir: join(root, 'server'),
  entryPoints: [
    'index',
    'main',
    'store/sqlite-thread',
    'computers/computer-thread',
    'rules/rules-thread',
  ].map((name) => `src/${name}.ts`),
  // All in one folder, two below the tables: the engine and `Thread` find their files from there.
  outdir: join(dist, 'lib', 'server'),
  entryNames: '[name]',
  bundle: true,
  splitting: true,
  // The engine's own dependencies are bundled with it, so the server lists only what it imports.
  external: Object.keys({ ...dependencies, ...optionalDependencies }),
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: true,
});
await cp(join(root, 'table'), join(dist, 'table'), {
  recursive: true,
  filter: (path) => !path.endsWith('.ts'),
});
await cp(join(root, 'LICENSE'), join(dist, 'LICENSE'));
if (process.argv.includes('--types')) run('tsc --project server/tsconfig.types.json');
