import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Match } from '../../../src/board/control/match.ts';
import { act, createGame, legalKeeps, PRESET_NAMES, resolveRules } from '../../../src/engine.ts';
import { allRolls } from '../../support/engine.js';

/** The faces of every selection that pressing dice can lead to. */
function reachableKeeps(game) {
  const seen = new Map([['', []]]);
  for (const selected of seen.values()) {
    for (const place of game.roll.keys()) {
      const match = new Match(game, { selected }, () => {});
      match.press(place);
      seen.set(match.notes.selected.toSorted().join(''), match.notes.selected);
    }
  }
  const faces = [...seen.values()].map((selected) =>
    selected
      .map((place) => game.roll[place])
      .sort()
      .join(''),
  );
  return [...new Set(faces)].filter(Boolean).sort();
}

for (const rules of [
  ...PRESET_NAMES.map((name) => resolveRules(name)),
  resolveRules({ fullHouse: 750 }),
]) {
  const name = PRESET_NAMES.find((preset) => resolveRules(preset) === rules) ?? 'a full house';
  test(`under ${name}, pressing dice reaches every legal keep and nothing else`, () => {
    for (const { dice } of allRolls(rules.dice)) {
      const game = act(createGame({ rules, seed: null }), { action: 'roll', dice });
      const keeps = legalKeeps(dice, rules).map((keep) => keep.dice.join(''));
      if (game.roll) assert.deepEqual(reachableKeeps(game), keeps.sort(), `${dice}`);
    }
  });
}
