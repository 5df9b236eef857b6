/** Finds the code that loads up front, for the size budgets. */

import { mkdir, rm, writeFile } from 'node:fs/promises';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rollup } from 'rollup';
import { parseAst } from 'rollup/parseAst';
import { bundle } from '../rollup.config.mjs';

/** A script and all that it imports statically. */
export function eagerFiles(script) {
  const imported = parseAst(readFileSync(script, 'utf8')).body.flatMap((node) =>
    'source' in node && node.source
      ? eagerFiles(join(dirname(script), `${node.source.value}`))
      : [],
  );
  return [...new Set([script, ...imported])];
}

/** Bundles a program that uses only these exports of the engine, and gives its entry's path. */
export async function bundledExports(name, exports) {
  const dir = join('.size', name);
  const input = join(dir, 'input.js');
  await rm(dir, { recursive: true, force: true });
  await mkdir(dir, { recursive: true });
  await writeFile(input, `export { ${exports.join(', ')} } from '../../dist/lib/engine.js';`);
  const { output, ...options } = bundle(name, input);
  const build = await rollup({ ...options, preserveEntrySignatures: 'allow-extension' });
  await build.write({ ...output, dir });
  return join(dir, `${name}.min.js`);
}
