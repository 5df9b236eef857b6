/** Writes src/generated/: binary data and the worker, in the form of scripts. */

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import { build } from 'esbuild';
import { root } from './run.js';

const folder = join(root, 'src', 'generated');

async function writeModule(name, exportName, value) {
  const type = Array.isArray(value) ? 'number[]' : 'string';
  const source = `export const ${exportName}: ${type} = ${JSON.stringify(value)};\n`;
  await writeFile(join(folder, `${name}.ts`), `// Written by scripts/generate.js.\n${source}`);
}

/** The kernel allocates nothing, so it needs no runtime, and all its memory is the caller's. */
async function compileKernel() {
  const flags = '--enable simd -O3 --runtime stub --importMemory --noExportMemory --noAssert';
  let binary = new Uint8Array();
  const { error, stderr } = await asc.main(
    ['assembly/kernel.ts', '--baseDir', root, '--outFile', 'kernel.wasm', ...flags.split(' ')],
    { writeFile: (_name, contents) => void (binary = Buffer.from(contents)) },
  );
  if (error) throw new Error(`assembly/kernel.ts does not compile:\n${stderr}`, { cause: error });
  return [...binary];
}

/** One classic script without imports, so that it runs from any URL, from a blob and in Node. */
async function bundleWorker() {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'src', 'tables', 'worker-entry.ts')],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

await mkdir(folder, { recursive: true });

const table = await readFile(join(root, 'table', 'standard.bin'));
await writeModule('standard-table', 'base64', table.toString('base64'));
await writeModule('kernel-wasm', 'bytes', await compileKernel());

const worker = await bundleWorker();
await writeModule('worker-script', 'script', worker);
await writeFile(join(folder, 'solver-worker.js'), worker);
