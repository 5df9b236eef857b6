import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { root } from '../../scripts/run.js';
import { writeWhole } from '../../src/cli/output-file.ts';
import { readRules } from '../../src/cli/read-rules.ts';
import { loadStrategy, resolveRules } from '../../src/engine.ts';
import { solvePlain } from '../../src/solver/duel/plain-solver.ts';
import { oneIn } from '../support/depth.js';
import { fixture } from '../support/engine.js';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const RULES = { preset: 'greed', target: 1000 };
const TEXT = JSON.stringify(RULES);
const FIRST_PLAYER = solvePlain(resolveRules(RULES)).chances[0];

describe('the farkle-board command', () => {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'farkle-cli-'));
    writeFileSync(join(folder, 'rules.json'), TEXT);
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  function run(line, input) {
    const args = [join(root, manifest.bin['farkle-board']), ...line.split(' ').filter(Boolean)];
    return spawnSync(process.execPath, args, { cwd: folder, input, encoding: 'utf8' });
  }

  async function assertWroteTable({ status, stderr }) {
    assert.equal(status, 0, stderr);
    const strategy = await loadStrategy({ rules: RULES, tableUrl: join(folder, 'house.bin') });
    assert.ok(Math.abs(strategy.winChance([0, 0]) - FIRST_PLAYER) <= 1e-5);
  }

  it('writes a table for tableUrl, with progress on stderr and a summary on stdout', async () => {
    const result = run('solve rules.json -o house.bin');
    await assertWroteTable(result);
    assert.match(result.stderr, /^Solving: 0%\n(Solving: \d+%\n)+Solving: 100%\n$/);
    assert.ok(result.stdout.includes(`wins ${(100 * FIRST_PLAYER).toFixed(2)}%`));
    assert.deepEqual(readdirSync(folder), ['house.bin', 'rules.json']);
  });

  it('takes a preset in any case, and can be quiet', () => {
    const { status, stdout, stderr } = run('solve GREED --output greed.bin --quiet');
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /Wrote greed\.bin .*\nRules: {"dice":5,"target":3000/);
  });

  it('solves a penalty exactly, with progress', async () => {
    const { rules, startOfTurn } = JSON.parse(fixture('house-values.json')).find(
      (values) => values.rules.farklePenalty,
    );
    const { stdout, stderr } = run('solve - -o house.bin', JSON.stringify(rules));
    assert.match(stderr, /^Solving: 0%\n(Solving: \d+%\n)+Solving: 100%\n$/);
    assert.ok(stdout.endsWith(`wins ${(100 * startOfTurn[0][2]).toFixed(2)}% of games.\n`), stdout);
    const strategy = await loadStrategy({
      rules,
      tableUrl: join(folder, 'house.bin'),
      exact: true,
    });
    assert.equal(strategy.bestMove({ scores: [0, 0], dice: [1, 2] }).exact, true);
  });

  it('reads standard input', () => assertWroteTable(run('solve - -o house.bin', TEXT)));

  it('reads UTF-8 with a byte-order mark and curled quotes', async () => {
    writeFileSync(join(folder, 'rules.json'), `\ufeff${TEXT.replace(/"(\w+)"/g, '“$1”')}\r\n`);
    assert.equal((await readRules(join(folder, 'rules.json'))).rules, resolveRules(RULES));
  });

  const encodings = {
    'UTF-16 from PowerShell': Buffer.from(`\ufeff${TEXT}\r\n`, 'utf16le'),
    'UTF-16 without a mark': Buffer.from(TEXT, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
    'big-endian UTF-16 without a mark': Buffer.from(TEXT, 'utf16le').swap16(),
    'UTF-16 with curled quotes': Buffer.from(TEXT.replace(/"(\w+)"/g, '“$1”'), 'utf16le'),
    'Windows-1252 with curled quotes': Buffer.from(
      TEXT.replace(/"(\w+)"/g, '\x93$1\x94'),
      'latin1',
    ),
  };
  for (const [name, bytes] of Object.entries(encodings)) {
    it(`refuses ${name}, and asks for UTF-8`, async () => {
      writeFileSync(join(folder, 'rules.json'), bytes);
      await assert.rejects(readRules(join(folder, 'rules.json')), /rules\.json: it is not UTF-8/);
    });
  }

  it('prints its help and its version', () => {
    assert.match(run('--help').stdout, /^Usage: farkle-board <[^]*advise[^]*card[^]*solve/);
    assert.match(run('solve --help').stdout, /^Usage: farkle-board solve[^]*zilch/);
    assert.match(run('help advise').stdout, /^Usage: farkle-board advise[^]*Examples:/);
    assert.equal(run('--version').stdout, `${manifest.version}\n`);
  });

  const refusals = [
    ['', 2, /name a command\nUsage:/],
    ['play', 2, /no command "play"/],
    ['solve', 2, /name a file of rules/],
    ['solve rules.json', 2, /with -o/],
    ['solve rules.json house.bin', 2, /unexpected argument "house.bin"/],
    ['solve rules.json --fast', 2, /--fast/],
    ['solve lost.json -o house.bin', 1, /lost\.json: there is no such file/],
    ['solve . -o house.bin', 1, /it is a folder/],
    ['solve zilsh -o house.bin', 1, /did you mean "zilch"/],
    ['solve - -o house.bin', 1, /standard input: .*did you mean "target"/, '{traget: 500}'],
    ['solve - -o long.bin', 1, /at most 10000 characters/, ' '.repeat(50_000)],
    ['solve rules.json -o lost/house.bin', 1, /there is no folder lost/],
    ['solve rules.json -o .', 1, /it is not a file/],
    ['solve rules.json -o ./rules.json', 1, /it is the file of rules/],
  ];
  for (const [line, code, message, input] of oneIn(3, refusals)) {
    it(`refuses "${line}" with exit code ${code}, and writes nothing`, () => {
      const { status, stdout, stderr } = run(line, input);
      assert.deepEqual([status, stdout], [code, '']);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /Solving|^\s+at /m);
      assert.deepEqual(readdirSync(folder), ['rules.json']);
      assert.equal(readFileSync(join(folder, 'rules.json'), 'utf8'), TEXT);
    });
  }

  it('knows the file of rules under another name', () => {
    linkSync(join(folder, 'rules.json'), join(folder, 'alias.json'));
    assert.match(run('solve rules.json -o alias.json').stderr, /it is the file of rules/);
  });

  it('leaves no draft behind when the table cannot be put in place', () => {
    mkdirSync(join(folder, 'taken'));
    assert.throws(() => writeWhole(join(folder, 'taken'), Buffer.of(1)), /cannot write/);
    assert.deepEqual(readdirSync(folder), ['rules.json', 'taken']);
  });
});
