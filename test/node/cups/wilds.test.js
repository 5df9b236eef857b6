import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { act, createGame, explainKeep, legalKeeps, resolveRules } from '../../../src/engine.ts';
import { score, WILD as W } from '../../../src/engine.ts';
import { bruteForce, combination } from '../../support/brute-force.js';
import { allRolls, anyRules, coded } from '../../support/engine.js';
import { sample, TEST_ALL } from '../../support/extent.js';
import { cupOf, DEVIL } from './cups.js';

const tavernKeeps = bruteForce(resolveRules('tavern'));
const keepsOf = (dice, rules) =>
  Object.fromEntries(legalKeeps(dice, rules).map((keep) => [keep.dice.join(''), keep.points]));

test('under tavern, wilds score as the table of the rules says', () => {
  const table = {
    W: undefined,
    '1W': undefined,
    WWW: undefined,
    '11W': 1000,
    '111W': 2000,
    '2WW': 200,
    '1234W': 500,
    '2345W': 750,
    '12345W': 1500,
    '5WWW': 1000,
    '6WWWWW': 4800,
    '155W': 600,
  };
  for (const [text, points] of Object.entries(table)) {
    const faces = text.replaceAll('W', '9');
    const dice = [...faces].map(Number);
    assert.equal(keepsOf(dice.toReversed(), 'tavern')[faces], points, text);
    assert.equal(tavernKeeps(dice)[faces], points, `brute force: ${text}`);
    if (!points) assert.throws(() => explainKeep(dice, 'tavern'), coded('illegal-keep'));
  }
});

const TAME = [[], ...[1, 2, 3, 4, 5].flatMap((count) => allRolls(count).map(({ dice }) => dice))];

/** Every roll that has a wild. */
const wildRolls = (most) =>
  [1, 2, 3, 4, 5, 6]
    .flatMap((wilds) => TAME.map((dice) => [...dice, ...Array(wilds).fill(W)]))
    .filter((dice) => dice.length <= most);

function assertScores(rules) {
  const expected = bruteForce(rules);
  for (const dice of wildRolls(rules.dice)) {
    const keeps = expected(dice);
    assert.deepEqual(keepsOf(dice, rules), keeps, `${dice} under ${JSON.stringify(rules)}`);
    assert.equal(score(dice, rules), Math.max(0, ...Object.values(keeps)));
  }
}

test('every roll with a wild has the keeps of brute force, under presets', () => {
  for (const name of sample(['tavern', 'boxed', 'zilch', 'greed'], 1))
    assertScores(resolveRules(name));
});

test('every roll with a wild has the keeps of brute force, under random rules', () => {
  const allowed = anyRules.filter(({ extendSets }) => !extendSets);
  sample(
    fc.sample(allowed, { seed: 1, numRuns: 6, unbiased: true }).sort((a, b) => a.dice - b.dice),
    1,
  ).forEach(assertScores);
});

test('a keep with wilds is explained by combinations that add up to it', () => {
  const rules = resolveRules('tavern');
  for (const dice of wildRolls(TEST_ALL ? 6 : 4).filter(
    (roll) => keepsOf(roll, rules)[roll.join('')],
  )) {
    const parts = explainKeep(dice, rules);
    assert.deepEqual(parts.flatMap((part) => part.dice).sort(), dice);
    for (const part of parts) assert.equal(part.points, combination(part.dice, rules));
    const total = parts.reduce((sum, { points }) => sum + points, 0);
    assert.equal(total, tavernKeeps(dice)[dice.join('')]);
  }
});

test('a wild counts neither towards an instant win nor as a toxic 2', () => {
  const rolled = (options, cup, dice) => {
    const rules = { preset: 'tavern', ...options };
    return act(createGame({ rules, seats: [{ cup }, {}], seed: null }), { action: 'roll', dice });
  };
  const [any, toxic] = [{ instantWin: 'any' }, { toxicTwos: true }];
  assert.equal(rolled(any, cupOf(DEVIL), [3, 3, 3, 3, 3, 3]).winner, 0);
  assert.equal(rolled(any, cupOf(DEVIL), [W, 3, 3, 3, 3, 3]).winner, null);
  const allWild = rolled(any, Array(6).fill(DEVIL), Array(6).fill(W));
  assert.deepEqual([allWild.winner, allWild.events.at(-1).type], [null, 'farkle']);
  assert.equal(rolled(toxic, cupOf(DEVIL), [W, 2, 2, 2, 3, 4]).turn, 0);
  assert.equal(rolled(toxic, cupOf(DEVIL), [W, 2, 2, 2, 2, 1]).turn, 1);
});
