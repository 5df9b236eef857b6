/** A puzzle's position as people type it, and the words for one that cannot be. */

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readTypedPosition } from '../../../src/board/features/practice/typed-position.ts';
import { makePositionLink, resolveRules } from '../../../src/engine.ts';
import { readPositionLink } from '../../../src/review/position-link.ts';
import { Translator } from '../../../src/words/translator.ts';
import { ENGLISH } from '../../../src/words/english/all.ts';

const read = (given, usual = 'standard') => readTypedPosition(given, resolveRules(usual));
const CLEAN = {
  scores: [4200, 5100],
  turnPoints: 350,
  dice: [1, 1, 5, 2],
  rules: { preset: 'boxed', target: 6000 },
};

it('reads a position as editors and habit leave it', () => {
  const json = JSON.stringify(CLEAN, null, 2);
  const forms = [
    json,
    `\ufeff${json.replaceAll('\n', '\r\n').replaceAll('  ', '\u00a0')}`,
    json.replace(/"(\w+)"/g, '“$1”'),
    json.replaceAll('"', "'"),
    "{rules: {preset: 'Boxed', target: '6,000',}, scores: [4,200, 5,100], turn_points: 350, dice: [1,1,5,2,],}",
    'Scores: [4200 5100]; Turn points = 350; Dice: "1 1 5 2"; Rules: {preset: boxed, target: 6000} // today',
  ];
  for (const form of forms) assert.deepEqual(read(form), read(CLEAN), form);
  assert.equal(read('{dice: 115234}', 'zilch').rules, resolveRules('zilch'));
  assert.equal(read('{dice: 115234, rules: "ten rounds"}').rules.rounds, 10);
});

it('says in plain words why a position is impossible', () => {
  const cases = {
    'a nice one': /cannot be read/,
    '{"scores": [0, 0], "dice": [1, 2': /cannot be read/,
    '{score: [0, 0], dice: 115234}': /nothing called “score”/,
    '{scores: 100, dice: 115234}': /“scores” must be a list/,
    '{scores: [1.5, 0], dice: 115234}': /“scores” must be a list/,
    '{scores: [0, 0]}': /“dice” must be a list of at most 6/,
    '{dice: [1, 1, 7, 2, 3, 4]}': /from 1 to 6/,
    '{dice: 115234, rules: greed}': /at most 5/,
    '{dice: 115234, turnPoints: 30}': /steps of 50/,
    '{dice: 115234, farkles: [1]}': /“farkles” does not fit/,
    '{scores: [10000, 0], dice: 115234}': /over already, because the target is 10,000/,
    '{dice: 115, turnPoints: 100}': /at least 150/,
    '{dice: 223346}': /is a farkle/,
    '{dice: 122346, rules: boxed}': /only one move/,
    '{dice: 115234, rules: zilsh}': /Was “Zilch” meant/,
    [' '.repeat(10_001)]: /more than 10,000 characters/,
  };
  for (const [text, words] of Object.entries(cases)) {
    assert.throws(
      () => read(text),
      (error) => words.test(error.text(new Translator('en', ENGLISH))),
      text,
    );
  }
});

it('makes a link that opens as the same position, and none that would not open', () => {
  assert.deepEqual(readPositionLink(makePositionLink(CLEAN)), read(CLEAN));
  const farkle = { scores: [0, 0], dice: [2, 2, 3, 3, 4, 6] };
  assert.throws(() => makePositionLink(farkle), { code: 'invalid-position' });
});
