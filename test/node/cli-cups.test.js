import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { packageJson } from '../../scripts/package-json.js';
import { root } from '../../scripts/run.js';
import { parseCup } from '../../src/dice.ts';
import { simulate, winChance } from '../../src/engine.ts';

const folder = mkdtempSync(join(tmpdir(), 'farkle-cups-'));
after(() => rmSync(folder, { recursive: true }));

function run(...args) {
  const command = join(root, packageJson.bin['farkle-board']);
  return spawnSync(process.execPath, [command, ...args], { cwd: folder, encoding: 'utf8' });
}

/** The game and the figure of an independent solver. */
const BOXED = '{ "preset": "boxed", "target": 1500 }';
const DEVIL = "Devil's head";
const DEVIL_WINS = 0.65478197;

test('cups finds the best of the dice in a file', () => {
  writeFileSync(
    join(folder, 'dice.txt'),
    `\ufeff2 odd\r\nHeavenly Kingdom x2\r\n${DEVIL}\r\n3x favorable\r\n`,
  );
  const { stdout } = run('cups', 'dice.txt', '-n', '2');
  assert.match(
    stdout,
    /^1\. 1,967 points a turn\nOdd die, Heavenly Kingdom die ×2, Favourable die ×3\n\n2\. 1,940/,
  );
});

test('solve writes a table that serves its cups, whoever is first, and no others', async () => {
  assert.match(run('solve', BOXED, '-c', DEVIL, '-o', 'a.bin', '-q').stdout, /wins 65\.48%/);
  assert.match(
    run('solve', BOXED, '-c', 'fair', '-c', DEVIL, '-o', 'b.bin', '-q').stdout,
    /wins 46\.77%/,
  );
  const options = { rules: JSON.parse(BOXED), tableUrl: join(folder, 'b.bin') };
  const chance = await winChance([0, 0], { ...options, cups: [parseCup(DEVIL), null] });
  assert.ok(Math.abs(chance - DEVIL_WINS) < 1e-5);
  await assert.rejects(winChance([0, 0], options), /other cups/);
});

test('advise says which dice of the cup to keep', () => {
  const { stdout } = run(
    'advise',
    'w44',
    '-t',
    '1100',
    '-r',
    BOXED,
    '-c',
    DEVIL,
    '--thrown',
    '135',
  );
  assert.match(stdout, /#1 Devil's head die, #3 fair, #5 fair\n\n +1\. .*#1 #3 #5 +1,500 points/);
});

test('a cup brings the rules of Kingdom Come with it', () => {
  assert.match(run('simulate', 'hard', '-c', 'Odd', '-n', '1').stdout, /under tavern/);
});

test('simulate gives each contestant a cup', async () => {
  const { stdout } = run(
    'simulate',
    'expert',
    'hard',
    '-r',
    BOXED,
    '-c',
    'fair',
    '-c',
    DEVIL,
    '-n',
    '20',
    '--json',
  );
  const options = { rules: JSON.parse(BOXED), cups: [null, parseCup(DEVIL)], seeds: 20 };
  assert.deepEqual(JSON.parse(stdout), await simulate(['expert', 'hard'], options));
});

test('dice that do not fit are refused by name', () => {
  for (const [args, message] of [
    [['cups', 'Lukcy die'], /did you mean "Lucky die"/],
    [['cups', 'missing.txt'], /no file missing.txt/],
    [['advise', 'w15234'], /a wild needs a --cup/],
    [
      ['advise', '215234', '-c', 'Favourable'],
      /die 1 of your cup \(Favourable die\) cannot show a 2/,
    ],
    [['advise', '15', '-t', '400', '-c', 'Odd'], /--thrown 56/],
    [['advise', '115234', '-r', 'zilch', '-c', 'Odd'], /cannot be used with farklePenalty/],
  ]) {
    assert.match(run(...args).stderr, message);
  }
});
