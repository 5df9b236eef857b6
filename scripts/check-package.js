/** `npm run check:package`: the tarball's contents, its package.json and its types. Build first. */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pack } from './pack.js';
import { packageJson } from './package-json.js';
import { run } from './run.js';

/** All that a user needs. */
const ALLOWED = [
  /^(package\.json|README\.md|CHANGELOG\.md|LICENSE)$/,
  /^docs\/[\w/-]+\.(md|webp)$/,
  /^dist\/(embed\.html|embed\.css|solver-worker\.js|custom-elements\.json)$/,
  /^dist\/([\w-]+\.min|parts\/[\w.-]+)\.js$/,
  /^dist\/lib\/[\w/-]+(\.styles)?\.(js|d\.ts)$/,
  /^dist\/table\/[\w-]+\.bin$/,
  /^types\/\w+\.d\.ts$/,
];
const REQUIRED = [
  'LICENSE',
  'dist/embed.html',
  'dist/solver-worker.js',
  'dist/words.min.js',
  'dist/dice.min.js',
  'dist/advisor.min.js',
  packageJson.customElements,
];
/** Unpacked. It catches a stray folder; .size-limit.js holds what a page loads. */
const MOST_BYTES = 6_000_000;

const folder = mkdtempSync(join(tmpdir(), 'farkle-pack-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const { path: tarball, files, size, unpackedSize } = pack(folder);
const paths = new Set(files.map(({ path }) => path));
const strays = [...paths].filter((path) => !ALLOWED.some((pattern) => pattern.test(path)));
const problems = [
  ...strays.map((path) => `${path} does not belong in the tarball`),
  ...REQUIRED.filter((path) => !paths.has(path)).map((path) => `${path} is missing`),
  ...(unpackedSize > MOST_BYTES ? [`the package unpacks to over ${MOST_BYTES} bytes`] : []),
];
const kB = (bytes) => `${Math.round(bytes / 1000)} kB`;
console.log(`The tarball is ${kB(size)}: ${paths.size} files, ${kB(unpackedSize)} unpacked.`);
for (const problem of problems) console.error(problem);
if (problems.length) process.exit(1);

run(`publint --strict "${tarball}"`);
run(`attw --profile esm-only "${tarball}"`);
run('node scripts/api-report.js --check');
