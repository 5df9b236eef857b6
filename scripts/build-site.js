/** Writes site/: the demo as static files with relative links, beside a copy of the bundles. */

import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { linkPages, writeWorker } from './build-offline.js';
import { packageJson } from './package-json.js';
import { root } from './run.js';

const site = join(root, 'site');

await rm(site, { recursive: true, force: true });
await cp(join(root, 'demo'), site, { recursive: true });
// The snippets name the second copy, whose address is this version's alone.
for (const folder of ['.', `farkle-board@${packageJson.version}`]) {
  await cp(join(root, 'dist'), join(site, folder, 'dist'), {
    recursive: true,
    filter: (path) => path !== join(root, 'dist', 'lib'),
  });
}

// The scripts stay unbundled and readable, since hosts copy from them.
const style = { ...(await resolveConfig(join(site, 'index.js'))), parser: 'babel' };
const compilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  verbatimModuleSyntax: true,
};
for (const name of await readdir(site, { recursive: true })) {
  if (!name.endsWith('.ts')) continue;
  const path = join(site, name);
  const { outputText } = ts.transpileModule(await readFile(path, 'utf8'), { compilerOptions });
  await writeFile(path.replace(/\.ts$/, '.js'), await format(outputText, style));
  await rm(path);
}

for (const page of ['embed.html', 'guide.html'].map((name) => join(site, name))) {
  const markup = await readFile(page, 'utf8');
  await writeFile(page, markup.replaceAll('{version}', packageJson.version));
}

// Static files alone have no rooms, so the first board gets a server only if one is named.
if (process.env.DEMO_ROOM_SERVER) {
  const home = join(site, 'index.html');
  const tag = `<farkle-board server="${encodeURI(process.env.DEMO_ROOM_SERVER)}"`;
  await writeFile(home, (await readFile(home, 'utf8')).replace('<farkle-board', tag));
}

await linkPages(site);
await writeWorker(site);
