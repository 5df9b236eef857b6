import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { act, chooseMove, createDaily, createGame, legalActions } from '../../../src/engine.ts';
import { parseGame, positionOf, reviewDaily, reviewGame } from '../../../src/engine.ts';
import { rollDice, serializeGame } from '../../../src/engine.ts';
import { fixture } from '../../support/engine.js';

async function playedAs(level, start = createDaily('2027-01-31')) {
  let game = start;
  while (game.winner === null) {
    const position = positionOf(game);
    game = act(game, position ? await chooseMove(level, position) : { action: 'roll' });
  }
  return game;
}

describe('dice by turn', () => {
  it('follow from the seat, its turn and the roll of that turn, whatever is chosen', () => {
    const property = fc.property(fc.string(), fc.infiniteStream(fc.nat()), (seed, choices) => {
      let game = createGame({
        rules: { rounds: 3 },
        seats: [{}, {}, {}],
        first: 1,
        seed,
        diceBy: 'turn',
      });
      const turns = [0, 0, 0];
      for (let rolls = 0; game.winner === null;) {
        const { turn, turnCount } = game;
        const actions = legalActions(game);
        game = act(game, actions[choices.next().value % actions.length]);
        const dice = game.events.find(({ type }) => type === 'roll')?.dice;
        const index = (turns[turn] + 1) * 2 ** 32 + turn * 2 ** 20 + rolls++;
        if (dice) assert.deepEqual(dice, rollDice(seed, index, 6).slice(0, dice.length));
        if (game.turnCount > turnCount) [rolls, turns[turn]] = [0, turns[turn] + 1];
      }
    });
    fc.assert(property, { seed: 16, numRuns: 40 });
  });

  it('make another game, which is saved with them, and leave the others as they were', () => {
    const [plain, byRoll, byTurn] = [undefined, 'roll', 'turn'].map((diceBy) =>
      createGame({ seed: 'a', diceBy }),
    );
    assert.deepEqual(byRoll, plain);
    assert.notEqual(byTurn.id, plain.id);
    const saved = [plain, byTurn].map((game) => JSON.parse(serializeGame(game)).setup.diceBy);
    assert.deepEqual(saved, [undefined, 'turn']);
  });

  it('need a seed, and one of the two words', () => {
    assert.throws(() => createGame({ seed: null, diceBy: 'turn' }), /seed must be a string/);
    assert.throws(() => createGame({ diceBy: 'round' }), /diceBy must be one of roll, turn/);
  });
});

describe('the daily challenge', () => {
  it('keeps its dice from release to release', async () => {
    const text = fixture('game-v2-daily.txt').trim();
    const today = serializeGame(await playedAs('medium'));
    assert.equal(today, JSON.stringify({ ...JSON.parse(text), version: 3 }));
    const { date, score, expertScore } = await reviewDaily(parseGame(text));
    assert.deepEqual([date, score, expertScore], ['2027-01-31', 5150, 7850]);
  });

  it('has other dice for each date and series, and takes only real dates', () => {
    const games = [['2027-01-31'], ['2027-02-01'], ['2027-01-31', 'club']];
    assert.equal(new Set(games.map((given) => createDaily(...given).setup.seed)).size, 3);
    for (const date of ['2027-02-30', '2027-1-5', 'today', new Date(0), undefined]) {
      assert.throws(() => createDaily(date), /date must be a day written like 2027-01-31/);
    }
  });

  it('gives Expert its own score and all the skill, and ranks the levels', async () => {
    const results = [];
    for (const level of ['expert', 'hard', 'medium']) {
      results.push(await reviewDaily(await playedAs(level, createDaily('2027-01-11', 'a:b'))));
    }
    const [expert, hard, medium] = results;
    assert.deepEqual(
      [expert.series, expert.score, expert.skill, expert.grades],
      ['a:b', expert.expertScore, 1, Array(10).fill('best')],
    );
    assert.ok(hard.skill <= 1 && medium.skill < hard.skill && medium.skill > 0);
    assert.ok(medium.grades.some((grade) => grade !== 'best'));
    // Every result starts from the same expectation, and luck and cost explain the rest.
    const [start, ...others] = results.map(({ score, luck, cost }) => score - luck + cost);
    for (const other of others) assert.ok(Math.abs(other - start) < 0.01);
  });

  it('has a skill near 0 for moves picked at random', async () => {
    let [sum, draws] = [0, 0];
    for (let day = 10; day < 22; day++) {
      let game = createDaily(`2027-01-${day}`);
      while (game.winner === null) {
        const actions = legalActions(game);
        const draw = rollDice('picks', draws++, 4).reduce((number, face) => number * 6 + face, 0);
        game = act(game, actions[draw % actions.length]);
      }
      sum += (await reviewGame(game)).seats[0].skill;
    }
    assert.ok(sum / 12 < 0.2, `${sum / 12}`);
  });

  it('vouches only for a finished challenge, and believes none of its totals', async () => {
    const start = createDaily('2027-01-31');
    const game = await playedAs('medium');
    assert.equal((await reviewDaily({ ...game, scores: [99_000] })).score, game.scores[0]);
    await assert.rejects(reviewDaily(start), { reason: 'unfinished' });
    const others = [
      createGame({ ...start.setup, diceBy: 'roll' }),
      createGame({ ...start.setup, rules: { preset: 'tenRounds', rounds: 11 } }),
      createGame({ ...start.setup, seats: [{ score: 500 }] }),
      createGame({ ...start.setup, seed: 'mine' }),
      act(start, { action: 'adjust', seat: 0, points: 500 }),
    ];
    for (const other of others) {
      await assert.rejects(reviewDaily(await playedAs('medium', other)), { reason: 'not-a-daily' });
    }
  });
});
