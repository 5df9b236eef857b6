import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resolveRules } from '../../../src/engine.ts';
import { rulesLabel, rulesText } from '../../../src/game/describe-rules.ts';
import { coded } from '../../support/engine.js';

test('options change a preset, and the rest is filled in', () => {
  const rules = resolveRules({ preset: 'boxed', target: 5000, straight: undefined });
  assert.deepEqual([rules.target, rules.opening, rules.straight, rules.dice], [5000, 500, 1500, 6]);
  assert.ok(Object.isFrozen(rules) && Object.isFrozen(rules.ofAKind));
});

test('equal rules are one object, however they are written', () => {
  assert.equal(
    resolveRules(' Simple '),
    resolveRules({ ofAKind: 'none', straight: 0, threePairs: 0, lastTurn: false }),
  );
});

test('unusable rules are refused by name', () => {
  const cases = [
    ['poker', /preset.*standard, doubling.*poker/],
    [{ taget: 5000 }, /no option "taget"/],
    [JSON.parse('{"__proto__":1}'), /no option "__proto__"/],
    [{ straight: 1234 }, /straight.*multiple of 50.*1234/],
    [{ threePairs: 10050 }, /threePairs.*0 to 10000/],
    [{ target: 450 }, /target.*500 to 20000/],
    [{ target: 20050 }, /target/],
    [{ farklePenalty: 1050 }, /farklePenalty.*1000/],
    [{ dice: 4 }, /dice.*5 to 6/],
    [{ lastTurn: 'yes' }, /lastTurn.*true or false/],
    [{ ofAKind: [1000, 2000] }, /ofAKind/],
    [{ ofAKind: 'triple' }, /ofAKind.*double, add, none/],
    [null, /object/],
    [7, /object/],
  ];
  for (const [rules, message] of cases)
    assert.throws(() => resolveRules(rules), coded('invalid-rules', message));
});

test('a threshold that under 1% of turns can reach is refused', () => {
  assert.throws(
    () => resolveRules({ preset: 'greed', opening: 3000 }),
    coded('invalid-rules', /opening.*1%/),
  );
  assert.throws(() => resolveRules({ minBank: 10000 }), coded('invalid-rules', /minBank.*1%/));
  assert.equal(resolveRules({ opening: 3000 }).opening, 3000);
});

test('rules are described from the nearest preset', () => {
  const house = resolveRules({ preset: 'boxed', target: 5000, ofAKind: [500, 1000, 1500] });
  assert.equal(rulesText(resolveRules('zilch')), 'zilch');
  assert.equal(resolveRules(JSON.parse(rulesText(house))), house);
  assert.equal(rulesLabel(house), 'boxed, target 5000, ofAKind 500/1000/1500');
});
