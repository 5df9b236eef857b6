import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, rollDice } from '../../../src/engine.ts';
import { FULL_ONLY } from '../../support/depth.js';
import { coded, fixture } from '../../support/engine.js';

const ROLLS = 2_000_000;

/** Where chi-square falls but once in 500, by the number of cells. Too even is as wrong as uneven. */
const BOUNDS = { 6: [0.21, 20.52], 12: [1.83, 31.26], 36: [14.69, 66.62] };

function assertUniform(counts, what) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const [least, most] = BOUNDS[counts.length];
  assert.ok(chiSquare > least && chiSquare < most, `${what}: chi-square ${chiSquare}`);
}

const cells = (count) => Array(count).fill(0);
const pair = (a, b) => (a - 1) * 6 + b - 1;

test('12 million dice are even in faces, in pairs, and between odd and even rolls', () => {
  const [faces, within, across, byParity] = [cells(6), cells(36), cells(36), cells(12)];
  for (let index = 0; index < ROLLS; index += 2) {
    const rolls = [rollDice('chi-square', index, 6), rollDice('chi-square', index + 1, 6)];
    for (const [parity, dice] of rolls.entries()) {
      for (let place = 0; place < 6; place++) {
        faces[dice[place] - 1]++;
        byParity[parity * 6 + dice[place] - 1]++;
        if (place % 2) within[pair(dice[place - 1], dice[place])]++;
        if (parity) across[pair(rolls[0][place], dice[place])]++;
      }
    }
  }
  assertUniform(faces, 'faces');
  assertUniform(within, 'pairs within a roll');
  assertUniform(across, 'pairs across rolls');
  assertUniform(byParity, 'odd against even rolls');
});

test('12 million dice of seeds that differ in one character are unrelated', FULL_ONLY, () => {
  const pairs = cells(36);
  const rollsOf = (seed) => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((index) => rollDice(seed, index, 6));
  for (let number = 0; number < ROLLS / 10; number += 2) {
    const neighbour = rollsOf(`game ${number + 1}`);
    rollsOf(`game ${number}`).forEach((dice, index) => {
      for (let place = 0; place < 6; place++) pairs[pair(dice[place], neighbour[index][place])]++;
    });
  }
  assertUniform(pairs, 'neighbouring seeds');
});

test('seeds keep the dice that they were released with', () => {
  for (const { seed, index, dice } of JSON.parse(fixture('dice-v1.json'))) {
    assert.deepEqual(rollDice(seed, index, 6), dice);
    assert.deepEqual(rollDice(seed, index, 2), dice.slice(0, 2));
  }
});

test('a game without a given seed gets 128 random bits', () => {
  const seeds = [createGame().setup.seed, createGame().setup.seed];
  assert.match(seeds[0], /^[\da-f]{32}$/);
  assert.notEqual(seeds[0], seeds[1]);
});

test('unusable arguments are refused by name', () => {
  assert.throws(() => rollDice(1, 0, 6), coded('invalid-argument', /seed/));
  assert.throws(() => rollDice('x'.repeat(10_001), 0, 6), coded('invalid-argument', /10000/));
  assert.throws(() => rollDice('a', -1, 6), coded('invalid-argument', /rollIndex/));
  assert.throws(() => rollDice('a', 0, 7), coded('invalid-dice', /count/));
});
