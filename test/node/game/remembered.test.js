/** What the engine remembers to be quick must never show in an answer. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { act, chooseMove, createGame, legalActions, legalKeeps } from '../../../src/engine.ts';
import { parseGame, resolveRules, score, serializeGame } from '../../../src/engine.ts';
import { handsOf } from '../../../src/game/hand.ts';
import { solveTurn } from '../../../src/game/solve-turn.ts';
import { modelOf } from '../../../src/game/turn-model.ts';
import { afterTurns, anyRules, coded } from '../../support/engine.js';

const STRAIGHT = [1, 2, 3, 4, 5, 6];

test('a rules object that its owner changes is read afresh', () => {
  const rules = { straight: 1000, ofAKind: [1000, 2000, 3000], faces: { 2: [50, 0, 0, 0, 0, 0] } };
  const scores = () => [STRAIGHT, [3, 3, 3, 3], [2]].map((dice) => score(dice, rules));
  assert.deepEqual(scores(), [1000, 1000, 50]);
  rules.straight = 1500;
  assert.deepEqual(scores(), [1500, 1000, 50]);
  rules.ofAKind[0] = 700;
  assert.deepEqual(scores(), [1500, 700, 50]);
  rules.faces[2][0] = 100;
  assert.deepEqual(scores(), [1500, 700, 100]);
  delete rules.straight;
  assert.deepEqual(scores(), [2500, 700, 100]);
  rules.ofAKind.push(0);
  assert.throws(scores, coded('invalid-rules'));
  rules.ofAKind.pop();
  rules.typo = 1;
  assert.throws(scores, coded('invalid-rules', /typo/));
});

test('rules with inherited or hidden options are not taken for plain ones', () => {
  const hidden = (value) => Object.defineProperty({}, 'straight', { value });
  const inputs = [{}, Object.create({ straight: 500 }), hidden(600), hidden(700), {}];
  const scores = inputs.map((rules) => score(STRAIGHT, rules));
  assert.deepEqual(scores, [2500, 500, 600, 700, 2500]);
  for (const rules of [[], null]) assert.throws(() => score([1], rules), coded('invalid-rules'));
});

test('changing an answer changes no later one', async () => {
  const dice = [1, 2, 2, 3, 4, 6];
  const game = act(afterTurns([]), { action: 'roll', dice });
  legalKeeps(dice)[0].dice.push(6);
  legalActions(game)[0].keep.push(6);
  (await chooseMove('easy', { scores: [0, 0], dice })).keep.push(6);
  act(game, { action: 'bank', keep: [1] });
  assert.deepEqual(legalKeeps(dice), [{ dice: [1], points: 100 }]);
  assert.ok(!Object.isFrozen(legalKeeps(dice)[0].dice));
});

test('a long game is the same plain, frozen value as a short one', () => {
  const farkle = { action: 'enter', points: 0 };
  const stages = [createGame({ seed: null })];
  while (stages.length <= 20_000) stages.push(act(stages.at(-1), farkle));
  const branch = act(stages[1000], { action: 'enter', points: 50 });

  for (const length of [20_000, 499, 500, 501, 502, 1001, 1000]) {
    const game = stages[length];
    assert.deepEqual(game.actions, Array(length).fill(farkle));
    assert.equal(game.actions, game.actions);
    assert.ok(Object.isFrozen(game) && Object.isFrozen(game.actions));
    assert.throws(() => (game.actions = []), TypeError);
    for (const copy of [structuredClone(game), JSON.parse(JSON.stringify(game)), { ...game }]) {
      assert.deepEqual(copy, game);
      assert.deepEqual(act(copy, farkle), act(game, farkle));
    }
    assert.deepEqual(parseGame(serializeGame(game)), game);
  }
  assert.deepEqual(branch.actions.slice(999), [farkle, { action: 'enter', points: 50 }]);
});

test('the short cuts of a turn change no value, even where larger banks are worth less', () => {
  const dips = fc.dictionary(fc.nat(150).map(String), fc.integer({ min: -20, max: 20 }), {
    maxKeys: 3,
  });
  const property = fc.property(anyRules, dips, fc.nat(12), (input, changes, least) => {
    const rules = resolveRules(input);
    const stakes = {
      bank: (units, hand) =>
        1 - 0.7 * 0.98 ** (units + (changes[units] ?? 0) - (rules.piggyback ? hand % 3 : 0)),
      farkle: 0.3,
      least,
      horizon: 150,
      room: rules.exactTarget ? 120 : Infinity,
      ceiling: 1,
    };
    const [quick, plain] = [false, true].map((isPlain) =>
      solveTurn(modelOf(rules), { ...stakes, isPlain }),
    );
    for (let units = 0; units < 120; units++) {
      for (let hand = 1; hand <= handsOf(rules).length; hand++) {
        assert.ok(Math.abs(quick(units, hand).value - plain(units, hand).value) < 1e-12);
      }
    }
  });
  // Here the last two dice always farkle, also where the turn may not be banked yet.
  const barren = { dice: 5, faces: { 1: Array(6).fill(0), 5: Array(6).fill(0) } };
  fc.assert(property, { seed: 6, numRuns: 60, examples: [[barren, {}, 5]] });
});
