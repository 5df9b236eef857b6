/** The engine against the figures of an independent solver. */

import assert from 'node:assert/strict';
import { describe, it, test } from 'node:test';
import { bestCups, cupPoints, loadStrategy } from '../../../src/engine.ts';
import { sample, SLOW } from '../../support/extent.js';
import { fixture } from '../../support/fixture.js';
import { assertClose, moveName, kindsIn } from './cups.js';

const { turns, duels, inventory } = JSON.parse(fixture('cup-values.json'));

test('cups have the points of the reference', (t) => {
  const pairs = turns.map(({ cup, rules, points }) => [cupPoints(cup, rules), points]);
  assertClose(t, 'points', pairs, 1e-6);
});

test('an inventory has the best cups of the reference', async (t) => {
  const { dice, rules, best } = inventory;
  const found = await bestCups(dice, { rules });
  const kinds = (list) => list.map(({ cup }) => kindsIn(cup));
  assert.deepEqual(kinds(found), kinds(best));
  const pairs = found.map(({ points }, rank) => [points, best[rank].points]);
  assertClose(t, 'points', pairs, 1e-6);
});

test('an inventory makes as many cups as in the reference', SLOW, async () => {
  const { dice, rules, cups } = inventory;
  assert.equal((await bestCups(dice, { rules, count: 100 })).length, cups);
});

for (const { rules, cups, startOfTurn, positions } of sample([duels[1], duels[2], duels[0]], 1)) {
  describe(`two cups under ${JSON.stringify(rules)}`, () => {
    it('have the chances of the reference at the start of a turn', async (t) => {
      const strategy = await loadStrategy({ rules, cups });
      const pairs = startOfTurn.map(([seat, mover, opponent, chance]) => [
        strategy.winChance({ scores: [mover, opponent], cups: [cups[seat], cups[1 - seat]] }),
        chance,
      ]);
      assertClose(t, 'the table', pairs, 1e-5);
    });

    it('have its moves, with one for keeps that come to the same', async (t) => {
      const strategy = await loadStrategy({ rules, cups });
      const pairs = positions.flatMap(({ position, moves }) => {
        const name = (places, action) => moveName({ ...position, cups }, action, places);
        const expected = new Map(
          moves.map(([places, action, chance]) => [name([...places], action), chance]),
        );
        const ranked = strategy.rankMoves(position);
        const names = ranked.map(({ places, action }) => name(places, action));
        assert.deepEqual(names.toSorted(), [...expected.keys()].sort());
        assert.ok(expected.get(names[0]) >= moves[0][2] - 1e-5, 'the best move comes first');
        return ranked.map(({ winChance }, rank) => [winChance, expected.get(names[rank])]);
      });
      assertClose(t, 'moves', pairs, 1e-5);
    });
  });
}
