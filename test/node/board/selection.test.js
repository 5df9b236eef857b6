import assert from 'node:assert/strict';
import { test } from 'node:test';
import { facesAt } from '../../../src/game/scoring.ts';
import { withDie, withoutDie } from '../../../src/board/session/selection.ts';
import { legalKeeps, PRESET_NAMES, resolveRules } from '../../../src/engine.ts';
import { allRolls } from '../../support/engine.js';

const textOf = (faces) => faces.toSorted().join('');

/** Every selection that pressing dice can lead to, with what each press makes of it. */
function allPresses(roll, keeps) {
  const seen = new Map([['', []]]);
  const presses = [];
  for (const before of seen.values()) {
    for (const place of roll.keys()) {
      const after = (before.includes(place) ? withoutDie : withDie)(roll, keeps, before, place);
      if (!after) continue;
      seen.set(textOf(after), after);
      presses.push({ before, place, after });
    }
  }
  return presses;
}

for (const given of [...PRESET_NAMES, { fullHouse: 750 }]) {
  const rules = resolveRules(given);
  test(`under ${JSON.stringify(given)}, presses reach every legal keep, and return no more dice than they must`, () => {
    for (const { dice } of allRolls(rules.dice)) {
      const keeps = legalKeeps(dice, rules);
      const legal = keeps.map((keep) => textOf(keep.dice));
      const presses = allPresses(dice, keeps);
      const reached = new Set(presses.map(({ after }) => textOf(facesAt(dice, after))));
      assert.deepEqual([...reached].filter(Boolean).sort(), legal.toSorted(), `${dice}`);
      for (const { before, place, after } of presses.filter((press) =>
        press.before.includes(press.place),
      )) {
        const rest = before.filter((other) => other !== place);
        const stillScoring = legalKeeps(facesAt(dice, rest), rules).at(0)?.dice ?? [];
        const expected = legal.includes(textOf(facesAt(dice, rest)))
          ? facesAt(dice, rest)
          : stillScoring;
        assert.ok(after.every((other) => rest.includes(other)));
        assert.equal(textOf(facesAt(dice, after)), textOf(expected), `${dice} without ${place}`);
      }
    }
  });
}
