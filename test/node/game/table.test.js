/** Head starts, and seats that join, leave or have their totals adjusted. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { checkStanding } from '../../../src/game/check-position.ts';
import { moverPosition } from '../../../src/game/position.ts';
import { act, createGame, FarkleError, makeReplayCode, parseGame } from '../../../src/engine.ts';
import { parseReplayCode, positionOf, reviewGame, serializeGame } from '../../../src/engine.ts';
import { runs } from '../../support/depth.js';
import { anyRules, coded, fixture } from '../../support/engine.js';

const seatsOf = (count) => Array.from({ length: count }, () => ({}));
const leave = (seat) => ({ action: 'leave', seat });
const adjust = (seat, points) => ({ action: 'adjust', seat, points });
const JOIN = { action: 'join' };
const ROLL = { action: 'roll', dice: [1, 5, 2, 3, 3, 4] };

/** A number is a whole turn. */
function played(count, steps, setup) {
  const start = createGame({ seed: null, seats: seatsOf(count), ...setup });
  const actionOf = (step) => (typeof step === 'number' ? { action: 'enter', points: step } : step);
  return steps.map(actionOf).reduce(act, start);
}

describe('a head start', () => {
  const seats = [{ score: 2000 }, { score: 0 }];

  it('counts as opened, and makes another game', () => {
    const game = played(2, [100], { seats, rules: 'boxed' });
    assert.deepEqual(
      [game.scores, game.opened],
      [
        [2100, 0],
        [true, false],
      ],
    );
    assert.notEqual(game.id, played(2, [], { rules: 'boxed' }).id);
  });

  it('is a multiple of 50 below the target', () => {
    for (const score of [-50, 25, 10_000, '100', null]) {
      assert.throws(() => createGame({ seats: [{ score }] }), coded('invalid-setup', /score/));
      assert.throws(() => played(2, [{ ...JOIN, score }]), /score/);
    }
    assert.equal(createGame({ seats: [{ score: 30_000 }], rules: 'tenRounds' }).scores[0], 30_000);
  });
});

describe('a join', () => {
  it('seats a person after the last seat, and disturbs no turn', () => {
    const game = played(2, [500, ROLL, { ...JOIN, name: 'Cy', score: 300 }]);
    assert.deepEqual(game.seats.at(-1), { name: 'Cy', score: 300 });
    assert.deepEqual(
      [game.turn, game.roll, positionOf(game).scores],
      [1, ROLL.dice, [0, 300, 500]],
    );
    assert.equal(act(game, { action: 'bank', keep: [1] }).turn, 2);
  });

  it('needs a free seat: 8 at a time, and 32 in all', () => {
    assert.throws(() => played(8, [JOIN]), coded('illegal-action', /8 seats/));
    const swaps = Array.from({ length: 24 }, (_, seat) => [leave(seat), JOIN]).flat();
    assert.equal(played(8, swaps).seats.length, 32);
    assert.throws(() => played(8, [...swaps, leave(30), JOIN]), coded('illegal-action', /32/));
  });

  it('plays the rounds that are left', () => {
    const game = played(2, [100, 100, 100, JOIN, 100], { rules: { rounds: 2 } });
    assert.deepEqual([game.turn, game.round, game.winner], [2, 1, null]);
    assert.equal(act(game, { action: 'enter', points: 250 }).winner, 2);
  });
});

describe('a leave', () => {
  it('skips nobody else’s turn, and ends the leaver’s own', () => {
    assert.equal(played(4, [100, leave(0)]).turn, 1);
    assert.equal(played(4, [100, leave(2), 100]).turn, 3);
    const game = played(4, [100, ROLL, leave(1)]);
    assert.deepEqual([game.turn, game.roll, game.left], [2, null, [false, true, false, false]]);
  });

  it('makes the last one left the winner, whatever the scores', () => {
    const game = played(2, [5000, leave(0)]);
    assert.deepEqual([game.winner, game.scores], [1, [5000, 0]]);
    const resigned = act(act(createGame({ seed: 'a' }), { action: 'roll' }), leave(0));
    assert.deepEqual(
      resigned.events.map(({ type }) => type),
      ['leave', 'end'],
    );
  });

  it('is refused for the only seat, and for one that is not there', () => {
    for (const [count, steps] of [
      [1, [leave(0)]],
      [3, [leave(3)]],
      [3, [leave(1), leave(1)]],
    ]) {
      assert.throws(() => played(count, steps), coded('illegal-action'));
    }
  });

  it('of the last to play ends the game, under each ending', () => {
    assert.equal(played(3, [10_000, 0, leave(2)]).winner, 0);
    assert.equal(played(3, [0, 10_000, leave(2)], { rules: { equalTurns: true } }).winner, 1);
    assert.equal(played(3, [50, 100, leave(2)], { rules: { rounds: 1 } }).winner, 1);
    assert.equal(played(3, [leave(0), 50], { rules: { rounds: 1 } }).winner, null);
  });

  it('of the leader passes the lead on, or calls the last turns off', () => {
    assert.equal(played(4, [10_000, 10_500, leave(1), 0, 0]).winner, 0);
    assert.equal(played(4, [10_000, 10_500, leave(0), 0, 0]).winner, 1);
    const game = played(3, [10_000, 0, leave(0), 0, 0]);
    assert.deepEqual([game.leader, game.winner], [null, null]);
  });
});

describe('an adjustment', () => {
  it('is any whole number, and a position holds it as it is', () => {
    const game = played(2, [500, adjust(0, -775), adjust(1, 125), ROLL]);
    assert.deepEqual(
      [game.scores, positionOf(game).scores],
      [
        [-275, 125],
        [125, -275],
      ],
    );
  });

  it('starts the last turns only straight after its seat’s turn, and can call them off', () => {
    assert.equal(played(3, [9000, adjust(0, 1000), 0, 0]).winner, 0);
    assert.throws(() => played(3, [9000, 0, adjust(0, 1000)]), coded('illegal-action'));
    assert.equal(played(2, [10_000, adjust(0, -1), 0]).winner, null);
  });

  it('keeps an exact target within reach, and waits for the end of a turn', () => {
    for (const points of [25, 1050]) {
      const steps = [9000, adjust(0, points)];
      assert.throws(
        () => played(2, steps, { rules: { exactTarget: true } }),
        coded('illegal-action'),
      );
    }
    assert.throws(() => played(2, [ROLL, adjust(1, 50)]), coded('illegal-action'));
  });
});

describe('a saved game', () => {
  it('of format 2 opens whole', () => {
    const text = fixture('game-v2-table.txt').trim();
    const game = parseGame(text);
    assert.deepEqual(
      game.seats.map(({ name }) => name),
      ['Ann', 'Bo', 'Cy 100% "Jr"'],
    );
    assert.deepEqual(
      [game.scores, game.left],
      [
        [1475, 600, 650],
        [false, true, false],
      ],
    );
    assert.equal(serializeGame(game), JSON.stringify({ ...JSON.parse(text), version: 3 }));
  });

  it('keeps any name', () => {
    const keeps = (name) =>
      parseGame(serializeGame(played(1, [{ ...JOIN, name }]))).seats[1].name === name;
    const unit = fc.constantFrom(...' %"\\\n\u00a0\u2028\ufeffé{:', '%20', '\ud800');
    fc.assert(fc.property(fc.string({ unit }), keeps), { seed: 14 });
  });
});

it('a review follows the table, also from a replay code', async () => {
  const bank = { action: 'bank', keep: [1, 5] };
  const steps = [ROLL, bank, JOIN, adjust(1, -25), 300, JOIN, ROLL, leave(1), leave(0)];
  const game = await parseReplayCode(await makeReplayCode(played(1, steps)));
  const review = await reviewGame(game);
  assert.deepEqual([review.exact, review.measure, review.seats.length], [false, undefined, 3]);
  const changes = review.steps.filter(({ table }) => table);
  assert.deepEqual(
    changes.map(({ seat }) => seat),
    [1, 1, 2, 1, 0],
  );
  for (const { chances } of review.steps) {
    assert.equal(chances.length, 3);
    assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-9);
  }
  assert.deepEqual([changes[3].chances[1], changes[4].chances], [0, [0, 0, 1]]);
});

it('under any rules, whoever comes and goes, the game stays sound and ends', () => {
  const seat = fc.nat(5);
  const action = fc.oneof(
    { weight: 6, arbitrary: fc.nat(60).map((units) => ({ action: 'enter', points: 50 * units })) },
    fc.nat(8).map((units) => ({ ...JOIN, score: 50 * units })),
    seat.map(leave),
    fc.tuple(seat, fc.integer({ min: -2000, max: 2000 })).map((pair) => adjust(...pair)),
  );
  const isSound = (rules, count, first, actions) => {
    let game = played(count, [], { rules, first: first % count });
    for (const next of actions) {
      const before = game;
      try {
        game = act(game, next);
      } catch (error) {
        assert.ok(error instanceof FarkleError);
      }
      if (game.winner !== null) break;
      assert.equal(game.left[game.turn], false);
      checkStanding(moverPosition(game));
      if (next.action !== 'enter' && !game.left[before.turn]) assert.equal(game.turn, before.turn);
    }
    assert.deepEqual(parseGame(serializeGame(game)), game);
    if (game.winner === null) return;
    const stayed = game.scores.filter((_score, index) => !game.left[index]);
    assert.deepEqual(
      [game.left[game.winner], game.scores[game.winner]],
      [false, Math.max(...stayed)],
    );
  };
  const actions = fc.array(action, { maxLength: 60, size: 'max' });
  fc.assert(fc.property(anyRules, fc.integer({ min: 1, max: 5 }), seat, actions, isSound), {
    seed: 14,
    numRuns: runs(25, 150),
  });
});
