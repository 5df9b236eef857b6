import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  explainKeep,
  farkleOdds,
  legalKeeps,
  PRESET_NAMES,
  resolveRules,
  score,
} from '../../../src/engine.ts';
import { runs } from '../../support/depth.js';
import { bruteForce, combination, isInstantWin } from '../../support/brute-force.js';
import { allRolls, anyRules, coded, refused } from '../../support/engine.js';

const ROLLS = [1, 2, 3, 4, 5, 6].map(allRolls);

/** The parts are the dice, each is a combination of the rules, and together they are the best. */
function checkParts(dice, points, rules, openSet) {
  const parts = explainKeep(dice.toReversed(), rules, openSet);
  const worth = ({ kind, dice: part }) => {
    if (kind === 'extension') return bruteForce(rules)(part, openSet)[part.join('')];
    return kind === 'noScore' ? rules.noScore : combination(part, rules);
  };
  assert.deepEqual(parts.flatMap((part) => part.dice).sort(), dice);
  assert.deepEqual(
    parts.map((part) => part.points),
    parts.map(worth).sort((a, b) => b - a),
  );
  assert.equal(
    parts.reduce((sum, part) => sum + part.points, 0),
    points,
  );
}

function checkEveryRoll(rules) {
  checkRollsBeside([], rules);
  for (const face of rules.extendSets ? [1, 2, 3, 4, 5, 6] : []) {
    for (const count of [3, 4, 5]) checkRollsBeside(Array(count).fill(face), rules);
  }
}

function checkRollsBeside(openSet, rules) {
  const keepsOf = bruteForce(rules);
  for (const rolls of ROLLS.slice(0, rules.dice - openSet.length)) {
    let farkles = 0;
    for (const { dice, chance } of rolls) {
      const expected = keepsOf(dice, openSet);
      const keeps = legalKeeps(dice.toReversed(), rules, openSet);
      const points = keeps.map((keep) => keep.points);
      assert.deepEqual(
        Object.fromEntries(keeps.map((keep) => [keep.dice.join(''), keep.points])),
        expected,
      );
      assert.deepEqual(
        points,
        Object.values(expected).sort((a, b) => b - a),
      );
      assert.equal(score(dice, rules, openSet), Math.max(0, ...Object.values(expected)));
      if (expected[dice.join('')]) checkParts(dice, expected[dice.join('')], rules, openSet);
      if (!keeps.length && !isInstantWin(dice, rules)) farkles += chance;
    }
    assert.ok(Math.abs(farkleOdds(rolls[0].dice.length, rules, openSet) - farkles) < 1e-12);
  }
}

for (const preset of PRESET_NAMES) {
  test(`every roll under ${preset} scores as by brute force`, () =>
    checkEveryRoll(resolveRules(preset)));
}

test('every roll under random rules scores as by brute force', () => {
  fc.assert(fc.property(anyRules, checkEveryRoll), { seed: 1, numRuns: runs(3, 16) });
});

test('the cases that implementations get wrong', () => {
  const cases = [
    ['standard', '1111', 1100],
    ['standard', '222333', 500],
    ['standard', '222233', 1000],
    ['doubling', '222222', 1600],
    ['doubling', '444466', 800],
    ['tavern', '123455', 550],
    ['zilch', '223346', 500],
    ['standard', '', 0],
  ];
  for (const [rules, dice, points] of cases)
    assert.equal(score([...dice].map(Number), rules), points, dice);
  assert.deepEqual(legalKeeps([2, 2, 2, 2, 3, 4]), [
    { dice: [2, 2, 2, 2], points: 1000 },
    { dice: [2, 2, 2], points: 200 },
  ]);
});

test('a keep is named by its best split, and of equal splits by the shortest', () => {
  const named = (rules, dice) =>
    explainKeep([...dice].map(Number), rules).map(
      (part) => `${part.kind} ${part.dice.join('')} ${part.points}`,
    );
  assert.deepEqual(named('standard', '1444'), ['ofAKind 444 400', 'single 1 100']);
  assert.deepEqual(named('standard', '1111'), ['ofAKind 111 1000', 'single 1 100']);
  assert.deepEqual(named('standard', '515'), ['single 1 100', 'single 5 50', 'single 5 50']);
  assert.deepEqual(named('boxed', '111'), ['ofAKind 111 300']);
  assert.deepEqual(named('tavern', '123455'), ['lowStraight 12345 500', 'single 5 50']);
  assert.deepEqual(named('zilch', '643322'), ['noScore 223346 500']);
  assert.deepEqual(named('standard', ''), []);
  assert.throws(
    () => named('standard', '222233'),
    refused('illegal-keep', 'dice-do-not-score', { dice: [3, 3] }),
  );
  explainKeep([1])[0].dice.push(6);
  assert.deepEqual(named('standard', '1'), ['single 1 100']);
});

test('standard has the published farkle odds', () => {
  const odds = [6, 5, 4, 3, 2, 1].map((count) => (100 * farkleOdds(count)).toFixed(2));
  assert.deepEqual(odds, ['2.31', '7.72', '15.74', '27.78', '44.44', '66.67']);
});

test('changing an answer changes no later answer, and arguments stay as they were', () => {
  const dice = Object.freeze([5, 1]);
  legalKeeps(dice)[0].dice.push(6);
  assert.deepEqual(legalKeeps(dice)[0], { dice: [1, 5], points: 150 });
});

test('impossible dice are refused by name', () => {
  assert.throws(() => score([1, 7]), coded('invalid-dice', /dice\[1\].*1 to 6.*7/));
  assert.throws(() => score([1, NaN]), coded('invalid-dice', /NaN/));
  assert.throws(() => score('115'), coded('invalid-dice', /list/));
  assert.throws(() => score(Array(3)), coded('invalid-dice', /undefined/));
  assert.throws(() => score([1, 1, 1, 1, 1, 1], 'greed'), coded('invalid-dice', /0 to 5/));
  assert.throws(() => farkleOdds(0), coded('invalid-dice', /diceCount/));
});
