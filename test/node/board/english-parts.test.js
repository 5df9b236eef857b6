/** English comes in parts, so a module must not name a message of a part that it may lack. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { root } from '../../../scripts/run.js';
import { ENGLISH } from '../../../src/words/english/all.ts';

const SOURCE = join(root, 'src');
const IMPORT = /^(?:import|export) (?!type )[^;]*?from '(\.[^']+)\.js'/gm;
const read = (path) => readFileSync(path, 'utf8');

/** A module, and all that loads with it. */
function loadedWith(path, found = new Set()) {
  if (found.has(path)) return found;
  found.add(path);
  for (const [, other] of read(path).matchAll(IMPORT)) {
    loadedWith(join(dirname(path), `${other}.ts`), found);
  }
  return found;
}

const isPart = (path) => dirname(path) === join(SOURCE, 'words', 'english');
const keysOf = (path) => read(path).match(/(?<=^ {2})\w+(?=:)/gm);
/** Settings and attributes have names that are also those of messages. */
const speaks = (path) =>
  /[\\/](board|words)[\\/]/.test(path) &&
  !/styles|settings\.ts|properties|host-options|saved-board|default-keys|loader/.test(path);

const withPage = loadedWith(join(SOURCE, 'define.ts'));
const loader = join(SOURCE, 'board', 'features', 'loader.ts');
const lazy = [
  ...read(loader)
    .match(/(?<=import\(')[^']+(?=\.js')/g)
    .map((path) => join(dirname(loader), `${path}.ts`)),
  join(SOURCE, 'board', 'session', 'expert.ts'),
  join(SOURCE, 'words', 'error-text.ts'),
  join(SOURCE, 'advisor.ts'),
];

it('whatever loads has every message that it names', () => {
  for (const entry of [join(SOURCE, 'define.ts'), ...lazy]) {
    const files = [...loadedWith(entry, new Set(withPage))];
    const known = files.filter(isPart).flatMap(keysOf);
    // There is no hint to put into words until the code that makes one has loaded, and with it those words.
    const isIdle = (path) =>
      path.endsWith('advice-text.ts') && !files.includes(join(SOURCE, 'words', 'reasons.ts'));
    const named = files
      .filter((path) => speaks(path) && !isIdle(path))
      .flatMap((path) => read(path).match(/(?<=')\w+(?=')/g) ?? []);
    const lacking = named.filter((key) => Object.hasOwn(ENGLISH, key) && !known.includes(key));
    assert.deepEqual([...new Set(lacking)], [], entry);
  }
});

it('no message is in two parts', () => {
  const folder = join(SOURCE, 'words', 'english');
  const keys = readdirSync(folder).flatMap((name) => keysOf(join(folder, name)) ?? []);
  assert.deepEqual(keys.sort(), Object.keys(ENGLISH).sort());
});
