import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bestMove, legalKeeps, loadStrategy, rankMoves, winChance } from '../../../src/engine.ts';
import { runs } from '../../support/depth.js';
import { allRolls, coded } from '../../support/engine.js';

const brief = ({ action, keep }) => `${action} ${keep.join('')}`;

test('a farkle has no move', async () => {
  const position = { scores: [0, 0], dice: [2, 3] };
  assert.deepEqual([await bestMove(position), await rankMoves(position)], [null, []]);
  assert.ok(Math.abs((await winChance(position)) - (1 - 0.5317348)) < 1e-6);
});

test('every legal move is ranked, best first', async () => {
  const moves = await rankMoves({ scores: [1000, 2000], turnPoints: 200, dice: [5, 1, 2, 3] });
  assert.deepEqual(moves.map(brief).sort(), [
    'bank 1',
    'bank 15',
    'bank 5',
    'roll 1',
    'roll 15',
    'roll 5',
  ]);
  assert.deepEqual(
    moves,
    moves.toSorted((a, b) => b.winChance - a.winChance),
  );
});

test('a certain win ranks first, and a certain loss last', async () => {
  const moves = await rankMoves({ scores: [9900, 10000], dice: [1, 5, 2, 3] });
  assert.deepEqual([brief(moves[0]), moves[0].winChance], ['bank 15', 1]);
  assert.deepEqual(
    moves.slice(-2).map((move) => [brief(move), move.winChance]),
    [
      ['bank 1', 0],
      ['bank 5', 0],
    ],
  );
});

test('in a hopeless chase Expert still rolls, and for the most points', async () => {
  const moves = await rankMoves({ scores: [0, 1_000_000], dice: [1, 5, 2, 3, 3, 4] });
  assert.deepEqual([brief(moves[0]), moves.at(-1).action], ['roll 1', 'bank']);
});

test('a player alone rolls on early in a turn, and banks as soon as that reaches the target', async () => {
  const dice = [1, 5, 2, 3, 3, 4];
  assert.equal(brief(await bestMove({ scores: [0], dice })), 'roll 1');
  assert.equal(brief(await bestMove({ scores: [9850], dice })), 'bank 15');
  assert.equal(brief(await bestMove({ scores: [0], turnPoints: 1000, dice: [1, 2, 3] })), 'bank 1');
});

test('only one player, and two with scores from −1,500 up, are exact', async () => {
  const exactness = async (position) => (await bestMove({ dice: [1, 2], ...position })).exact;
  assert.equal(await exactness({ scores: [0, 0], rules: 'boxed' }), true);
  assert.equal(await exactness({ scores: [0, 0], rules: 'boxed', opened: [true, true] }), false);
  assert.equal(await exactness({ scores: [-1500, -1500], rules: 'zilch' }), true);
  assert.equal(await exactness({ scores: [-1550, 0], rules: 'zilch' }), false);
  assert.equal(await exactness({ scores: [0, -1550], rules: 'zilch' }), false);
  assert.equal(await exactness({ scores: [0, 0, 0] }), false);
  assert.equal(await exactness({ scores: [0] }), true);
});

test('two farkles in a row make Expert bank sooner under a penalty', async () => {
  const position = { rules: 'zilch', scores: [3000, 3000], turnPoints: 500, dice: [1, 2, 3, 4, 4] };
  assert.equal((await bestMove({ ...position, farkles: [1, 0] })).action, 'roll');
  assert.equal((await bestMove({ ...position, farkles: [2, 0] })).action, 'bank');
});

test('a score below 0 is worse than 0', async () => {
  const chances = await Promise.all(
    [-6000, -2050, -2000, -1000, -500, 0].map((score) => winChance([score, 0], { rules: 'zilch' })),
  );
  assert.ok(
    chances.every((chance, index) => chance > (chances[index - 1] ?? 0)),
    `${chances}`,
  );
});

test('the last round of three players is that of a search over every roll', async () => {
  const rules = 'greed';
  const rolls = [1, 2, 3, 4, 5].map((count) =>
    allRolls(count).map(({ dice, chance }) => ({ chance, keeps: legalKeeps(dice, rules) })),
  );
  /** A chaser's chance of winning and of farkling, when a bank of `total` is worth `worth(total)`. */
  const chase = (score, lead, worth) => {
    const known = [];
    const roll = (total, count) => {
      const key = (total / 50) * 8 + count;
      if (known[key]) return known[key];
      const outcome = { wins: 0, farkles: 0 };
      for (const { chance, keeps } of rolls[count - 1]) {
        let best = { wins: -1, farkles: 1 };
        for (const { dice, points } of keeps) {
          const after = total + points;
          if (after > lead && worth(after) > best.wins) best = { wins: worth(after), farkles: 0 };
          const rolled = after < 9000 && roll(after, count - dice.length || 5);
          if (rolled && rolled.wins > best.wins) best = rolled;
        }
        outcome.wins += chance * Math.max(best.wins, 0);
        outcome.farkles += chance * best.farkles;
      }
      return (known[key] = outcome);
    };
    return roll(score, 5);
  };
  const lastFails = new Map();
  const survivesLast = (lead) => {
    if (!lastFails.has(lead))
      lastFails.set(lead, lead > 8000 ? 1 : 1 - chase(2950, lead, () => 1).wins);
    return lastFails.get(lead);
  };
  const expected = chase(2900, 3000, survivesLast).farkles * survivesLast(3000);

  const moves = await rankMoves({ rules, scores: [2900, 2900, 2950], dice: [1, 2] });
  const { winChance: actual } = moves.find((move) => move.action === 'bank');
  assert.ok(Math.abs(actual - expected) < 1e-5, `${actual} is not ${expected}`);
  const ifChasersOnlyPass = (1 - chase(2900, 3000, () => 1).wins) * survivesLast(3000);
  assert.ok(expected - ifChasersOnlyPass > 1e-3);
});

test('any position gets chances from 0 to 1, whatever was asked before', async () => {
  const strategy = await loadStrategy({ rules: 'zilch' });
  const units = (least, most) => fc.integer({ min: least, max: most }).map((count) => count * 50);
  const anyPosition = fc.record({
    scores: fc
      .tuple(units(-40, 199), fc.array(units(-40, 230), { maxLength: 2 }))
      .map((scores) => scores.flat()),
    turnPoints: fc.oneof(units(0, 30), fc.constant(1_000_000)),
    dice: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 6 }),
  });
  const isSound = (position) => {
    strategy.winChance([0, 0]);
    const moves = strategy.rankMoves(position);
    strategy.winChance(position.scores);
    assert.deepEqual(strategy.rankMoves(position), moves);
    return moves.every((move) => move.winChance >= 0 && move.winChance <= 1);
  };
  fc.assert(fc.property(anyPosition, isSound), { seed: 6, numRuns: runs(12, 80) });
});

test('unusable positions and options are refused by name', async () => {
  const position = { scores: [0, 0], dice: [1] };
  const cases = [
    [{ scores: [10000, 0] }, {}, 'invalid-position', /finished game/],
    [{ scores: [0, 4000], rules: 'tavern' }, {}, 'invalid-position', /finished game/],
    [{ scores: [25.5, 0] }, {}, 'invalid-position', /scores\[0\].*whole number/],
    [{ scores: [25, 0], rules: { exactTarget: true } }, {}, 'invalid-position', /multiple of 50/],
    [{ turnPoints: 25 }, {}, 'invalid-position', /turnPoints.*multiple of 50/],
    [{ scores: [-1_000_050, 0] }, {}, 'invalid-position', /scores\[0\]/],
    [{ scores: [0, 1_000_050] }, {}, 'invalid-position', /1000000/],
    [{ turnPoints: 1_000_050 }, {}, 'invalid-position', /turnPoints/],
    [{ farkles: [0] }, {}, 'invalid-position', /farkles/],
    [{ turnpoints: 50 }, {}, 'invalid-position', /turnpoints/],
    [{ dice: [] }, {}, 'invalid-dice', /1 to 6/],
    [{ rules: 'boxed' }, { rules: 'greed' }, 'invalid-rules', /same/],
    [{}, { rule: 'boxed' }, 'invalid-argument', /"rule"/],
    [{}, { signal: true }, 'invalid-argument', /signal/],
  ];
  for (const [changes, options, code, message] of cases) {
    await assert.rejects(bestMove({ ...position, ...changes }, options), coded(code, message));
  }
  const strategy = await loadStrategy();
  assert.throws(() => strategy.bestMove({ ...position, rules: 'boxed' }), coded('invalid-rules'));
});
