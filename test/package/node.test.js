/** The tarball, and an install from git, in Node. */

import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bestMove, resolveRules, winChance } from '../../dist/lib/engine.js';
import { solvePlain } from '../../.build/solver/duel/plain-solver.js';
import { packageJson } from '../../scripts/package-json.js';
import { root } from '../../scripts/run.js';
import { command, project, tryCommand } from './project.js';

/** A table that is not found would bring a warning, which is no JSON. */
async function checkAdvice(script, folder) {
  const { position, move } = JSON.parse(tryCommand(`node ${script}`, folder).output);
  assert.deepEqual(move, await bestMove(position));
  assert.equal(move.exact, true);
}

/** Only what the board needs for itself may be installed in both. */
function assertNoRoomServer(folder) {
  const read = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
  const installed = Object.keys(read(folder, 'package-lock.json').packages).map((path) =>
    path.split('node_modules/').at(-1),
  );
  const serverOnly = Object.keys(read(root, 'server', 'package.json').dependencies).filter(
    (name) => name !== 'p-limit',
  );
  assert.ok(installed.includes('lit') && serverOnly.includes('ws'));
  assert.deepEqual(
    installed.filter((name) => serverOnly.includes(name)),
    [],
  );
  assert.ok(!existsSync(join(folder, 'node_modules', 'farkle-board', 'server')));
}

describe('the engine', () => {
  it('advises in a module', () => checkAdvice('server/advice.js'));
  it('advises in a worker thread', () => checkAdvice('server/in-thread.js'));
});

describe('a server', () => {
  const entries = Object.keys(packageJson.exports).filter((name) => !/\*|json/.test(name));
  for (const entry of [...entries, './dist/engine.min.js']) {
    const name = entry.replace('.', 'farkle-board');
    it(`imports ${name}, quietly, and ends`, () => {
      const script = `console.log(Object.keys(await import('${name}')).length > 0)`;
      const { status, output } = tryCommand(`node --input-type=module --eval "${script}"`);
      assert.deepEqual([status, output], [0, 'true\n']);
    });
  }

  it('renders the tag with React', () => {
    assert.equal(
      command('node server/render.js'),
      '<farkle-board level="expert">Farkle</farkle-board>',
    );
  });
});

describe('the farkle-board command', () => {
  it('tells its version', () => {
    assert.equal(command('farkle-board --version'), packageJson.version);
  });

  it('solves house rules into a table that the engine takes', async () => {
    const rules = { target: 1000 };
    writeFileSync(join(project, 'rules.json'), JSON.stringify(rules));
    command('farkle-board solve rules.json -o house.bin');
    const chance = await winChance([0, 0], { rules, tableUrl: join(project, 'house.bin') });
    assert.ok(Math.abs(chance - solvePlain(resolveRules(rules)).chances[0]) <= 1e-5);
  });
});

it('an install from a git URL builds itself, and advises', async (context) => {
  // Outside the consumers' project, whose copy of the package must not be found instead.
  const folder = mkdtempSync(join(tmpdir(), 'farkle-git-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const [repository, user] = ['repository', 'user'].map((name) => join(folder, name));
  mkdirSync(user);
  // A repository of the files as they are now, committed or not.
  const git = `git --git-dir="${repository}" -c user.name=Test -c user.email=test@example.com`;
  command(`git init --quiet --bare "${repository}"`);
  command(`${git} --work-tree=. add --all`, root);
  command(`${git} --work-tree=. commit --quiet --no-gpg-sign -m Test`, root);

  writeFileSync(join(user, 'package.json'), '{ "type": "module" }');
  cpSync(join(project, 'server', 'advice.js'), join(user, 'advice.js'));
  const url = `git+${pathToFileURL(repository)}`;
  command(`npm install --prefix . --prefer-offline --no-audit --no-fund "${url}"`, user);
  await checkAdvice('advice.js', user);
  assertNoRoomServer(user);
});

it("an install from the tarball brings none of the room server's dependencies", (context) => {
  const user = mkdtempSync(join(tmpdir(), 'farkle-tarball-'));
  context.after(() => rmSync(user, { recursive: true }));
  const tarball = join(project, `farkle-board-${packageJson.version}.tgz`);
  command(`npm install --prefix . --prefer-offline --no-audit --no-fund "${tarball}"`, user);
  assertNoRoomServer(user);
});
