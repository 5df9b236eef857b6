import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FarkleError, parseGame, serializeGame } from '../../../src/engine.ts';
import { coded, fixture } from '../../support/engine.js';

const SAVED = JSON.parse(fixture('games-v1.json'));
const [{ text }] = SAVED;
const changed = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

test('games of format 1 open whole', () => {
  for (const { text: saved, id, scores, winner } of SAVED) {
    const game = parseGame(saved);
    assert.deepEqual([game.id, game.scores, game.winner], [id, scores, winner]);
    assert.equal(serializeGame(game), saved);
  }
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
  assert.throws(() => parseGame(changed({ version: 2 })), coded('newer-version'));
  assert.throws(() => parseGame(changed({ diceVersion: 2 })), coded('newer-version'));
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
    numRuns: 1500,
  });
});
