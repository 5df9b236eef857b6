/** An estimate states its error, is never certain, and judges no move by less than that error. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isRight } from '../../../src/board/features/practice/lesson.ts';
import { isClear } from '../../../src/board/features/practice/puzzle.ts';
import { stepperView } from '../../../src/board/features/review/stepper.ts';
import { framesOf } from '../../../src/board/features/review/study.ts';
import { hintText } from '../../../src/words/advice-text.ts';
import { ENGLISH } from '../../../src/words/english/all.ts';
import { addEnglish, Translator } from '../../../src/words/translator.ts';
import { hintFor } from '../../../src/words/reasons.ts';
import { Narrator } from '../../../src/words/narration.ts';
import { act, createGame, loadStrategy, rankMoves, reviewGame } from '../../../src/engine.ts';
import { checkPosition } from '../../../src/game/check-position.ts';
import { oneIn, runs } from '../../support/depth.js';
import { fixture, playGame } from '../../support/engine.js';

addEnglish(ENGLISH);
import { assertNear, rankedBeside } from '../../support/ratings.js';

const ITERATED = JSON.parse(fixture('rounds-iteration.json'));
const withoutPenalty = (preset) => ({
  rules: preset,
  tableUrl: new URL(`../../../table/${preset}-no-penalty.bin`, import.meta.url),
});
/** What exact advice, and so any reference here, may be off by. */
const EXACT = 1e-5;

/** Each chance, and each move's cost, is within the error. Only a true certainty reads as one. */
function assertHonest(moves, what) {
  const best = Math.max(...moves.map(({ truth }) => truth));
  for (const { winChance, truth, exact, error = 0 } of moves) {
    assert.equal(exact, !error);
    assertNear(winChance, truth, error + EXACT, what);
    assertNear(moves[0].winChance - winChance, best - truth, error + EXACT, `a cost at ${what}`);
    if (winChance === 0 || winChance === 1) assert.equal(truth, winChance, what);
  }
}

const asReference = (position, moves) => ({
  position,
  moves: moves.map(({ keep, action, winChance }) => [keep.join(''), action, winChance]),
});

/** Every position of some games between careless players, who often farkle. */
async function positionsUnder(rules, games) {
  const positions = [];
  for (let seed = 0; seed < games; seed++) {
    const game = await playGame(['beginner', 'medium'], { rules, seed: `${seed}` });
    const { steps } = await reviewGame(game);
    positions.push(...steps.flatMap(({ position }) => position ?? []));
  }
  return positions;
}

describe('the error covers the difference from a full solution', () => {
  const cases = {
    'three seats under a target': JSON.parse(fixture('three-seat-values.json')),
    ...Object.fromEntries(Object.entries(ITERATED).filter(([name]) => /floor$|three/.test(name))),
  };
  for (const [name, { rules, positions }] of Object.entries(cases)) {
    it(`with ${name}`, async () => {
      for (const each of oneIn(4, positions)) {
        assertHonest(await rankedBeside(each, { rules }), JSON.stringify(each.position));
      }
    });
  }

  for (const preset of ['additive', 'zilch', 'tenRounds']) {
    it(`where the table of ${preset} leaves out the penalty`, async () => {
      for (const position of await positionsUnder(preset, runs(1, 4))) {
        const reference = asReference(position, await rankMoves(position));
        assertHonest(await rankedBeside(reference, withoutPenalty(preset)), `${position.scores}`);
      }
    });
  }

  it('where a strategy’s table has no scores below 0', async () => {
    for (const rules of [{ target: 1000, exactTarget: true }, { target: 1000 }]) {
      const strategy = await loadStrategy({ rules });
      for (const higher of await positionsUnder({ ...rules, target: 1500 }, runs(2, 6))) {
        const truths = await rankMoves(higher);
        const position = { ...higher, rules, scores: higher.scores.map((score) => score - 500) };
        const moves = strategy.rankMoves(position).map((move) => {
          const isIt = ({ action, keep }) => action === move.action && `${keep}` === `${move.keep}`;
          return { ...move, truth: truths.find(isIt).winChance };
        });
        assertHonest(moves, `${position.scores}`);
      }
    }
  });
});

describe('a game that the rules have not decided', () => {
  const lopsided = [
    { rules: 'standard', scores: [0, 9950] },
    { rules: 'standard', scores: [9000, 0, 0], turnPoints: 90_000 },
    { rules: 'zilch', scores: [-90_000, 9000] },
    { rules: 'tenRounds', scores: [90_000, 0], turnsLeft: 2 },
    { rules: 'tenRounds', scores: [0, 90_000, 0], turnsLeft: 2 },
    { rules: 'tenRounds', scores: [90_000, 0], turnsLeft: 1 },
    { rules: { preset: 'tenRounds', floorAtZero: true }, scores: [0, 90_000] },
  ].map((fields) => checkPosition({ turnPoints: 300, dice: [1, 2, 3], ...fields }));

  it('has no chance of 0 or 1, and no hint that reads so', async () => {
    for (const position of lopsided) {
      const hint = await hintFor(position, {});
      for (const { winChance } of hint.moves) assert.ok(winChance > 0 && winChance < 1);
      assert.doesNotMatch(
        hintText(hint, position, new Translator()),
        /\b(0|100)(\.0+)?%|wins|would lose/,
      );
    }
  });

  it('leaves every seat a chance in its review', async () => {
    const seats = [{ score: 90_000 }, {}, {}];
    const game = act(createGame({ rules: 'tenRounds', seats, seed: 'a' }), { action: 'roll' });
    const { startChances, steps } = await reviewGame(game);
    for (const chance of [...startChances, ...steps[0].chances])
      assert.ok(chance > 0 && chance < 1);
  });
});

describe('a difference within the error', () => {
  it('is not graded, though a greater one is', async () => {
    const game = await playGame(['beginner', 'easy', 'medium'], { seed: 'a' });
    const moves = (await reviewGame(game)).steps.filter(({ cost }) => cost > 0.0005);
    const graded = moves.map(({ grade }) => grade !== 'best');
    assert.deepEqual(new Set(graded), new Set([true, false]));
    assert.deepEqual(
      graded,
      moves.map(({ cost, move }) => cost > move.error),
    );
  });

  it('is not called the best move on the board', async () => {
    const game = await playGame(['beginner', 'easy', 'medium'], { seed: 'a' });
    const [review, words] = [await reviewGame(game), new Translator()];
    const shownAt = (isIt) => {
      const study = { game, review, frames: framesOf(game), index: review.steps.findIndex(isIt) };
      return JSON.stringify(stepperView({ study, words, narrator: new Narrator(game, words) }));
    };
    assert.match(
      shownAt(({ cost }) => cost === 0),
      /That is the best move/,
    );
    assert.match(
      shownAt(({ cost, grade }) => cost > 0.001 && grade === 'best'),
      /about as good as the best move/,
    );
  });

  it('sets no puzzle, and marks no answer wrong', async () => {
    const position = checkPosition({ scores: [0, 0], dice: [1, 5, 2, 3, 3, 4], rules: 'additive' });
    const judged = async (options) => {
      const hint = await hintFor(position, options);
      return [isClear(position, hint.moves), isRight({ position, hint }, hint.moves[1])];
    };
    assert.deepEqual(await judged({}), [true, false]);
    assert.deepEqual(await judged(withoutPenalty('additive')), [false, true]);
  });
});
