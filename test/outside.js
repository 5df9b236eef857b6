/** Runs scoring cases from other projects' test suites: `node test/outside.js <folder>`. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { farkleOdds, legalKeeps, score } from '../dist/lib/engine.js';

const [folder] = process.argv.slice(2);

for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
  const suite = JSON.parse(readFileSync(join(folder, file), 'utf8'));
  const { preset, cases, keeps = [], sixDiceFarklesOutOf46656: farkles } = suite;

  test(`${file}: ${cases.length + keeps.length} cases`, () => {
    for (const { dice, points, diceUsed } of cases) {
      assert.equal(score(dice, preset), points, `${dice}`);
      const used = legalKeeps(dice, preset)[0]?.dice.length ?? 0;
      if (diceUsed !== undefined) assert.equal(used, diceUsed, `${dice}`);
    }
    for (const { dice, legal } of keeps) {
      const isLegal = legalKeeps(dice, preset).some((keep) => keep.dice.length === dice.length);
      assert.equal(isLegal, legal, `${dice}`);
    }
    if (farkles) assert.equal(farkleOdds(6, preset), farkles / 46656);
  });
}
