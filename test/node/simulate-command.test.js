import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { packageJson } from '../../scripts/package-json.js';
import { root } from '../../scripts/run.js';
import { SIMULATE_HELP } from '../../src/cli/simulate-command.ts';
import { simulate } from '../../src/engine.ts';

const built = (path) => JSON.stringify(new URL(`../../dist/lib/${path}.js`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'farkle-simulate-'));
after(() => rmSync(folder, { recursive: true }));

const HOUSE = { target: 1500, piggyback: true };
/** On the main thread it waits until another thread has played, so that the match is sure to be shared. */
const sharingBot = (elsewhere) => `
  import { appendFileSync, existsSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  import { chooseMove } from ${built('engine')};
  const mark = process.pid + '.shared';
  let moves = 0;
  export default async function bot(position) {
    if (!isMainThread) {
      appendFileSync(mark, '.');
      ${elsewhere}
    } else if (!moves++) while (!existsSync(mark)) await new Promise((go) => setTimeout(go, 20));
    return chooseMove('medium', position);
  }`;
const FILES = {
  'house.json': JSON.stringify(HOUSE),
  'shares.mjs': sharingBot(''),
  'fails.mjs': sharingBot("return { action: 'bank', keep: [] };"),
  'empty.mjs': '',
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

function run(line) {
  const args = [join(root, packageJson.bin['farkle-board']), 'simulate', ...line.split(' ')];
  const { pid, status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    timeout: 120_000,
  });
  return { pid, status, stdout, stderr };
}

test('several threads give the results of simulate, with one table between them', async () => {
  const { pid, stdout, stderr } = run(
    'shares.mjs expert -r house.json -n 200 --seed a --threads 3 --json',
  );
  const expected = await simulate(['medium', 'expert'], { rules: HOUSE, seeds: 200, seed: 'a' });
  assert.equal(stderr, '');
  assert.deepEqual(JSON.parse(stdout), expected);
  assert.ok(readFileSync(join(folder, `${pid}.shared`)).length);
});

test('an illegal move on any thread ends the match', () => {
  const { status, stdout, stderr } = run('easy fails.mjs -n 10,000,000 --threads 2');
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(
    stderr,
    /^farkle-board: contestants\[1\] \(fails\.mjs\) made the illegal move .* seed "#\d+"/,
  );
});

test('the report gives the wins, the places and the length', async () => {
  const { results, byPlace, turns } = await simulate(['hard', 'easy'], {
    rules: 'greed',
    seeds: 600,
  });
  const shown = ({ share, margin }) =>
    `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
  const text = run('Hard 2 --rules greed --seeds 600').stdout.replace(/\s+/g, ' ');
  assert.ok(text.startsWith('1,200 games under greed.'), text);
  for (const part of [
    `hard ${shown(results[0])} easy ${shown(results[1])}`,
    `Rolls first ${shown(byPlace[0])} Rolls second ${shown(byPlace[1])}`,
    `${turns.mean.toFixed(1)} turns on average`,
  ]) {
    assert.ok(text.includes(part), text);
  }
  assert.match(
    run('expert -n 1 -r tenRounds').stdout,
    /^1 game under tenRounds\.\s+Alone, expert takes 10\.0 turns/,
  );
});

test('what cannot be played is refused by name', () => {
  for (const [line, message, exitCode = 1] of [
    ['herd', /beginner, easy.*"herd"/],
    ['easy -n many', /seeds must be a whole number.*"many"/, 2],
    ['easy --threads 0', /--threads must be/],
    ['easy --games 10', /--games/, 2],
    ['missing.js', /cannot load missing\.js/],
    ['empty.mjs', /empty\.mjs must export a function/],
    ['1 1 1 1 1 1 1 1 1', /contestants must be a list of 1 to 8/],
  ]) {
    const { status, stderr } = run(line);
    assert.equal(status, exitCode, line);
    assert.match(stderr, message);
  }
});

test('the help fits a terminal', () => {
  assert.deepEqual(
    SIMULATE_HELP.split('\n').filter(({ length }) => length > 80),
    [],
  );
});
