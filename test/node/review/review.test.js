import assert from 'node:assert/strict';
import { test } from 'node:test';
import { act, createGame, reviewGame, winChance } from '../../../src/engine.ts';
import { tallyDice } from '../../../src/review/dice-tally.ts';
import { oneIn } from '../../support/depth.js';
import { afterTurns, allRolls, coded, playGame } from '../../support/engine.js';

function netOf({ seats: [mine, theirs] }) {
  return mine.luck - theirs.luck - (mine.cost - theirs.cost);
}

test('for two players, the result less the starting chance is net luck less net cost', async () => {
  for (const rules of ['standard', 'boxed', 'tavern', 'greed', 'additive', 'zilch']) {
    for (const [index, level] of oneIn(5, [
      'beginner',
      'easy',
      'hard',
      'expert',
      'steady',
    ]).entries()) {
      const game = await playGame([level, 'medium'], {
        rules,
        seed: `books ${index}`,
        first: index % 2,
      });
      const review = await reviewGame(game);
      const swing = Number(game.winner === 0) - review.startChances[0];
      assert.ok(
        Math.abs(swing - netOf(review)) < 1e-4,
        `${rules} ${level}: ${swing} ${netOf(review)}`,
      );
      assert.equal(review.exact, true);
    }
  }
});

test('luck averages zero over every roll: in an opening, within a turn and in a last turn', async () => {
  const setup = { rules: 'greed' };
  const within = (turns) =>
    act(afterTurns(turns, setup), { action: 'roll', dice: [1, 5, 2, 3, 3] });
  const cases = [
    [afterTurns([], setup), [], 5],
    [within([600]), [1, 5], 3],
    [within([2500, 3000]), [1], 4],
  ];
  for (const [game, keep, count] of cases) {
    let [mean, spread] = [0, 0];
    for (const { dice, chance } of allRolls(count)) {
      const { luck } = (await reviewGame(act(game, { action: 'roll', keep, dice }))).steps.at(-1);
      mean += chance * luck;
      spread += chance * Math.abs(luck);
    }
    assert.ok(Math.abs(mean) < 1e-6 && spread > 0.01, `${mean}, ${spread}`);
  }
});

test('a running game gives each roll its luck, and each move its cost and the better move', async () => {
  const rolled = act(createGame({ seed: null }), { action: 'roll', dice: [1, 2, 3, 3, 4, 5] });
  const game = act(rolled, { action: 'bank', keep: [5] });
  const {
    startChances,
    steps: [roll, move, ...rest],
  } = await reviewGame(game);
  assert.deepEqual(
    [roll.type, roll.dice, move.type, rest],
    ['roll', [1, 2, 3, 3, 4, 5], 'move', []],
  );
  assert.deepEqual(
    [move.move.keep, move.best.keep, move.best.action, move.grade],
    [[5], [1], 'roll', 'blunder'],
  );
  assert.ok(Math.abs(startChances[0] + roll.luck - move.best.winChance) < 1e-12);
  assert.ok(Math.abs(move.best.winChance - move.cost - move.chances[0]) < 1e-6);
});

test('Expert costs nothing and plays like Expert; Beginner does not', async () => {
  const { seats } = await reviewGame(await playGame(['expert', 'beginner'], { seed: 'grades' }));
  assert.deepEqual(
    [seats[0].cost, seats[0].playedLike, seats[1].playedLike],
    [0, 'expert', 'beginner'],
  );
  assert.equal((await reviewGame(createGame())).seats[0].playedLike, null);
});

test('more seats, a penalty that the table leaves out or entered turns make an estimate, which ends with the winner', async () => {
  const games = [
    await playGame(['easy', 'hard', 'medium', 'steady'], { rules: 'greed', seed: 'table' }),
    await playGame(['easy', 'beginner'], {
      rules: { preset: 'zilch', farklePenalty: 250 },
      seed: 'penalty',
    }),
    afterTurns([500, 0, 9500, 300]),
  ];
  for (const game of games) {
    const { exact, steps } = await reviewGame(game);
    assert.equal(exact, false);
    assert.deepEqual(
      steps.at(-1).chances,
      game.scores.map((_, seat) => Number(seat === game.winner)),
    );
  }
});

const THREE = { seats: [{}, {}, {}] };
const latestChances = async (turns, setup) =>
  (await reviewGame(afterTurns(turns, setup))).steps.at(-1).chances;

function assertNear(chances, expected, tolerance) {
  const near = expected.every((chance, seat) => Math.abs(chances[seat] - chance) <= tolerance);
  assert.ok(near, `${chances} are not ${expected}`);
}

test('three players start within two points of the full solution for three, whoever is first', async () => {
  const [first, second, third] = [0.3659, 0.3317, 0.3024];
  const { startChances } = await reviewGame(createGame({ ...THREE, first: 1 }));
  assertNear(startChances, [third, first, second], 0.02);
});

test('with one of three far behind, the others have about the chances of their duel', async () => {
  const duel = await winChance([7000, 8500]);
  const ahead = await winChance([8500, 7000]);
  assertNear(await latestChances([8500, 7000], THREE), [ahead, 1 - ahead, 0], 0.02);
  assertNear(await latestChances([7000, 8500], THREE), [duel, 1 - duel, 0], 0.02);
  assertNear(await latestChances([7000, 0, 8500], THREE), [duel, 0, 1 - duel], 0.02);
});

test('in a last round, one who has been beaten has no chance, and the leader has the rest', async () => {
  const chase = await winChance([9000, 10500]);
  assertNear(await latestChances([0, 0, 9000, 10500, 10500], THREE), [1 - chase, 0, chase], 1e-9);
  assertNear(await latestChances([0, 0, 9000, 10000, 10500], THREE), [0, 1 - chase, chase], 1e-9);
  // The next to play is too far behind to count, so the chaser after has a duel with the leader.
  assertNear(await latestChances([0, 0, 9000, 10500], THREE), [1 - chase, 0, chase], 1e-3);
});

test('a review refuses what is not a game, and other rules', async () => {
  await assert.rejects(reviewGame('game'), coded('invalid-argument', /game/));
  await assert.rejects(reviewGame(createGame(), { rules: 'boxed' }), coded('invalid-rules'));
});

test('the dice are tallied by side, beside what was to be expected', () => {
  const rolled = act(createGame({ seed: null }), { action: 'roll', dice: [1, 1, 1, 5, 2, 3] });
  const [mine, theirs] = tallyDice(
    act(rolled, { action: 'roll', keep: [1, 1, 1, 5], dice: [2, 6] }),
  );
  assert.deepEqual([mine.faces, mine.farkles, theirs.farkles], [[3, 2, 1, 0, 1, 1, 0], 1, 0]);
  assert.deepEqual(
    [mine.expected[0].toFixed(3), mine.expectedFarkles.toFixed(3)],
    ['1.333', '0.468'],
  );
});

test('a farkle without its dice is reviewed and tallied like the same farkle with them', async () => {
  const rolled = act(afterTurns([500, 0]), { action: 'roll', dice: [1, 1, 1, 5, 2, 3] });
  const keep = [1, 1, 1, 5];
  const told = act(rolled, { action: 'roll', keep, dice: [2, 6] });
  const untold = act(rolled, { action: 'enter', points: 0, keep });
  const expected = await reviewGame(told);
  expected.steps.at(-1).dice = [];
  assert.deepEqual(await reviewGame(untold), expected);

  const [mine, theirs] = tallyDice(untold);
  const [{ faces, expected: first }] = tallyDice(rolled);
  assert.deepEqual(faces, [3, 1, 1, 0, 1, 0, 0]);
  assert.deepEqual(mine, { ...tallyDice(told)[0], faces, expected: first });
  assert.deepEqual([mine.enteredTurns, mine.enteredFarkles], [1, 0]);
  assert.deepEqual([theirs.enteredTurns, theirs.enteredFarkles, theirs.farkles], [1, 1, 0]);
});

test('such a farkle leaves a review exact', async () => {
  const rolled = act(afterTurns([]), { action: 'roll', dice: [1, 1, 1, 5, 2, 3] });
  const { exact } = await reviewGame(act(rolled, { action: 'enter', points: 0, keep: [5] }));
  assert.equal(exact, true);
});
