import assert from 'node:assert/strict';
import { test } from 'node:test';
import { act, chooseMove, createGame, loadStrategy, positionOf } from '../../../src/engine.ts';
import { referee, rollDice, winChance } from '../../../src/engine.ts';
import { afterTurns, coded } from '../../support/engine.js';

const ROLL = { action: 'roll' };
const people = () => createGame({ seed: null });
const ask = (game, action) =>
  referee(game, { seat: game.turn, action, index: game.actions.length });

test('a referee plays a whole game, in which each computer makes its own moves', async () => {
  const seats = [{ level: 'hard' }, {}, { level: 'beginner' }];
  const rules = { target: 3000, piggyback: true, extendSets: true };
  let game = await referee(createGame({ seats, rules, seed: null }), null);
  while (game.winner === null) {
    assert.equal(game.turn, 1);
    const position = positionOf(game);
    game = await ask(game, position ? await chooseMove('beginner', position) : ROLL);
  }

  let again = createGame(game.setup);
  for (const action of game.actions) {
    const position = positionOf(again);
    const move = position
      ? await chooseMove(seats[again.turn].level ?? 'beginner', position)
      : ROLL;
    again = act(again, { ...move, dice: action.dice });
  }
  assert.deepEqual(again, game);
  assert.equal(await ask(game, ROLL), game);
});

test('a request that is repeated or out of turn changes nothing', async () => {
  const request = { seat: 0, action: ROLL, index: 0 };
  const game = people();
  for (const other of [{ seat: 1 }, { seat: 9 }, { index: 1 }]) {
    assert.equal(await referee(game, { ...request, ...other }), game);
  }
  const after = await referee(game, request);
  assert.equal(after.actions.length, 1);
  assert.equal(await referee(after, request), after);
});

test('nobody moves for a computer', async () => {
  const start = createGame({ seed: null, seats: [{ level: 'easy' }, {}] });
  const rolled = act(start, { action: 'roll', dice: [1, 1, 1, 2, 3, 5] });
  const after = await ask(rolled, { action: 'bank', keep: [5] });
  assert.deepEqual(after.scores, [1050, 0]);
});

test('dice come from the system, without bias, and never from a client', async (t) => {
  // Bytes from 252 up would favour the low faces.
  const bytes = [0, 252, 7, 255, 251, 3, 4, 2];
  const game = people();
  t.mock.method(crypto, 'getRandomValues', (array) => array.map(() => bytes.shift()));
  const after = await ask(game, { action: 'roll', dice: [1, 1, 1, 1, 1, 1] });
  assert.deepEqual(after.roll, [1, 2, 6, 4, 5, 3]);
});

test('a game with a seed keeps its dice', async () => {
  const after = await ask(createGame({ seed: 'a' }), { action: 'roll', dice: [1, 1, 1, 1, 1, 1] });
  assert.deepEqual(after.roll, rollDice('a', 0, 6));
});

test('only a legal roll or bank is taken', async () => {
  for (const action of [
    { action: 'enter', points: 10_000 },
    { action: 'adjust', seat: 0, points: 5000 },
    { action: 'leave', seat: 1 },
    { action: 'join' },
    { action: 'bank', keep: [1] },
    { action: 'roll', takeOver: true },
    'roll',
    undefined,
  ]) {
    await assert.rejects(ask(people(), action), coded('illegal-action'));
  }
  const rolled = act(people(), { action: 'roll', dice: [1, 2, 2, 3, 4, 6] });
  await assert.rejects(ask(rolled, { action: 'roll', keep: [2] }), coded('illegal-keep'));
  await assert.rejects(ask(rolled, { action: 'roll', keep: '1' }), coded('invalid-dice'));
  await assert.rejects(
    referee(rolled, { action: ROLL, index: 1 }),
    coded('invalid-argument', /seat/),
  );
  await assert.rejects(referee(rolled), coded('invalid-argument', /request/));
});

test('winChance takes a game, between turns or within one, for the seat to act', async () => {
  const rules = 'boxed';
  const game = afterTurns([600, 0, 350], { rules });
  const chance = await winChance([0, 950], { rules });
  assert.equal(await winChance(game), chance);
  assert.equal(await winChance(JSON.parse(JSON.stringify(game))), chance);
  assert.equal((await loadStrategy({ rules })).winChance(game), chance);

  const dice = [1, 1, 1, 2, 3, 5];
  const rolled = act(game, { action: 'roll', dice });
  assert.equal(await winChance(rolled), await winChance({ scores: [0, 950], dice, rules }));
  await assert.rejects(winChance(game, { rules: 'zilch' }), coded('invalid-rules'));
  await assert.rejects(winChance(afterTurns([10_000, 0])), coded('game-over'));
});
