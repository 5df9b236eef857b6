/** The named dice: how they are found and typed, and how they roll. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DICE, findDie, parseCup, parseDice } from '../../../src/dice.ts';
import { createGame, FarkleError } from '../../../src/engine.ts';
import { loadedRoll } from '../../../src/game/dice.ts';
import { coded, refused } from '../../support/engine.js';
import { TEST_ALL } from '../../support/extent.js';
import { cupOf, DEVIL, FAVOURABLE, kindOf, ODD, sidesOf } from './cups.js';

const namesIn = (text) => parseDice(text).map(({ name }) => name);

test('every die is found by its name and its game, alone or in a list', () => {
  assert.equal(DICE.length, 68);
  for (const die of DICE) assert.equal(findDie(`${die.name} (${die.game})`), die);
  assert.deepEqual(parseDice(DICE.map(({ game, name }) => `${game} ${name}`).join('\n')), DICE);
});

test('a name is found whatever its case, its punctuation and the word "die"', () => {
  const typed = {
    'Odd die': ['odd', 'ODD DIE', '  Odd   dice '],
    "Devil's head die": ['devil’s head', "Devil's Head Die", 'devil head', 'devils head'],
    'Favourable die': ['favorable', 'Favourable Dice'],
    "St. Stephen's die": ["st stephen's", 'St. Stephens die'],
    "Saint Antiochus' die": ['saint antiochus', 'Saint Antiochus’s die'],
    'Mother-of-pearl die': ['mother of pearl'],
    'Die of misfortune': ['die of Misfortune'],
    "Painter's die G": ["painter's die g", 'painters g'],
    'Ordinary die': ['fair', 'Fair dice'],
  };
  for (const [name, texts] of Object.entries(typed)) {
    for (const text of texts) assert.equal(findDie(text).name, name, text);
  }
});

test("a name that both games have is the second's, unless it says KCD1", () => {
  assert.deepEqual(findDie('Lu die').weights, [3, 3, 3, 3, 3, 6]);
  for (const text of ['Lu die (KCD1)', 'kcd 1 lu', 'lu KCD1']) {
    assert.deepEqual(findDie(text).weights, [3, 3, 3, 3, 3, 8], text);
  }
  assert.equal(findDie('Biased die').game, 'KCD1');
  assert.throws(() => findDie('Biased die KCD2'), coded('invalid-cup', /no die/));
});

test('an unknown name is refused, with the nearest if one is near', () => {
  const unknown = (values) => refused('invalid-cup', 'unknown-die', values);
  assert.throws(
    () => parseDice('odd, Wieghted'),
    unknown({ name: 'Wieghted', nearest: 'Weighted die' }),
  );
  assert.throws(() => findDie('horseshoe'), unknown({ name: 'horseshoe' }));
  for (const name of ['', 'die', 7]) assert.throws(() => findDie(name), coded('invalid-cup'));
});

test('a count goes before or after a die', () => {
  const typed = ['2 Odd dice', '2x odd', '2 x Odd', '2×odd', 'Odd die x2', 'odd X 2', 'odd ×2'];
  for (const text of [...typed, 'odd*2', '２ odd', 'odd KCD1 x2', '2 kcd2 odd']) {
    assert.deepEqual(namesIn(text), ['Odd die', 'Odd die'], text);
  }
});

test('commas, semicolons, plus signs and line breaks part dice, and empty items are none', () => {
  const names = ['Odd die', 'Even die', 'Lu die', 'Ci die', 'Fer die'];
  assert.deepEqual(namesIn('\ufeffodd,even; lu + ci\r\n\r\n\tfer,'), names);
  assert.deepEqual(parseDice(' \n'), []);
});

test('a die may be six weights, with a wild and a count', () => {
  for (const text of ['6 0 1 1 6 4', '6/0/1/1/6/4', '6:0:1:1:6:4', '6 / 0 / 1 / 1 / 6 / 4']) {
    assert.deepEqual(parseDice(text), [FAVOURABLE], text);
  }
  assert.deepEqual(parseDice('2x 8 2 8 2 8 2, 1 1 1 1 1 1 Wild 1 x2'), [ODD, ODD, DEVIL, DEVIL]);
  assert.deepEqual(
    parseDice('33.3 0 5.6 5.6 33.3 22.2')[0].weights,
    [33.3, 0, 5.6, 5.6, 33.3, 22.2],
  );
  for (const text of [
    '1 1 1 1 1',
    '1 1 1 1 1 1 1',
    '-1 1 1 1 1 1',
    '0 0 0 0 0 0',
    '1..2 1 1 1 1 1',
  ]) {
    assert.throws(() => parseDice(text), coded('invalid-cup', /weights/), text);
  }
  assert.throws(() => parseDice('1 1 1 1 1 1 wild 7'), coded('invalid-cup', /wild/));
});

test('a JSON list has dice and names', () => {
  const dice = parseDice(JSON.stringify([{ ...DEVIL, price: 3 }, 'odd x2'], null, 2));
  assert.deepEqual(dice, [DEVIL, ...Array(2).fill({ ...ODD, name: 'Odd die', game: 'KCD2' })]);
  assert.throws(() => parseDice('["odd"'), coded('invalid-cup', /JSON/));
  assert.throws(() => parseDice('["odd", 3]'), coded('invalid-cup', /dice\[1\]/));
});

test('a cup is filled up with fair dice, to as many as the rules have', () => {
  assert.deepEqual(parseCup('8 2 8 2 8 2'), cupOf(ODD));
  assert.deepEqual(parseCup('', 'greed'), cupOf().slice(1));
  assert.equal(parseCup('odd x6').length, 6);
  assert.throws(() => parseCup('odd x6', 'greed'), coded('invalid-cup', /up to 5 dice/));
});

test('too many dice, or too long a text, are refused', () => {
  assert.equal(parseDice('odd x300').length, 300);
  for (const text of ['odd x300, even', 'odd x99999999999']) {
    assert.throws(() => parseDice(text), coded('invalid-cup', /300/));
  }
  assert.throws(() => parseDice(' '.repeat(50_001)), coded('invalid-cup', /50000/));
  assert.throws(() => parseDice(null), coded('invalid-cup', /string/));
});

test('whatever the text, only dice or a coded error come out', () => {
  const word = fc.constantFrom(...'odd|x|×|2|0| |,|wild|1 1 1|kcd1|[|]|"|-|.|/|null'.split('|'));
  const texts = fc.array(word).map((words) => words.join(''));
  const isSafe = (text) => {
    try {
      return parseDice(text).every(({ weights }) => weights.length === 6);
    } catch (error) {
      return error instanceof FarkleError;
    }
  };
  fc.assert(fc.property(fc.oneof(texts, fc.string()), isSafe), { seed: 1, numRuns: 500 });
});

test('under tavern, six of any named die make a game', () => {
  const kinds = [...new Map(DICE.map((die) => [kindOf(die), die])).values()];
  const mixture = fc.array(fc.constantFrom(...kinds), { minLength: 6, maxLength: 6 });
  const mixtures = TEST_ALL ? fc.sample(mixture, { seed: 1, numRuns: 10 }) : [];
  for (const cup of [...kinds.map((die) => Array(6).fill(die)), ...mixtures]) {
    assert.doesNotThrow(() => createGame({ rules: 'tavern', seats: [{ cup }, {}] }));
  }
});

const ROLLS = TEST_ALL ? 1_000_000 : 12_000;

/** What chi-square passes but once in 10,000, by the number of cells. */
const BOUNDS = { 4: 21.11, 5: 23.51, 6: 25.74, 36: 74.93 };

/** `counts` are by face, and `sides` are all the faces that may come up. */
function assertFits(counts, sides, what) {
  const total = counts.reduce((sum, count) => sum + count);
  let [possible, chiSquare] = [0, 0];
  for (const { face, chance } of sides) {
    possible += counts[face];
    chiSquare += (counts[face] - total * chance) ** 2 / (total * chance);
  }
  assert.equal(possible, total, `${what} shows a face that it lacks`);
  assert.ok(chiSquare < BOUNDS[sides.length], `${what}: chi-square ${chiSquare}`);
}

test(`${ROLLS} rolls of each named die fit its weights`, () => {
  const kinds = new Map(DICE.map((die) => [kindOf(die), die]));
  const fractions = { name: 'fractions', weights: [0.1, 0.25, 0, 0.3, 0.05, 0.7], wild: 4 };
  for (const die of [...kinds.values(), fractions]) {
    const [cup, counts] = [Array(6).fill(die), Array(10).fill(0)];
    for (let index = 0; index < ROLLS / 6; index++) {
      for (const face of loadedRoll(die.name, index, cup)) counts[face]++;
    }
    assertFits(counts, sidesOf(die), die.name);
  }
});

test('loaded dice are unrelated, within a roll and from one roll to the next', () => {
  const pairsOf = (first, second) =>
    sidesOf(first).flatMap((one) =>
      sidesOf(second).map((two) => ({
        face: 10 * one.face + two.face,
        chance: one.chance * two.chance,
      })),
    );
  const [within, across] = [Array(100).fill(0), Array(100).fill(0)];
  for (let index = 0; index < ROLLS; index += 2) {
    const [roll, next] = [index, index + 1].map((at) => loadedRoll('pairs', at, [ODD, DEVIL]));
    within[10 * roll[0] + roll[1]]++;
    across[10 * roll[0] + next[0]]++;
  }
  assertFits(within, pairsOf(ODD, DEVIL), 'within a roll');
  assertFits(across, pairsOf(ODD, ODD), 'across rolls');
});
