import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  act,
  bestMove,
  chooseMove,
  createGame,
  rankMoves,
  resolveRules,
  reviewGame,
  simulate,
  turnStats,
  winChance,
} from '../../../src/engine.ts';
import { checkStanding } from '../../../src/game/check-position.ts';
import { ALONE } from '../../../src/players/solo-evaluator.ts';
import { ratePosition } from '../../../src/players/expert.ts';
import { tallyDice } from '../../../src/review/dice-tally.ts';
import { oneIn } from '../../support/depth.js';
import { playGame } from '../../support/engine.js';
import { mostPoints } from '../solver/value-iteration.js';

const SHORT = { preset: 'greed', target: 1500, opening: 0 };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

it('alone under rounds, advice is for the most points, with every penalty option', async () => {
  const base = { ...SHORT, rounds: 4, opening: 300, farklePenalty: 200 };
  for (const options of [
    {},
    { penaltyAfter: 1, floorAtZero: true },
    { penaltyAfter: 2, floorAtZero: true },
    { instantWin: 'any' },
  ]) {
    const rules = resolveRules({ ...base, ...options });
    const toCome = mostPoints(rules);
    const position = { scores: [0], turnPoints: 300, dice: [5, 2], rules };
    const bank = (await rankMoves(position)).find((move) => move.action === 'bank');
    assertNear(bank.expectedScore, 350 + 50 * toCome(3, 7, 0, true), 0.01);
    assert.deepEqual([bank.exact, bank.winChance], [true, 1]);
    const last = await rankMoves({ ...position, scores: [100], opened: [true], turnsLeft: 2 });
    const banked = last.find((move) => move.action === 'bank').expectedScore;
    assertNear(banked, 450 + 50 * toCome(1, 9, 0, true), 0.01);
    const { expectedScore } = ratePosition(ALONE, checkStanding([0], { rules }));
    assertNear(expectedScore / 50, toCome(4, 0, 0, false), 1e-4);
  }
});

it('alone, the last of ten rounds is played for points, and a penalty that is due counts', async () => {
  const last = { scores: [5000], turnPoints: 250, dice: [1, 2, 3, 3], turnsLeft: 1 };
  const action = async (farkles) =>
    (await bestMove({ ...last, farkles: [farkles] }, { rules: 'tenRounds' })).action;
  assert.equal(turnStats('tenRounds').bankAt[2], 450);
  assert.deepEqual([await action(0), await action(2)], ['roll', 'bank']);
});

it('rounds for two are exact, but for a floor that a penalty can reach', async () => {
  const isExact = async (options, scores) =>
    (await bestMove({ scores, dice: [1, 2] }, { rules: { preset: 'tenRounds', ...options } }))
      .exact;
  assert.equal(await isExact({}, [500, 0]), true);
  assert.equal(await isExact({ farklePenalty: 0, opening: 500 }, [500, 0]), true);
  // Ten turns bring three penalties at the most.
  assert.equal(await isExact({ floorAtZero: true }, [1500, 1500]), true);
  assert.equal(await isExact({ floorAtZero: true }, [1500, 1450]), false);
});

it('an instant win is certain, and has no moves', async () => {
  const position = {
    scores: [0, 1450],
    dice: [3, 3, 3, 3, 3],
    rules: { ...SHORT, instantWin: 'any' },
  };
  assert.deepEqual([await winChance(position), await rankMoves(position)], [1, []]);
});

it('Expert takes over a rich bank, and leaves a poor one', async () => {
  const answer = (points, diceLeft) =>
    chooseMove('expert', {
      scores: [0, points],
      dice: [],
      offer: { points, diceLeft },
      rules: { ...SHORT, piggyback: true },
    });
  assert.deepEqual(await answer(1000, 3), {
    keep: [],
    points: 1000,
    action: 'roll',
    takeOver: true,
  });
  assert.deepEqual(await answer(200, 1), { keep: [], points: 0, action: 'roll' });
});

const MIXTURES = [
  { piggyback: true },
  { exactTarget: true, toxicTwos: true, extendSets: true },
  { equalTurns: true, instantWin: 'any' },
  { rounds: 3, faces: { 2: [0, 100, 300, 0, 0, 0] } },
];

for (const options of oneIn(3, MIXTURES)) {
  const rules = { ...SHORT, ...options };

  it(`${JSON.stringify(options)}: Expert beats Beginner`, async () => {
    const { results } = await simulate(['expert', 'beginner'], { rules, seeds: 15 });
    assert.ok(results[0].share > 0.5);
  });

  it(`${JSON.stringify(options)}: a review's books balance`, async () => {
    const game = await playGame(['expert', 'beginner'], { rules, seed: 'books' });
    const { exact, seats, startChances, steps } = await reviewGame(game);
    const [mine, theirs] = seats.map(({ luck, cost }) => luck - cost);
    assert.equal(exact, !rules.piggyback);
    assertNear(Number(game.winner === 0) - startChances[0], mine - theirs, exact ? 1e-4 : 5e-3);
    assert.ok(seats[0].cost < 1e-4);
    assert.equal(
      steps.some((step) => step.position?.offer),
      !!rules.piggyback,
    );
  });

  it(`${JSON.stringify(options)}: a full table gets chances that add up`, async () => {
    const game = await playGame(['expert', 'easy', 'hard', 'expert'], {
      rules,
      seed: 'four',
      first: 2,
    });
    const { exact, steps } = await reviewGame(game);
    assert.equal(exact, false);
    for (const { chances } of steps) {
      assert.ok(chances.every((chance) => chance >= 0 && chance <= 1));
      assertNear(sum(chances), 1, 1e-9);
    }
  });
}

it('an untold farkle after taking over is a move and a roll, at the odds of its hand', async () => {
  const game = [
    { action: 'roll', dice: [1, 1, 1, 2, 3] },
    { action: 'bank', keep: [1, 1, 1] },
    { action: 'enter', points: 0, takeOver: true },
  ].reduce(act, createGame({ rules: { ...SHORT, piggyback: true }, seed: null }));
  const { steps } = await reviewGame(game);
  assert.deepEqual(
    steps.slice(-2).map(({ type, move }) => [type, move?.takeOver]),
    [
      ['move', true],
      ['roll', undefined],
    ],
  );
  assertNear(tallyDice(game)[1].expectedFarkles, 4 / 9, 1e-12);
});
