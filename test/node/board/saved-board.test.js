import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { SAVED_BOARDS } from '../../../src/board/control/saved-board.ts';
import { act, createGame, FarkleError, serializeGame } from '../../../src/engine.ts';
import { fixture, playGame } from '../../support/engine.js';

const { check, merge, describe } = SAVED_BOARDS;
const { data } = JSON.parse(fixture('board-v1.json'));

const fresh = createGame({ seed: 'a', rules: { target: 500 }, seats: [{ level: 'easy' }] });
const underWay = act(fresh, { action: 'roll' });
const finished = await playGame(['easy'], fresh.setup);
const other = act(createGame({ seed: 'b' }), { action: 'roll' });

const saved = (game, settings = {}) => check({ ...data, game: serializeGame(game), settings });

test('an imported game comes in only where none is under way', () => {
  const gameAfter = (here, incoming) => merge(saved(here), saved(incoming)).game;
  assert.equal(gameAfter(underWay, other), serializeGame(underWay));
  assert.equal(gameAfter(fresh, other), serializeGame(other));
  assert.equal(gameAfter(finished, other), serializeGame(other));
  assert.equal(gameAfter(fresh, finished), serializeGame(fresh));
});

test('an old backup does not take back a finished game', () => {
  assert.notEqual(finished.winner, null);
  assert.equal(merge(saved(finished), saved(underWay)).game, serializeGame(finished));
});

test('settings come in where the player has made no choice, and merging again changes nothing', () => {
  const here = saved(fresh, { speed: 'fast' });
  const incoming = saved(other, { speed: 'slow', sound: true });
  const merged = merge(here, incoming);
  assert.deepEqual(
    [merged.settings, merged.revision],
    [{ speed: 'fast', sound: true }, here.revision + 1],
  );
  assert.deepEqual(describe(here, merged), { games: 1, settings: 1 });
  assert.deepEqual(merge(check(merged), incoming), merged);
});

test('damaged data gives only coded errors', () => {
  const paths = Object.entries(data).flatMap(([field, value]) => [
    [field],
    ...Object.keys(typeof value === 'object' ? value : {}).map((inner) => [field, inner]),
  ]);
  const isSafe = ([field, inner], value) => {
    try {
      return !!check({ ...data, [field]: inner ? { ...data[field], [inner]: value } : value });
    } catch (error) {
      return error instanceof FarkleError;
    }
  };
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.oneof(fc.jsonValue(), fc.constant('{')), isSafe),
    { seed: 8, numRuns: 1000 },
  );
});
