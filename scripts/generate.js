/** Writes src/generated/: binary data in the form of scripts. */

import { mkdir, readFile, writeFile } from 'node:fs/promises';

const folder = new URL('../src/generated/', import.meta.url);

async function writeModule(name, exportName, text) {
  const source = `export const ${exportName}: string = ${JSON.stringify(text)};\n`;
  await writeFile(new URL(`${name}.ts`, folder), `// Written by scripts/generate.js.\n${source}`);
}

await mkdir(folder, { recursive: true });

const table = await readFile(new URL('../table/standard.bin', import.meta.url));
await writeModule('standard-table', 'base64', table.toString('base64'));
