/** `npm test`: builds, then runs the tests in Node and in a real browser. TEST_ALL=1 adds the slow ones. */

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TEST_ALL } from '../test/support/extent.js';
import { installAndBuild, root, run } from './run.js';

function testFiles(...folders) {
  return folders
    .flatMap((folder) =>
      readdirSync(join(root, 'test', folder), { recursive: true, encoding: 'utf8' })
        .filter((name) => /\.test\.[jt]s$/.test(name))
        .map((name) => join('test', folder, name)),
    )
    .join(' ');
}

installAndBuild();
run('node server/scripts/build.js');

// Not before now, since it needs the dependencies.
const { chromePath } = await import('./chrome.js');
process.env.CHROME_PATH = chromePath();

// Those in server/test/slow kill processes and need PostgreSQL, and are left to .ci/run.
const serverTests = readdirSync(join(root, 'server', 'test'))
  .filter((name) => name.endsWith('.test.js'))
  .map((name) => join('server', 'test', name))
  .join(' ');

const nodeTests = TEST_ALL ? testFiles('node', 'slow') : testFiles('node');

// Each file has a browser and a port of its own, and spends much of its time waiting.
const test = '--test --test-reporter=spec --test-concurrency=2';
const inPages = `node ${test} ${testFiles('pages', 'release')}`;
const others = `node --import tsx ${test} ${nodeTests} && web-test-runner && node ${test} ${serverTests}`;
run(`concurrently --group --raw "${inPages}" "${others}"`);
