import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  act,
  createGame,
  diceToRoll,
  legalActions,
  loadStrategy,
  parseGame,
  positionOf,
  PRESET_NAMES,
  serializeGame,
} from '../../../src/engine.ts';
import { legalMoves } from '../../../src/game/position.ts';
import { oneIn, runs } from '../../support/depth.js';
import { bruteForce, isInstantWin } from '../../support/brute-force.js';
import { afterTurns, anyRules, playGame } from '../../support/engine.js';

const anyPlay = [
  anyRules,
  fc.integer({ min: 1, max: 8 }),
  fc.string(),
  fc.array(fc.nat(), { minLength: 150, maxLength: 150 }),
];

/** Between turns, one pick in four adjusts a total: mostly down, often to below 0, and by odd points. */
function adjustmentFor({ roll, scores, setup: { rules } }, pick) {
  if (roll || pick % 4) return undefined;
  const seat = (pick >> 2) % scores.length;
  const step = rules.exactTarget ? 50 : 25;
  const points = step * (((pick >> 5) % 32) - 24);
  const isShort = rules.rounds || Math.max(...scores, scores[seat] + points) < rules.target;
  return isShort ? { action: 'adjust', seat, points } : undefined;
}

/** Plays the moves and adjustments that `picks` point to, and shows each one to `watch`. */
function playAtRandom(rules, seats, seed, picks, watch = () => {}) {
  let game = createGame({ rules, seats: Array(seats).fill({}), first: picks[0] % seats, seed });
  for (const pick of picks) {
    if (game.winner !== null) break;
    const position = positionOf(game);
    const moves = position ? legalMoves(position) : [{ action: 'roll' }];
    assert.ok(moves.length > 0, 'a game under way has a legal action');
    const action = adjustmentFor(game, pick) ?? moves[(pick >> 2) % moves.length];
    const next = act(game, action);
    watch(game, action, next);
    game = next;
  }
  return game;
}

/** The set that is open after a keep. */
function setAfter({ roll, setup }, keep = [], openSet) {
  if (!setup.rules.extendSets || keep.length === roll?.length) return [];
  const sameAs = (face) => keep.filter((die) => die === face);
  if (openSet.length) return [...openSet, ...sameAs(openSet[0])];
  return keep.map(sameAs).find((dice) => dice.length >= 3) ?? [];
}

test('random legal play always has an action, and keeps the books straight', () => {
  const keepsBooks = (rules, seats, seed, picks) => {
    const books = Array.from({ length: seats }, () => ({ total: 0, inARow: 0 }));
    const keepsOf = bruteForce(rules);
    let [turnPoints, lastBank, openSet] = [0, 0, []];
    playAtRandom(rules, seats, seed, picks, (before, move, after) => {
      if (move.action === 'adjust') {
        books[move.seat].total += move.points;
        return assert.equal(after.scores[move.seat], books[move.seat].total);
      }
      const book = books[before.turn];
      turnPoints += move.points ?? 0;
      const room = rules.exactTarget ? rules.target - book.total - turnPoints : Infinity;
      assert.ok(room >= 0);
      if (move.takeOver) assert.equal(move.points, lastBank);
      const dice = after.events.find((event) => event.type === 'roll')?.dice;
      const won = !!dice && isInstantWin(dice, rules);
      if (!move.takeOver) openSet = setAfter(before, move.keep, before.roll ? openSet : []);
      if (move.action === 'bank') {
        const least = Math.max(rules.minBank, before.opened[before.turn] ? 0 : rules.opening);
        assert.ok(turnPoints >= least || room === 0);
        Object.assign(book, { total: book.total + turnPoints, inARow: 0 });
        [lastBank, turnPoints] = [turnPoints, 0];
      } else if (won) {
        turnPoints = 0;
      } else if (Object.values(keepsOf(dice.toSorted(), openSet)).every((keep) => keep > room)) {
        const floor = rules.floorAtZero ? Math.min(book.total, 0) : -Infinity;
        if (++book.inARow % rules.penaltyAfter === 0) book.total -= rules.farklePenalty;
        book.total = Math.max(book.total, floor);
        [lastBank, turnPoints] = [0, 0];
      }
      assert.deepEqual(
        [after.scores, after.turnPoints],
        [books.map(({ total }) => total), turnPoints],
      );
      if (won) return assert.equal(after.winner, before.turn);
      if (rules.rounds)
        assert.equal(after.winner !== null, after.turnCount === seats * rules.rounds);
      if (after.winner === null) return;
      assert.equal(after.scores[after.winner], Math.max(...after.scores));
      assert.ok(rules.rounds || after.scores[after.winner] >= rules.target);
      if (rules.equalTurns) assert.equal(after.turnCount % seats, 0);
    });
  };
  fc.assert(fc.property(...anyPlay, keepsBooks), { seed: 2, numRuns: runs(25, 120) });
});

test('random legal play replays to the same game', () => {
  const replays = (...play) => {
    const game = playAtRandom(...play);
    assert.deepEqual(parseGame(serializeGame(game)), game);
    assert.deepEqual(game.actions.reduce(act, createGame(game.setup)), game);
  };
  fc.assert(fc.property(...anyPlay, replays), { seed: 3, numRuns: runs(15, 60) });
});

test('legalActions lists just what act takes, and diceToRoll foretells each roll', () => {
  const takes = (game, action) => {
    try {
      return Boolean(act(game, action));
    } catch (error) {
      assert.match(error.code, /^illegal-|game-over/);
      return false;
    }
  };
  const brief = ({ action, keep = [], takeOver = false }) =>
    `${action} ${keep.toSorted().join('')} ${takeOver}`;
  const checkActions = (game) => {
    const keeps = (game.roll ?? []).reduce(
      (sets, die) => sets.flatMap((set) => [set, [...set, die]]),
      [[]],
    );
    const tried = keeps.flatMap((keep) =>
      ['roll', 'bank'].flatMap((action) => [
        { action, keep },
        { action, keep, takeOver: true },
      ]),
    );
    const taken = new Set(tried.filter((action) => takes(game, action)).map(brief));
    assert.deepEqual(legalActions(game).map(brief).sort(), [...taken].sort());
  };
  const agrees = (rules, seats, seed, picks) => {
    const last = playAtRandom(rules, seats, seed, picks.slice(0, 25), (before, move, after) => {
      checkActions(before);
      const rolled = after.events.find((event) => event.type === 'roll');
      const count = move.takeOver ? before.offer.diceLeft : diceToRoll(before, move.keep);
      if (rolled) assert.equal(count, rolled.dice.length);
    });
    checkActions(last);
  };
  fc.assert(fc.property(...anyPlay, agrees), { seed: 8, numRuns: runs(4, 15) });
  const over = afterTurns([10000, 0]);
  assert.deepEqual([legalActions(over), diceToRoll(over)], [[], 0]);
});

test('after any adjustments, advice rates just the legal moves, and is certain only of the truth', async () => {
  const small = { preset: 'greed', target: 500, threeOnes: 300, opening: 0 };
  const penalty = { farklePenalty: 200, penaltyAfter: 2 };
  const endings = [
    {},
    { lastTurn: false },
    { exactTarget: true },
    { equalTurns: true },
    { rounds: 2 },
  ];
  const brief = ({ action, keep }) => `${action} ${keep}`;
  const penalties = [{}, penalty, { ...penalty, floorAtZero: true }];
  const all = endings.flatMap((ending) =>
    penalties.map((more) => ({ ...small, ...ending, ...more })),
  );
  for (const rules of oneIn(4, all)) {
    const strategy = await loadStrategy({ rules });
    const checkAdvice = (game) => {
      if (!game.roll) return;
      const moves = strategy.rankMoves(positionOf(game));
      assert.deepEqual(moves.map(brief).sort(), legalActions(game).map(brief).sort());
      if (game.scores.length === 1) return;
      for (const { action, keep, winChance } of moves) {
        assert.ok(winChance >= 0 && winChance <= 1);
        if (action !== 'bank') continue;
        let after = act(game, { action, keep });
        assert.equal(winChance === 1, after.winner === game.turn);
        if (winChance > 0) assert.ok([null, game.turn].includes(after.winner));
        else {
          // Nothing is better for the mover than that everyone else farkles.
          after = { ...after, setup: { ...after.setup, seed: null } };
          while (after.winner === null) after = act(after, { action: 'enter', points: 0 });
          assert.notEqual(after.winner, game.turn);
        }
      }
    };
    const isSound = (...play) => void playAtRandom(rules, ...play, checkAdvice);
    const [, , seed, picks] = anyPlay;
    const seats = fc.integer({ min: 1, max: 3 });
    fc.assert(fc.property(seats, seed, picks, isSound), { seed: 19, numRuns: runs(2, 6) });
  }
});

test('under every preset, games between levels end', async () => {
  const level = fc.constantFrom('beginner', 'easy', 'medium', 'hard', 'expert', 'steady');
  for (const rules of PRESET_NAMES) {
    const ends = async (levels, seed) => {
      const { scores, winner, setup } = await playGame(levels, { rules, seed });
      assert.ok(setup.rules.rounds || scores[winner] >= setup.rules.target);
    };
    const levels = fc.array(level, { minLength: 1, maxLength: 4 });
    await fc.assert(fc.asyncProperty(levels, fc.string(), ends), { seed: 4, numRuns: runs(1, 8) });
  }
});

test('under random rules, games between the levels that need no table end', async () => {
  const level = fc.constantFrom('beginner', 'easy', 'medium', 'hard', 'steady');
  const ends = async (rules, levels, seed) =>
    assert.notEqual((await playGame(levels, { rules, seed })).winner, null);
  const levels = fc.array(level, { minLength: 1, maxLength: 4 });
  await fc.assert(fc.asyncProperty(anyRules, levels, fc.string(), ends), {
    seed: 5,
    numRuns: runs(8, 40),
  });
});
