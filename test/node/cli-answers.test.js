import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { packageJson } from '../../scripts/package-json.js';
import { root } from '../../scripts/run.js';
import { readAdviceRequest } from '../../src/cli/advise-arguments.ts';
import { rankMoves, strategyCard } from '../../src/engine.ts';
import { oneIn } from '../support/depth.js';

function run(line) {
  const args = [join(root, packageJson.bin['farkle-board']), ...line.split(' ')];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

const read = async (...args) => (await readAdviceRequest(args)).position;
const DICE = [1, 1, 5, 2, 3, 4];

describe('farkle-board advise', () => {
  it('reads dice as people type them', async () => {
    const forms = ['1 1 5 2 3 4', '115234', '1,1,5,2,3,4', '1-1-5-2-3-4', '[1, 1, 5, 2, 3, 4]'];
    for (const typed of [...forms, '115 234', '⚀⚀⚄⚁⚂⚃', '１１５２３４']) {
      assert.deepEqual((await read(...typed.split(' '))).dice, DICE, typed);
    }
  });

  it('reads scores as people type them, quoted or not, before the dice or after', async () => {
    const forms = ['4200,5100', '4200, 5100', '4200 5100', '4,200 5,100', '4,200,5,100'];
    const cases = [
      ...[...forms, '4.200 5.100', '4200-5100', '4200 - 5100', '4200:5100', '4200 to 5100'].map(
        (typed) => [typed, [4200, 5100]],
      ),
      ['350,200', [350, 200]],
      ['50,100', [50, 100]],
      ['0,500', [0, 500]],
      ['-500,200', [-500, 200]],
      ['200 -500', [200, -500]],
      ['4,200', [4200]],
    ];
    for (const [typed, scores] of cases) {
      assert.deepEqual((await read('115234', '--scores', typed)).scores, scores, typed);
      const position = await read('-s', ...typed.split(' '), ...DICE.map(String));
      assert.deepEqual([position.scores, position.dice], [scores, DICE], typed);
    }
  });

  it('prints the ranked moves and the reason, or JSON', async () => {
    const line = 'advise 1 1 5 2 3 4 --turn 350 --scores 4200,5100';
    const { status, stdout, stderr } = run(line);
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /1\. keep a 1, then roll +450 points +Win 42\.8%[^]*Banking gives 600\./);
    const { moves, reason } = JSON.parse(run(`${line} --json`).stdout);
    assert.deepEqual(moves, await rankMoves({ dice: DICE, turnPoints: 350, scores: [4200, 5100] }));
    assert.match(reason, /^Banking gives 600/);
    assert.deepEqual(JSON.parse(run('advise 223346 --json').stdout), {
      moves: [],
      reason: 'Farkle!',
    });
  });

  const refusals = [
    ['advise', 2, /give the dice/],
    ['advise 1 1 7', 2, /faces from 1 to 6/],
    ['advise 115', 2, /--turn 350/],
    ['advise 1152341', 1, /6 dice, and you gave 7/],
    ['advise 115234 --turn 333', 1, /--turn must be a multiple of 50/],
    ['advise 115234 --turn 350.50', 2, /cannot read --turn/],
    ['advise 115234 --scores 4.2k,5k', 2, /cannot read --scores/],
    ['advise 115234 --scores 12000,0', 1, /finished game/],
    ['advise 115234 --rules zilsh', 1, /did you mean "zilch"/],
    ['advise 115234 --lang xx', 2, /one of en, de/],
    ['card zilch boxed', 2, /unexpected argument "boxed"/],
  ];
  for (const [line, code, message] of oneIn(2, refusals)) {
    it(`refuses "${line}" with exit code ${code}`, () => {
      const { status, stdout, stderr } = run(line);
      assert.deepEqual([status, stdout], [code, '']);
      assert.match(stderr, message);
    });
  }
});

it('farkle-board card prints the card as text, or as JSON', async () => {
  const { stdout, stderr } = run('card greed --seeds 10');
  assert.equal(stderr, '');
  assert.match(
    stdout,
    /Rules: Greed[^]*First bank +Behind +About even +Ahead[^]*\n +1 +300 [^]* 20\s/,
  );
  assert.deepEqual(
    JSON.parse(run('card --rules {preset:greed} --seeds 10 --json').stdout),
    await strategyCard({ rules: 'greed', seeds: 10 }),
  );
});
