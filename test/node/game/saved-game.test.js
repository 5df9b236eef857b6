import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { act, createGame, FarkleError, parseGame, serializeGame } from '../../../src/engine.ts';
import { runs } from '../../support/depth.js';
import { coded, fixture, refused } from '../../support/engine.js';

const SAVED = JSON.parse(fixture('games-v1.json'));
const [{ text }] = SAVED;
const changed = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

test('games of format 1 open whole', () => {
  for (const { text: saved, id, scores, winner } of SAVED) {
    const game = parseGame(saved);
    assert.deepEqual([game.id, game.scores, game.winner], [id, scores, winner]);
    assert.deepEqual(parseGame(serializeGame(game)), game);
  }
});

test('a game is written in the newest format, with only the options that differ from standard', () => {
  const differences = [
    {},
    {
      target: 3000,
      ofAKind: 'double',
      straight: 1500,
      fourAndPair: 1500,
      noScore: 500,
      minBank: 300,
      farklePenalty: 500,
    },
    { threeOnes: 300, straight: 1500, twoTriplets: 2500, fourAndPair: 1500, opening: 500 },
  ];
  for (const [index, { text: saved }] of SAVED.entries()) {
    const expected = { ...JSON.parse(saved), version: 3 };
    expected.setup.rules = differences[index];
    assert.equal(serializeGame(parseGame(saved)), JSON.stringify(expected));
  }
});

test('a game of format 2, with a farkle entered within a turn, opens whole and keeps its id', () => {
  const saved = fixture('game-v2.txt').trim();
  const game = parseGame(saved);
  assert.deepEqual([game.scores, game.events.at(-1).points], [[350, 0], 1050]);
  assert.equal(game.id, 'c4ef9b86c9ea2ebf');
  assert.equal(serializeGame(game), JSON.stringify({ ...JSON.parse(saved), version: 3 }));
});

test('a game of format 3 opens whole, with its own id', () => {
  const saved = fixture('game-v3.txt').trim();
  const game = parseGame(saved);
  assert.deepEqual([game.id, game.scores], ['3f9a0c1d5e7b2486', [350, 0]]);
  assert.equal(serializeGame(game), saved);
});

test('each new game without a seed has an id of its own, which travels with it', () => {
  const games = Array.from({ length: 100 }, () => createGame({ seed: null }));
  assert.equal(new Set(games.map(({ id }) => id)).size, 100);
  const game = act(games[0], { action: 'enter', points: 50 });
  const copies = [game, parseGame(serializeGame(game)), createGame(game.setup)];
  assert.deepEqual(
    copies.map(({ id }) => id),
    Array(3).fill(games[0].id),
  );
  assert.equal(createGame({ ...game.setup, seed: 'a' }).id, createGame({ seed: 'a' }).id);
  assert.throws(() => createGame({ seed: null, id: 7 }), coded('invalid-setup', /^id /));
});

test('a byte-order mark and line breaks do no harm', () => {
  const mailed = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  assert.deepEqual(parseGame(mailed), parseGame(text));
});

test('a game with an illegal action, or without its seed, is refused', () => {
  const { seed, ...seedless } = JSON.parse(text).setup;
  assert.ok(seed);
  assert.throws(() => parseGame(changed({ actions: 'r b666666' })), coded('invalid-save', /keep/));
  assert.throws(() => parseGame(changed({ actions: 'r x' })), coded('invalid-save', /action/));
  assert.throws(() => parseGame(changed({ setup: seedless })), coded('invalid-save', /seed/));
  assert.throws(() => parseGame(text.slice(0, -9)), coded('invalid-save'));
  assert.throws(() => parseGame(' '.repeat(1_000_001)), coded('invalid-save', /1000000/));
});

test('a game from a newer release is told apart from a damaged one', () => {
  assert.throws(() => parseGame(changed({ version: 4 })), coded('newer-version'));
  assert.throws(() => parseGame(changed({ diceVersion: 3 })), coded('newer-version'));
  const withRules = (rules) => changed({ setup: { ...JSON.parse(text).setup, rules } });
  assert.throws(
    () => parseGame(withRules({ wildFace: true })),
    refused('newer-version', 'unknown-option', { name: 'wildFace' }),
  );
  assert.throws(() => parseGame(withRules({ target: 1 })), refused('invalid-save', 'altered'));
});

test('whatever the text, only a game or a coded error comes out', () => {
  const spliced = fc
    .tuple(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 3 }))
    .map(([at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));
  const field = fc.constantFrom('format', 'version', 'diceVersion', 'setup', 'actions');
  const swapped = fc
    .tuple(field, fc.jsonValue())
    .map(([name, value]) => changed({ [name]: value }));
  const isSafe = (input) => {
    try {
      return parseGame(input).scores.every(Number.isFinite);
    } catch (error) {
      return error instanceof FarkleError;
    }
  };
  fc.assert(fc.property(fc.oneof(spliced, swapped, fc.anything()), isSafe), {
    seed: 5,
    numRuns: runs(300, 1500),
  });
});
