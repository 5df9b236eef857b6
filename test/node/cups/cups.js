/** What the tests of cups share: some dice, random cups, and comparisons. */

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createGame } from '../../../src/engine.ts';

export const FAIR = { weights: [1, 1, 1, 1, 1, 1] };
export const ODD = { weights: [8, 2, 8, 2, 8, 2] };
export const FAVOURABLE = { weights: [6, 0, 1, 1, 6, 4] };
export const DEVIL = { weights: [1, 1, 1, 1, 1, 1], wild: 1 };

/** A cup of six: these dice, and then fair ones. */
export const cupOf = (...dice) => [...dice, ...Array(6 - dice.length).fill(FAIR)];

/** Each face that a die can show, with its chance. */
export function sidesOf({ weights, wild }) {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights
    .map((weight, side) => ({ face: side + 1 === wild ? 9 : side + 1, chance: weight / total }))
    .filter(({ chance }) => chance > 0);
}

/** Text that is equal for dice with the same odds. */
export const kindOf = (die) => JSON.stringify(sidesOf(die));

/** Text that is equal for cups with the same dice in any order. */
export const kindsIn = (cup) => cup.map(kindOf).sort().join();

/** Text that is equal for keeps that have the same faces and leave the same hand. */
export function keptKinds({ cups, thrown, dice }, places) {
  const kinds = cups[0].map(kindOf);
  const faces = places.map((place) => dice[place]);
  const taken = places.map((place) => kinds.indexOf(kinds[thrown[place]]));
  return `${faces.sort().join('')} from ${taken.sort().join('')}`;
}

/** Text that is equal for moves that come to the same. After a bank it does not matter which dice are left. */
export function moveName(position, action, places) {
  const kept = keptKinds(position, places);
  return `${action} ${action === 'bank' ? kept.split(' ')[0] : kept}`;
}

/** Every choice of one or more places in a roll. */
export function placesIn(dice) {
  const add = (sets, _die, place) => sets.flatMap((set) => [set, [...set, place]]);
  return dice.reduce(add, [[]]).slice(1);
}

export const anyDie = fc
  .record({
    weights: fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 6, maxLength: 6 }),
    wild: fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 5, 6),
  })
  .filter(({ weights }) => weights.filter(Boolean).length >= 4)
  .map(({ weights, wild }) => (wild ? { weights, wild } : { weights }));

/** A cup of up to so many kinds of dice, in any order. */
export const anyCup = (size, kinds) =>
  fc
    .tuple(
      fc.array(anyDie, { minLength: kinds, maxLength: kinds }),
      fc.array(fc.nat(kinds - 1), { minLength: size, maxLength: size }),
    )
    .map(([dice, picks]) => picks.map((pick) => dice[pick]));

/** Whether a game can start. A refusal has to come with its reason. */
export function canPlay({ rules, cups }) {
  try {
    return Boolean(createGame({ rules, seats: cups.map((cup) => ({ cup })) }));
  } catch (error) {
    assert.ok(/^invalid-(rules|cup)$/.test(error.code) && error.reason, error.stack);
    return false;
  }
}

/** Checks pairs of a found and an expected value, and reports the largest difference. */
export function assertClose(t, what, pairs, tolerance) {
  assert.ok(pairs.length > 0, `${what}: nothing to compare`);
  const largest = Math.max(...pairs.map(([found, expected]) => Math.abs(found - expected)));
  t.diagnostic(`${what} differs by ${largest.toExponential(1)}`);
  assert.ok(largest <= tolerance, `${what} differs by ${largest}`);
}
