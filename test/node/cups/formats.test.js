/** Seeded dice and files with cups, as they were released. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { act, createGame, loadStrategy, parseGame, parseReplayCode } from '../../../src/engine.ts';
import { serializeGame, WILD } from '../../../src/engine.ts';
import { loadedRoll } from '../../../src/game/dice.ts';
import { coded } from '../../support/engine.js';
import { sample } from '../../support/extent.js';
import { fixture } from '../../support/fixture.js';
import { assertClose, cupOf, DEVIL, FAVOURABLE, ODD } from './cups.js';

/** Worked out from the wording of docs/formats.md, without the engine. */
const PINNED = JSON.parse(fixture('dice-v2.json'));

test('seeds keep the dice that cups were released with', () => {
  for (const { cup, rolls } of PINNED) {
    for (const { seed, index, dice } of rolls) {
      assert.deepEqual(loadedRoll(seed, index, cup), dice);
      assert.deepEqual(loadedRoll(seed, index, cup.slice(0, 2)), dice.slice(0, 2));
    }
  }
});

test('a game rolls those dice, counted by roll or by turn', () => {
  const setups = new Map([
    [0, {}],
    [2 ** 32, { diceBy: 'turn' }],
    [2 ** 32 + 2 ** 20, { diceBy: 'turn', first: 1 }],
  ]);
  for (const { cup, rolls } of sample(PINNED, 1)) {
    for (const { seed, index, dice } of rolls.filter((roll) => setups.has(roll.index))) {
      const seats = [{ cup }, { cup }];
      const game = createGame({ rules: 'tavern', seats, seed, ...setups.get(index) });
      assert.deepEqual(act(game, { action: 'roll' }).events[0].dice, dice);
    }
  }
});

const CUP = cupOf({ ...DEVIL, name: "Devil's head die" }, ODD, FAVOURABLE);
const SAVED = fixture('game-v3-cups.txt').trim();

test('a saved game with a cup opens whole, with the dice that are still in play', () => {
  const game = parseGame(SAVED);
  assert.deepEqual(game.seats, [{ name: 'Henry', cup: CUP }, {}]);
  assert.deepEqual([game.id, game.scores, game.turnPoints], ['0123456789abcdef', [500, 350], 100]);
  assert.deepEqual(game.roll, [WILD, 5, 5, 2, 3]);
  assert.deepEqual(game.thrown, [0, 1, 3, 4, 5]);
  assert.equal(serializeGame(game), SAVED);
});

test('a saved game is refused if its places, its dice or its cup were altered', () => {
  const changes = [
    ['r1@2:', 'r1@3:', /places/],
    ['r1@2:', 'r1@9:', /places/],
    [':95523', ':59523', /can show/],
    ['[8,2,', '[-8,2,', /weights/],
  ];
  for (const [from, to, message] of changes) {
    assert.throws(() => parseGame(SAVED.replace(from, to)), coded('invalid-save', message));
  }
});

test('a replay code of a seeded game with cups opens whole, and keeps its id', async () => {
  const game = await parseReplayCode(fixture('replay-v1-cups.txt'));
  assert.deepEqual([game.id, game.scores, game.winner], ['f5841f448c578e7b', [3000, 1400], 0]);
  assert.deepEqual(
    game.seats.map(({ cup }) => cup),
    [CUP, cupOf(ODD, ODD)],
  );
});

test('a win table for two cups serves them in either order, and no others', async (t) => {
  const { rules, cups, startOfTurn } = JSON.parse(fixture('cup-values.json')).duels[2];
  const tableUrl = fileURLToPath(new URL('../../fixtures/win-table-v3-cups.bin', import.meta.url));
  const pairs = [];
  for (const [seat, mover, opponent, chance] of startOfTurn) {
    const strategy = await loadStrategy({ rules, cups: [cups[seat], cups[1 - seat]], tableUrl });
    pairs.push([strategy.winChance([mover, opponent]), chance]);
  }
  assertClose(t, 'the table', pairs, 1e-5);
  for (const others of [[cupOf(ODD), null], [cups[0], cups[0]], undefined]) {
    const loading = loadStrategy({ rules, cups: others, tableUrl });
    await assert.rejects(loading, coded('invalid-table', /other cups/));
  }
});
