import assert from 'node:assert/strict';
import { test } from 'node:test';
import { act, bestCups, createGame, cupPoints, rankMoves } from '../../../src/engine.ts';
import { simulate, strategyCard, WILD, winChance } from '../../../src/engine.ts';
import { coded, refused } from '../../support/engine.js';
import { cupOf, DEVIL, FAVOURABLE, ODD } from './cups.js';

const gameWith = (cup, rules = 'tavern') => createGame({ rules, seats: [{ cup }, {}], seed: null });

/** Each call that takes a cup. */
const DOORS = [
  gameWith,
  cupPoints,
  (cup, rules) => bestCups(cup, { rules }),
  (cup, rules) => bestCups([], { rules, against: cup }),
  (cup, rules) => winChance([0, 0], { rules, cups: [null, cup] }),
  (cup, rules) => rankMoves({ scores: [0, 0], dice: [1], cups: [null, cup], rules }),
  (cup, rules) => simulate(['easy', 'easy'], { rules, cups: [cup, null] }),
];

async function assertRefused(cup, rules, validator) {
  for (const door of DOORS) await assert.rejects(async () => door(cup, rules), validator);
}

test('a die that cannot be rolled is refused everywhere, by its place', async () => {
  const withWeight = (weight) => ({ weights: [1, 1, weight, 1, 1, 1] });
  const weights = [-1, NaN, Infinity, '1', null, 1e-7, 1e6 + 1];
  const faults = [
    ...weights.map((weight) => [withWeight(weight), /\[1\]\.weights\[2\] must be 0, or a number/]),
    [{ weights: [0, 0, 0, 0, 0, 0] }, /\[1\]\.weights must be above 0 for some face/],
    [{ weights: [1, 1, 1, 1, 1] }, /\[1\]\.weights must be a list of 6/],
    [{ weights: [1, 1, 1, 1, 1, 1, 1] }, /\[1\]\.weights must be a list of 6/],
    [{}, /\[1\]\.weights must be a list of 6/],
    ...[0, 7, WILD, true].map((wild) => [{ ...ODD, wild }, /\[1\]\.wild must be/]),
    [{ ...ODD, name: 7 }, /\[1\]\.name must be/],
    [null, /\[1\] must be/],
  ];
  for (const [die, message] of faults) {
    await assertRefused(cupOf(ODD, die), 'tavern', coded('invalid-cup', message));
  }
});

test('a cup has as many dice as the rules, and there is one for each player', async () => {
  assert.throws(() => gameWith([ODD]), coded('invalid-cup', /seats\[0\]\.cup must be a list of 6/));
  assert.throws(() => cupPoints(cupOf(ODD), 'greed'), coded('invalid-cup', /list of 5/));
  const asked = winChance([0, 0], { cups: [cupOf(ODD)] });
  await assert.rejects(asked, coded('invalid-cup', /cups must be a list of 2/));
});

test('the options that exclude cups are named, and still take fair dice', async () => {
  const options = { piggyback: true, extendSets: true, farklePenalty: 500, rounds: 3 };
  for (const [name, value] of Object.entries(options)) {
    const rules = { [name]: value };
    await assertRefused(cupOf(ODD), rules, refused('invalid-cup', 'cups-clash', { name }));
    assert.deepEqual(gameWith(cupOf(), rules).seats, [{}, {}]);
  }
  await assert.rejects(async () => strategyCard({ cups: [cupOf(ODD), null] }), /cups/);
});

test('a cup with which a game might never end is refused, with the reason', async () => {
  const six = (...weights) => Array(6).fill({ weights });
  const alwaysFarkles = [2, 3, 3, 4, 4, 6].map((face) => ({
    weights: Array(6)
      .fill(0)
      .with(face - 1, 1),
  }));
  const cases = [
    [alwaysFarkles, 'tavern', 'nothing-scores'],
    [six(1, 1, 1, 1, 0, 1), { preset: 'tavern', exactTarget: true }, 'cannot-finish'],
    [six(1, 0, 0, 0, 1, 0), 'standard', 'endless-turn'],
  ];
  for (const [cup, rules, reason] of cases) {
    const validator = refused('invalid-cup', reason);
    assert.throws(() => gameWith(cup, rules), validator);
    await assert.rejects(winChance([0, 0], { rules, cups: [null, cup] }), validator);
    await assert.rejects(simulate(['easy', 'easy'], { rules, cups: [cup, null] }), validator);
  }
});

const CUP = cupOf(DEVIL, FAVOURABLE);

test('a `thrown` that does not fit the dice or the cup is refused', async () => {
  const faults = [
    [[1, 5], undefined, 'invalid-position', /thrown must be the index/],
    [[1, 5], [2], 'invalid-position', /thrown must be a list of 2/],
    [[1, 5], [2, 2], 'invalid-position', /thrown must be without repeats/],
    [[1, 5], [2, 6], 'invalid-position', /thrown\[1\]/],
    [[1, 5], [0, 2], 'invalid-dice', /dice\[0\] .* die 0 of the cup can show/],
    [[5, 2], [0, 1], 'invalid-dice', /dice\[1\] .* can show: 1, 3, 4, 5, 6/],
    [[5, WILD], [0, 2], 'invalid-dice', /dice\[1\] .* die 2 of the cup can show/],
  ];
  for (const [dice, thrown, code, message] of faults) {
    const position = { scores: [0, 0], turnPoints: 400, dice, thrown, cups: [CUP, null] };
    await assert.rejects(rankMoves(position, { rules: 'tavern' }), coded(code, message));
  }
  const withoutCup = rankMoves({ scores: [0, 0], dice: [WILD, 1, 1], cups: [null, CUP] });
  await assert.rejects(withoutCup, coded('invalid-dice'));
});

test('an action is refused if its places or its dice do not fit', () => {
  const game = act(gameWith(CUP), { action: 'roll', dice: [WILD, 1, 1, 2, 3, 6] });
  const faults = [
    [{ action: 'bank', places: [0] }, 'illegal-keep'],
    [{ action: 'bank', places: [1, 1] }, 'illegal-keep', /repeats/],
    [{ action: 'bank', places: [6] }, 'illegal-keep', /places\[0\]/],
    [{ action: 'bank', places: [1], keep: [1, 1] }, 'illegal-keep', /faces at its places/],
    [{ action: 'roll', places: [2], dice: [3, 2, 3, 3, 3] }, 'invalid-dice', /die 1 of the cup/],
  ];
  for (const [action, code, message] of faults) {
    assert.throws(() => act(game, action), coded(code, message));
  }
  const next = act(game, { action: 'roll', places: [1], dice: [3, 2, 3, 3, 3] });
  assert.deepEqual(next.thrown, [0, 2, 3, 4, 5]);
});
