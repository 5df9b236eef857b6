/**
 * `npm run test:package`: packs the built package, installs it in a project outside the checkout,
 * and runs test/package against that. Arguments name some of the test files.
 */

import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pack } from './pack.js';
import { root, run } from './run.js';

const tests = join('test', 'package');
const project = realpathSync(mkdtempSync(join(tmpdir(), 'farkle-consumer-')));
process.on('exit', () => rmSync(project, { recursive: true }));

cpSync(join(root, tests, 'consumers'), project, { recursive: true });
const flags = `--prefix "${project}" --ignore-scripts --prefer-offline --no-audit --no-fund`;
run(`npm ci ${flags}`);
run(`npm install ${flags} --no-save "${pack(project).path}"`);

const all = readdirSync(join(root, tests)).filter((name) => name.endsWith('.test.js'));
const named = process.argv.slice(2);
const files = (named.length ? named : all).map((name) => join(tests, name)).join(' ');
run(`node --test --test-reporter=spec --test-concurrency=1 ${files}`, { CONSUMER: project });
