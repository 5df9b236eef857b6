/** Slims the source maps in dist/. The package ships src/ once, so no map needs a copy of it. */

import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { root } from './run.js';

const dist = join(root, 'dist');
const isIn = (path, ...folder) => path.startsWith(join(root, ...folder) + sep);

for (const name of await readdir(dist, { recursive: true })) {
  if (!name.endsWith('.js.map')) continue;
  const path = join(dist, name);
  const map = JSON.parse(await readFile(path, 'utf8'));
  const sources = map.sources.map((source) => join(dirname(path), source));
  const isData = sources.map((source) => isIn(source, 'src', 'generated'));
  if (isData.every(Boolean)) {
    const script = path.replace(/\.map$/, '');
    const code = await readFile(script, 'utf8');
    await writeFile(script, code.replace(/^\/\/# sourceMappingURL=.*\n?/m, ''));
    await rm(path);
    continue;
  }
  const contents = sources.map((source, index) =>
    isIn(source, 'src') && !isData[index] ? null : map.sourcesContent[index],
  );
  const sourcesContent = contents.some(Boolean) ? contents : undefined;
  await writeFile(path, JSON.stringify({ ...map, sourcesContent }));
}
