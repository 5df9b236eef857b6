/** Whole games with cups. */

import assert from 'node:assert/strict';
import { describe, it, test } from 'node:test';
import fc from 'fast-check';
import {
  act,
  chooseMove,
  createGame,
  legalActions,
  LEVEL_NAMES,
  makeReplayCode,
  parseGame,
  parseReplayCode,
  positionOf,
  rankMoves,
  referee,
  reviewGame,
  serializeGame,
  simulate,
  winChance,
} from '../../../src/engine.ts';
import { tallyDice } from '../../../src/review/dice-tally.ts';
import { bruteForce, isInstantWin } from '../../support/brute-force.js';
import { playGame } from '../../support/engine.js';
import { sample, TEST_ALL } from '../../support/extent.js';
import { anyCup, assertClose, canPlay, cupOf, DEVIL, FAIR, FAVOURABLE } from './cups.js';
import { moveName, ODD, placesIn, sidesOf } from './cups.js';

const RULES = { preset: 'tavern', target: 1200 };
const CUPS = [cupOf(FAIR, DEVIL, ODD), cupOf(FAVOURABLE, FAVOURABLE), null];

const playWithCups = (levels, cups, setup) =>
  playGame(levels, { seats: levels.map((level, seat) => ({ level, cup: cups[seat] })), ...setup });

const anyTable = fc
  .record({
    preset: fc.constantFrom('tavern', 'greed', 'boxed'),
    target: fc.constantFrom(1000, 2000),
    forcedHotDice: fc.boolean(),
    toxicTwos: fc.boolean(),
    instantWin: fc.constantFrom('none', 'any'),
    ending: fc.constantFrom({}, { exactTarget: true }, { lastTurn: true, equalTurns: true }),
  })
  .chain(({ ending, ...options }) => {
    const cup = anyCup(options.preset === 'greed' ? 5 : 6, 2);
    const others = fc.array(fc.option(cup, { freq: 3 }), { maxLength: 2 });
    const cups = fc.tuple(others, cup).map(([some, last]) => [...some, last]);
    return fc.record({ rules: fc.constant({ ...options, ...ending }), cups, seed: fc.string() });
  })
  .filter(canPlay);

const tables = fc.sample(anyTable, { seed: 4, numRuns: TEST_ALL ? 10 : 2, unbiased: true });
const PICKS = fc.sample(fc.nat(999), { seed: 2, numRuns: 80, unbiased: true });

/** Plays legal actions at random. Gives each as `[before, action, after]`. */
function playAtRandom({ rules, cups, seed }) {
  let game = createGame({ rules, seats: cups.map((cup) => ({ cup })), seed });
  return PICKS.flatMap((pick) => {
    if (game.winner !== null) return [];
    const [before, actions] = [game, legalActions(game)];
    const action = actions[pick % actions.length];
    game = act(game, action);
    return [[before, action, game]];
  });
}

/** Follows the dice in hand and the points by the rules, and gives each seat's rolls as `[die, face]`. */
function checkBooks(steps, cups) {
  const { rules } = steps[0][0].setup;
  const keepsOf = bruteForce(rules);
  const all = [...Array(rules.dice).keys()];
  const [scores, rolled] = [cups.map(() => 0), cups.map(() => [])];
  let [hand, points] = [all, 0];
  for (const [{ turn, roll }, { action, keep = [], places = [] }, after] of steps) {
    const cup = cups[turn];
    if (roll) points += keepsOf(roll.toSorted())[keep.toSorted().join('')];
    if (cup) assert.deepEqual(places.map((place) => roll[place]).sort(), keep.toSorted());
    hand = cup ? hand.filter((_die, place) => !places.includes(place)) : hand.slice(keep.length);
    if (!hand.length) hand = all;
    if (action === 'bank') {
      scores[turn] += points;
      [hand, points] = [all, 0];
    } else {
      const { dice, thrown } = after.events.find(({ type }) => type === 'roll');
      assert.deepEqual([dice.length, thrown], [hand.length, cup ? hand : undefined]);
      rolled[turn].push(...dice.map((face, place) => [cup?.[hand[place]] ?? FAIR, face]));
      const room = rules.exactTarget ? rules.target - scores[turn] - points : Infinity;
      const isFarkle = Object.values(keepsOf(dice.toSorted())).every((worth) => worth > room);
      if (isFarkle || isInstantWin(dice, rules)) [hand, points] = [all, 0];
    }
    assert.deepEqual([after.scores, after.turnPoints], [scores, points]);
  }
  return rolled;
}

const chanceOf = (die, shown) => sidesOf(die).find(({ face }) => face === shown)?.chance ?? 0;

for (const table of tables) {
  const { rules, cups, seed } = table;
  describe(`a table of ${cups.length} with random cups, under ${JSON.stringify(rules)}`, () => {
    const steps = playAtRandom(table);
    const game = steps.at(-1)[2];

    it('roll just the dice that were not kept, score by the rules, and are tallied', (t) => {
      const tallies = tallyDice(game);
      const pairs = checkBooks(steps, cups).flatMap((rolled, seat) => {
        for (const [die, face] of rolled) assert.ok(chanceOf(die, face) > 0);
        return [1, 2, 3, 4, 5, 6, 9].map((face, at) => {
          assert.equal(tallies[seat].faces[at], rolled.filter((die) => die[1] === face).length);
          const expected = rolled.reduce((sum, [die]) => sum + chanceOf(die, face), 0);
          return [tallies[seat].expected[at], expected];
        });
      });
      assertClose(t, 'the expected faces', pairs, 1e-9);
    });

    it('have one legal action for each different keep that act takes', () => {
      const withCup = steps.map(([before]) => before).filter(({ thrown }) => thrown);
      assert.ok(withCup.length > 0);
      for (const before of withCup.slice(0, 6)) {
        const name = ({ action, places }) => moveName(positionOf(before), action, places);
        const isTaken = (action) => {
          try {
            return Boolean(act(before, action));
          } catch (error) {
            assert.match(error.code, /^illegal-/);
            return false;
          }
        };
        const taken = placesIn(before.roll)
          .flatMap((places) => ['roll', 'bank'].map((action) => ({ action, places })))
          .filter(isTaken);
        const legal = legalActions(before);
        assert.deepEqual(legal.map(name).sort(), [...new Set(taken.map(name))].sort());
        assert.ok(legal.every(isTaken));
      }
    });

    it('come back from a save and from a replay code', async () => {
      for (const [, , moment] of [steps[steps.length >> 1], steps.at(-1)]) {
        assert.deepEqual(parseGame(serializeGame(moment)), moment);
        assert.deepEqual(await parseReplayCode(await makeReplayCode(moment)), moment);
      }
    });

    it('are played to the end by each level that needs no table', async () => {
      for (const level of LEVEL_NAMES.filter((name) => name !== 'expert')) {
        const played = await playWithCups(Array(cups.length).fill(level), cups, { rules, seed });
        const isInstant = played.events.some(({ type }) => type === 'instantWin');
        assert.ok(isInstant || played.scores[played.winner] >= rules.target, level);
      }
    });
  });
}

test('a cup of fair dice is no cup: the same id, dice, save and advice', async () => {
  const cup = cupOf({ weights: Array(6).fill(0.5), name: 'Molar die' });
  const setup = { rules: 'tavern', seed: 'fair' };
  const plain = await playGame(['expert', 'medium'], setup);
  const game = await playWithCups(['expert', 'medium'], [cup, cupOf()], setup);
  assert.deepEqual(game, plain);
  assert.equal(JSON.parse(serializeGame(game)).diceVersion, 1);

  const position = { scores: [500, 1500], turnPoints: 100, dice: [1, 1, 5, 2, 3], rules: 'tavern' };
  const thrown = [5, 3, 2, 1, 0];
  const advice = await rankMoves({ ...position, thrown, cups: [cup, cupOf()] });
  assert.deepEqual(advice, await rankMoves(position));
});

test("a game's id depends on the cups' weights and seats, and not on their names", () => {
  const idOf = (...cups) =>
    createGame({ rules: RULES, seats: cups.map((cup) => ({ cup })), seed: 'id' }).id;
  const [odd, even] = [cupOf(ODD), cupOf({ weights: [2, 8, 2, 8, 2, 8] })];
  const ids = [idOf(null, null), idOf(odd, null), idOf(null, odd), idOf(even, null)];
  assert.equal(new Set(ids).size, 4);
  assert.equal(idOf(cupOf({ ...ODD, name: 'Odd die' }), null), ids[1]);
});

test('the referee keeps the die that is asked for, and rolls the rest by their weights', async () => {
  const always = (face) => ({
    weights: Array(6)
      .fill(0)
      .with(face - 1, 1),
  });
  const cup = [1, 5, 5, 2, 3, 6].map(always);
  let game = createGame({ rules: RULES, seats: [{ cup }, { level: 'easy', cup }], seed: null });
  const ask = (action) => referee(game, { seat: 0, index: game.actions.length, action });
  game = await ask({ action: 'roll', dice: [1, 1, 1, 1, 1, 1] });
  assert.deepEqual(game.roll, [1, 5, 5, 2, 3, 6]);
  game = await ask({ action: 'roll', places: [2] });
  assert.deepEqual(game.thrown, [0, 1, 3, 4, 5]);
  assert.deepEqual(game.roll, [1, 5, 2, 3, 6]);
  game = await ask({ action: 'bank', places: [0, 1] });
  assert.deepEqual([game.scores[0], game.turn, game.turnCount], [200, 0, 2]);
  assert.deepEqual(game.actions[3].dice, [1, 5, 5, 2, 3, 6]);
  assert.deepEqual(parseGame(serializeGame(game)), game);
});

test('the referee plays a seeded game as the levels do', async () => {
  const levels = ['expert', 'hard'];
  const played = await playWithCups(levels, CUPS, { rules: RULES, seed: 'referee' });
  assert.deepEqual(await referee(createGame(played.setup), null), played);
});

test('in a review, the result less the starting chance is net luck less net cost', async (t) => {
  const pairs = [];
  let costs = 0;
  for (const [index, level] of LEVEL_NAMES.entries()) {
    const setup = { rules: RULES, seed: `books ${index}`, first: index % 2 };
    const game = await playWithCups([level, 'expert'], CUPS, setup);
    const { seats, startChances, exact } = await reviewGame(game);
    const [mine, theirs] = seats;
    assert.deepEqual([exact, theirs.cost], [true, 0]);
    const swing = Number(game.winner === 0) - startChances[0];
    pairs.push([mine.luck - theirs.luck - mine.cost, swing]);
    costs += mine.cost;
  }
  assert.ok(costs > 0);
  assertClose(t, 'the books', pairs, 1e-4);
});

test('over every roll of two loaded dice, luck averages zero and farkles come as expected', async () => {
  const seats = CUPS.slice(0, 2).map((cup) => ({ cup }));
  const start = createGame({ rules: RULES, seats, seed: null });
  const game = act(start, { action: 'roll', dice: [2, 3, 4, 2, 2, 5] });
  let [luck, spread, farkles] = [0, 0, 0];
  for (const one of sidesOf(DEVIL)) {
    for (const two of sidesOf(ODD)) {
      const next = act(game, { action: 'roll', places: [0, 3, 4, 5], dice: [one.face, two.face] });
      const step = (await reviewGame(next)).steps.at(-1);
      const [[tally], [earlier]] = [tallyDice(next), tallyDice(game)];
      const chance = one.chance * two.chance;
      luck += chance * step.luck;
      spread += chance * Math.abs(step.luck);
      farkles += chance * tally.farkles;
      // Five faces of the first die in six score nothing, as does a weight of 14 in 30 of the second.
      assert.ok(Math.abs(tally.expectedFarkles - earlier.expectedFarkles - 7 / 18) < 1e-12);
    }
  }
  assert.ok(Math.abs(luck) < 1e-6 && spread > 0.01, `${luck}, ${spread}`);
  assert.ok(Math.abs(farkles - 7 / 18) < 1e-12);
});

test('with three seats, Expert plays legally, and the review ends with the winner', async () => {
  for (const first of sample([2, 1, 0], 1)) {
    const setup = { rules: RULES, seed: `three ${first}`, first };
    const cups = TEST_ALL ? CUPS : CUPS.with(2, CUPS[1]);
    const game = await playWithCups(Array(3).fill('expert'), cups, setup);
    const { exact, steps } = await reviewGame(game);
    assert.equal(exact, false);
    for (const { chances } of steps) {
      assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-6);
    }
    assert.deepEqual(steps.at(-1).chances, [0, 0, 0].with(game.winner, 1));
  }
});

test('alone, Expert keeps the fair die and rolls the better one again', async () => {
  const cups = [cupOf(FAVOURABLE)];
  const position = { scores: [0], dice: [5, 5, 2, 3, 3, 6], cups, rules: RULES };
  assert.deepEqual((await chooseMove('expert', position)).places, [1]);
});

test('a match between Experts ends as the table foretells, within its margin', async (t) => {
  const cups = CUPS.slice(0, 2);
  const options = { rules: RULES, cups, seeds: TEST_ALL ? 2500 : 200, seed: 'cups' };
  const { results, byPlace } = await simulate(['expert', 'expert'], options);
  const first = await winChance([0, 0], { rules: RULES, cups });
  const second = await winChance([0, 0], { rules: RULES, cups: cups.toReversed() });
  assertClose(t, 'the cup', [[results[0].share, (first + 1 - second) / 2]], results[0].margin);
  assertClose(t, 'the first place', [[byPlace[0].share, (first + second) / 2]], byPlace[0].margin);
});
