import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import {
  act,
  bestMove,
  chooseMove,
  createGame,
  legalKeeps,
  parseGame,
} from '../../../src/engine.ts';
import { positionOf, serializeGame, simulate } from '../../../src/engine.ts';
import { coded, fixture } from '../../support/engine.js';

/**
 * Recorded before the engine was tuned, by playing each game with `chooseMove` and `act`. A digest
 * covers every action and final score.
 */
const MATCHES = JSON.parse(fixture('matches.json'));

for (const { rules, contestants, seeds, results, digest } of MATCHES) {
  test(`${contestants.join(', ')} under ${JSON.stringify(rules)} play as they always have`, async () => {
    const hash = createHash('sha256');
    const onGame = ({ actions, scores }) => hash.update(JSON.stringify([actions, scores]));
    const match = await simulate(contestants, { rules, seeds, seed: 'same', onGame });
    assert.deepEqual(match.results, results);
    assert.equal(hash.digest('hex').slice(0, 16), digest);
  });
}

test('Expert makes the moves of bestMove, in turns that it remembers too', async () => {
  const options = { rules: 'greed', seeds: 150 };
  const movesOf = async (contestant) => {
    const actions = [];
    await simulate([contestant, 'easy'], {
      ...options,
      onGame: (game) => actions.push(game.actions),
    });
    return actions;
  };
  assert.deepEqual(await movesOf('expert'), await movesOf((position) => bestMove(position)));
});

/** How many turns each seat of a game took, counted from its events. */
function turnsIn({ setup, actions }) {
  const turns = setup.seats.map(() => 0);
  let game = createGame(setup);
  for (const action of actions) {
    game = act(game, action);
    for (const { type, seat } of game.events) turns[seat] += /bank|farkle|instantWin/.test(type);
  }
  return turns;
}

for (const [contestants, rules] of [
  [['easy', 'hard', 'beginner'], 'greed'],
  [['medium', 'steady'], { target: 2000, equalTurns: true, instantWin: 'any', dice: 5 }],
  [['medium'], 'tavern'],
]) {
  test(`byPlace and turns sum up the games of ${contestants.join(', ')}`, async () => {
    const games = [];
    const match = await simulate(contestants, {
      rules,
      seeds: 30,
      onGame: (game) => games.push(game),
    });
    const seats = contestants.length;
    assert.equal(games.length, 30 * seats);

    const winsAt = (place) =>
      games.filter(({ setup, winner }) => (setup.first + place) % seats === winner);
    assert.deepEqual(
      match.byPlace.map(({ wins, share }) => [wins, share]),
      contestants.map((_, place) => [winsAt(place).length, winsAt(place).length / games.length]),
    );
    const bySeed = Array(30).fill(0);
    for (const { setup } of winsAt(0)) bySeed[setup.seed.slice(1)] += 1 / seats;
    const squares = bySeed.reduce((sum, share) => sum + (share - match.byPlace[0].share) ** 2, 0);
    assert.ok(Math.abs(match.byPlace[0].margin - 1.96 * Math.sqrt(squares / 29 / 30)) < 1e-12);

    const turns = games.map((game) => turnsIn(game)[game.winner]).sort((a, b) => a - b);
    assert.deepEqual(match.turns, {
      mean: turns.reduce((sum, count) => sum + count) / turns.length,
      median: turns[15 * seats - 1],
      p90: turns[27 * seats - 1],
    });
  });
}

test('onGame gets whole games, one at a time, and its failure ends the match', async () => {
  const log = [];
  const onGame = async (game) => {
    log.push(game.setup.first);
    assert.deepEqual(parseGame(serializeGame(game)), game);
    assert.deepEqual(game.seats, [{}, { level: 'easy' }]);
    await new Promise((resume) => setTimeout(resume));
    log.push('done');
  };
  const bot = (position) => chooseMove('hard', position);
  await simulate([bot, 2], { seeds: 1, rules: { target: 1000, piggyback: true }, onGame });
  assert.deepEqual(log, [0, 'done', 1, 'done']);
  await assert.rejects(simulate([2], { onGame: () => Promise.reject(new Error('mine')) }), /mine/);
});

test('a bot that throws is named, with the seed and the position', async () => {
  const cause = new TypeError('no such field');
  const careless = async () => Promise.reject(cause);
  const message = /^contestants\[1\] \(careless\) threw: no such field.* seed "x#0".*"dice":\[/;
  await assert.rejects(simulate(['easy', careless], { seed: 'x' }), { message, cause });
});

test('an illegal move names the contestant, the seed and a position that can be asked about', async () => {
  const rules = { minBank: 10 * 50 };
  const hasty = ({ dice }) => ({ keep: legalKeeps(dice).at(-1).dice, action: 'bank' });
  const error = await simulate(['easy', hasty], { rules, seed: 'x' }).catch((thrown) => thrown);
  coded(
    'illegal-bank',
    /^contestants\[1\] \(hasty\) .*at least 500.* seed "x#0" and first 0/,
  )(error);
  assert.equal(error.reason, 'bank-too-small');

  let game = createGame({ rules, seed: 'x#0' });
  while (game.turn === 0 || !game.roll) {
    game = act(game, game.roll ? await chooseMove('easy', positionOf(game)) : { action: 'roll' });
  }
  const quoted = JSON.parse(error.message.split('at the position ')[1]);
  assert.deepEqual(quoted, { ...positionOf(game), rules });
});

test('a bot can only roll or bank, and cannot change the game through its position', async () => {
  const leaving = () => ({ action: 'leave', seat: 1 });
  await assert.rejects(simulate([leaving, 'easy']), coded('illegal-action', /roll or bank/));
  await assert.rejects(simulate([() => null]), coded('illegal-action', /contestants\[0\]/));

  const options = { seeds: 10, rules: { target: 2000, piggyback: true, extendSets: true } };
  const meddling = async (position) => {
    const move = await chooseMove('easy', position);
    for (const list of [position.scores, position.dice, position.openSet]) list.fill(1);
    if (position.offer) position.offer.points = 5000;
    return move;
  };
  assert.deepEqual(
    await simulate([meddling, 'hard'], options),
    await simulate(['easy', 'hard'], options),
  );
});

test('an unknown option is answered with all the known ones', async () => {
  const message = /no option "games"; use seeds, seed, onGame, rules/;
  await assert.rejects(
    simulate(['easy', 'easy'], { games: 10 }),
    coded('invalid-argument', message),
  );
  await assert.rejects(simulate(['easy'], { onGame: 1 }), coded('invalid-argument', /onGame/));
});
