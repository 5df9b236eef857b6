import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bestCups, cupPoints, resolveRules } from '../../../src/engine.ts';
import { makeModel } from '../../../src/game/turn-model.ts';
import { FirstHotDice } from '../../../src/solver/solo/cup-bound.ts';
import { coded, refused } from '../../support/engine.js';
import { sample, TEST_ALL } from '../../support/extent.js';
import { fixture } from '../../support/fixture.js';
import { anyDie, assertClose, cupOf, DEVIL, FAIR, FAVOURABLE, kindsIn, ODD } from './cups.js';

const rules = 'tavern';
const different = (count) =>
  Array.from({ length: count }, (_, index) => ({ weights: [index + 2, 1, 1, 1, 1, 1] }));

/** The points of every cup that some dice make, by its kinds. */
function everyCup(owned, options) {
  const size = resolveRules(options).dice;
  const add = (sets, die) => sets.flatMap((set) => (set[size - 1] ? [set] : [set, [...set, die]]));
  const cups = owned.reduce(add, [[]]).map((dice) => cupOf(...dice).slice(0, size));
  const distinct = new Map(cups.map((cup) => [kindsIn(cup), cup]));
  return new Map([...distinct].map(([kinds, cup]) => [kinds, cupPoints(cup, options)]));
}

const RULES = [
  { preset: 'tavern', dice: 5 },
  { preset: 'greed', target: 1000, forcedHotDice: true, minBank: 350 },
  { preset: 'boxed', target: 1500, toxicTwos: true, instantWin: 'any', noScore: 500 },
  { preset: 'tavern', target: 1500 },
  { preset: 'tavern', target: 500, minBank: 800 },
  { preset: 'simple', dice: 5, target: 1000, exactTarget: true, faces: { 3: [50, 0, 0, 0, 0, 0] } },
];

/** Dice that are nearly alike make cups so close that a bound which is a little too low loses one. */
const nearlyAlike = (dice) =>
  dice.map(({ weights }) => ({
    weights: weights.map((weight) => weight + 100),
  }));

const inventories = fc.sample(fc.array(anyDie, { minLength: 4, maxLength: 4 }), {
  seed: 1,
  numRuns: RULES.length,
  unbiased: true,
});

for (const [index, random] of sample(inventories, 2).entries()) {
  const options = RULES[index % RULES.length];
  test(`inventory ${index} has the best cups of an exhaustive search: ${JSON.stringify(options)}`, async (t) => {
    const kinds = index % 5 === 0 ? nearlyAlike(random) : random;
    const owned = [0, 1, 2, 0, 1, 0, ...(TEST_ALL ? [3] : [])].map((kind) => kinds[kind]);
    const all = everyCup(owned, options);
    const ranked = [...all.values()].sort((a, b) => b - a);
    const pairs = [];
    for (const count of [1, 4, 12]) {
      const best = await bestCups(owned, { rules: options, count });
      assert.equal(new Set(best.map(({ cup }) => kindsIn(cup))).size, count);
      for (const [rank, { cup, points }] of best.entries()) {
        pairs.push([points, ranked[rank]], [points, all.get(kindsIn(cup))]);
      }
    }
    assertClose(t, 'points', pairs, 1e-9);
  });
}

test("a cup is the owner's own dice in their order, and then fair ones", async () => {
  const owned = [{ ...ODD, name: 'a' }, { weights: [0, 1, 1, 1, 0, 1] }, { ...FAVOURABLE, id: 7 }];
  const [{ cup }] = await bestCups(owned, { rules, count: 1 });
  assert.deepEqual(cup, cupOf(owned[0], owned[2]));
  assert.equal(cup[1], owned[2]);
});

test('without dice there is one cup, and dice with the same odds are one kind', async () => {
  const [only, ...others] = await bestCups([], { rules });
  assert.deepEqual([only.cup, only.points.toFixed(6), others], [cupOf(), '564.053367', []]);
  const alike = [ODD, { weights: [0.4, 0.1, 0.4, 0.1, 0.4, 0.1] }, { weights: Array(6).fill(3) }];
  assert.equal((await bestCups(alike, { rules })).length, 3);
});

test('against an opponent, each cup has its chance when it rolls first', async (t) => {
  const duel = JSON.parse(fixture('cup-values.json')).duels[2];
  assert.deepEqual(duel.cups, [cupOf(DEVIL), cupOf()]);
  const start = (seat) => duel.startOfTurn.find((row) => `${row}`.startsWith(`${seat},0,0,`))[3];
  const options = { rules: duel.rules, count: 1 };
  const [devil] = await bestCups([DEVIL], { ...options, against: null });
  const [fair] = await bestCups([], { ...options, against: cupOf(DEVIL) });
  const pairs = [devil, fair].map(({ winChance }, seat) => [winChance, start(seat)]);
  assertClose(t, 'the chance', pairs, 1e-5);
  assert.equal('winChance' in (await bestCups([DEVIL], options))[0], false);
});

test('progress rises to 1, through the search and the tables', async () => {
  const seen = [];
  const onProgress = (fraction) => seen.push(fraction);
  const options = { rules: { preset: 'tavern', target: 500 }, count: 1, against: null, onProgress };
  await bestCups([ODD], options);
  const rising = seen.toSorted((a, b) => a - b);
  assert.deepEqual(seen, rising);
  assert.ok(seen[0] >= 0 && seen[0] < 1);
  assert.equal(seen.at(-1), 1);
});

test('an abort ends the search, before it starts or on its way', async () => {
  const reason = new Error('enough');
  const signal = AbortSignal.abort(reason);
  await assert.rejects(bestCups([ODD], { rules, signal }), (error) => error === reason);

  const controller = new AbortController();
  const seen = [];
  const onProgress = (fraction) => {
    seen.push(fraction);
    controller.abort(reason);
  };
  const search = bestCups(different(14), { rules, signal: controller.signal, onProgress });
  await assert.rejects(search, (error) => error === reason);
  assert.ok(seen.length === 1 && seen[0] < 1);
});

test('what is beyond the limits is refused', async () => {
  for (const count of [0, 101, 1.5, '3']) {
    await assert.rejects(bestCups([ODD], { count }), coded('invalid-argument', /count/));
  }
  assert.equal((await bestCups(Array(300).fill(ODD), { rules, count: 100 })).length, 7);
  await assert.rejects(bestCups(Array(301).fill(FAIR)), coded('invalid-cup', /300/));
  // Up to six of 35 different dice make 2,007,328 cups.
  const tooMany = bestCups(different(35));
  await assert.rejects(tooMany, refused('invalid-cup', 'too-many-cups', { most: 2_000_000 }));
  await assert.rejects(tooMany, /2007328/);
  await assert.rejects(bestCups('Odd die'), coded('invalid-cup', /dice/));
  await assert.rejects(bestCups([ODD], { against: [ODD] }), coded('invalid-cup', /against/));
  await assert.rejects(bestCups([ODD], { cups: [] }), coded('invalid-argument', /cups/));
});

test('the bound never rules out a cup that beats it, even by a hair, and does rule out others', () => {
  const cups = fc.sample(fc.array(anyDie, { minLength: 3, maxLength: 3 }), {
    seed: 2,
    numRuns: 12,
  });
  for (const [index, kinds] of cups.entries()) {
    // A short game leaves the bound least room to spare.
    const options = resolveRules({ preset: 'tavern', target: [500, 1000, 4000][index % 3] });
    const cup = [...kinds, ...kinds];
    const units = cupPoints(cup, options) / 50;
    const isRuledOut = (gain) =>
      new FirstHotDice([{ from: 0, gain }], kinds).rulesOut(makeModel(options, cup));
    assert.deepEqual(
      [isRuledOut(units - 1e-9), isRuledOut(options.target / 50 + 1)],
      [false, true],
    );
  }
});

test('no guess at the later gains, however low, rules out a cup that beats the first', () => {
  const step = fc.record({ from: fc.integer({ min: 1, max: 30 }), share: fc.nat(120) });
  const steps = fc.uniqueArray(step, { minLength: 1, maxLength: 3, selector: ({ from }) => from });
  const options = resolveRules({ preset: 'tavern', target: 2000 });
  const holds = fc.property(anyDie, anyDie, steps, (one, two, guesses) => {
    const cup = [one, one, one, two, two, two];
    const units = cupPoints(cup, options) / 50;
    const later = guesses.map(({ from, share }) => ({ from, gain: (units * share) / 100 }));
    const stair = [{ from: 0, gain: units - 1e-9 }, ...later.sort((a, b) => a.from - b.from)];
    assert.equal(new FirstHotDice(stair, [one, two]).rulesOut(makeModel(options, cup)), false);
  });
  fc.assert(holds, { seed: 3, numRuns: 40 });
});

test('a stair rules out a cup that is too close for a single step', () => {
  const model = makeModel(resolveRules(rules), cupOf());
  // Fair dice gain 564 from 0, 505 from 400 and 462 from 800.
  const step = (from, gain) => ({ from: from / 50, gain: gain / 50 });
  const stairs = [[step(0, 572)], [step(0, 572), step(400, 520), step(800, 475)]];
  const verdicts = stairs.map((stair) => new FirstHotDice(stair, [model.cup[0]]).rulesOut(model));
  assert.deepEqual(verdicts, [false, true]);
});
