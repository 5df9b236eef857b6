import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseMove, legalKeeps, resolveRules, rollDice, simulate } from '../../../src/engine.ts';
import { followHabit, HABITS } from '../../../src/players/habits.ts';
import { FULL_ONLY } from '../../support/depth.js';
import { allRolls, coded } from '../../support/engine.js';

const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'expert', 'steady'];
const ROLLS = [1, 2, 3, 4, 5, 6].map(allRolls);
const brief = ({ action, keep }) => `${action} ${keep.join('')}`;

/** A level's points a turn and share of farkles, over every roll. Turns past 9,000 are too rare to count. */
function turnOf(level) {
  const start = { rules: resolveRules(), scores: [0, 0], farkles: [0, 0], opened: [false, false] };
  const known = new Map();
  const roll = (turnPoints, count) => {
    const key = turnPoints * 8 + count;
    if (turnPoints > 9000) return { points: turnPoints, farkles: 0 };
    if (known.has(key)) return known.get(key);
    const mean = { points: 0, farkles: 0 };
    for (const { dice, chance } of ROLLS[count - 1]) {
      const move = followHabit(HABITS[level], { ...start, turnPoints, dice });
      const total = turnPoints + move?.points;
      const stop = move ? { points: total, farkles: 0 } : { points: 0, farkles: 1 };
      const outcome = move?.action === 'roll' ? roll(total, count - move.keep.length || 6) : stop;
      mean.points += chance * outcome.points;
      mean.farkles += chance * outcome.farkles;
    }
    return known.set(key, mean).get(key);
  };
  const { points, farkles } = roll(0, 6);
  return [points.toFixed(1), (100 * farkles).toFixed(1)];
}

test('the levels have their known points a turn and share of farkles', () => {
  assert.deepEqual(LEVELS.slice(0, 4).map(turnOf), [
    ['403.3', '69.7'],
    ['494.9', '19.6'],
    ['523.1', '20.6'],
    ['572.9', '9.1'],
  ]);
});

for (const level of LEVELS) {
  test(`${level} rolls until it leads in a last turn, takes a win, and obeys the rules`, async () => {
    const choose = async (position) => brief(await chooseMove(level, position));
    assert.equal(await choose({ scores: [5000, 10000], turnPoints: 4900, dice: [1, 2] }), 'roll 1');
    assert.equal(await choose({ scores: [9950, 10000], dice: [1, 2, 2, 3, 4, 6] }), 'bank 1');
    assert.equal(
      await choose({ rules: 'tavern', scores: [3900, 0], dice: [1, 2, 2, 3, 4, 6] }),
      'bank 1',
    );
    assert.equal(
      await choose({ rules: 'boxed', scores: [0, 0], turnPoints: 350, dice: [1, 2] }),
      'roll 1',
    );
    const forced = { preset: 'greed', forcedHotDice: true };
    assert.equal(
      await choose({ rules: forced, scores: [0, 0], turnPoints: 2000, dice: [1] }),
      'roll 1',
    );
    assert.equal(await chooseMove(level, { scores: [0, 0], dice: [2] }), null);
  });
}

test('a level that leads in a last round follows its usual rule while others are to play', async () => {
  const dice = [1, 2, 2, 3, 4, 6];
  assert.equal(brief(await chooseMove('easy', { scores: [9950, 9000, 10000], dice })), 'roll 1');
  assert.equal(brief(await chooseMove('easy', { scores: [9950, 10000, 9000], dice })), 'bank 1');
});

test('levels go by number or by name in any case, and only Expert needs the table', async () => {
  const position = { scores: [0, 0], turnPoints: 300, dice: [1, 2] };
  const noTable = { tableUrl: 'missing.bin' };
  assert.deepEqual(await chooseMove(1, position, noTable), {
    keep: [1],
    points: 100,
    action: 'roll',
  });
  assert.equal((await chooseMove(' Steady', position, noTable)).action, 'bank');
  await assert.rejects(chooseMove(5, position, noTable), coded('load-failed', /missing.bin/));
  await assert.rejects(chooseMove(6, position), coded('invalid-argument', /level.*1 to 5/));
});

test('a match between equals is even, since every seed is played from both seats', async () => {
  const { games, results } = await simulate(['easy', 'easy'], { seeds: 20 });
  assert.deepEqual([games, results], [40, Array(2).fill({ wins: 20, share: 0.5, margin: 0 })]);
});

test('a strategy function plays like the level that it copies, and sees only a position', async () => {
  const seen = new Set();
  const copy = (position) => {
    Object.keys(position).forEach((field) => seen.add(field));
    return chooseMove('medium', position);
  };
  const options = { seeds: 150, seed: 'copy', rules: 'greed' };
  const match = await simulate([copy, 'beginner'], options);
  assert.deepEqual(match, await simulate(['medium', 'beginner'], options));
  assert.ok(match.results[0].share - match.results[0].margin > 0.5);
  assert.deepEqual([...seen].sort(), [
    'dice',
    'farkles',
    'opened',
    'rules',
    'scores',
    'turnPoints',
  ]);
});

test('a match refuses endless games', FULL_ONLY, async () => {
  const neverBanks = ({ dice }) => ({ keep: legalKeeps(dice)[0].dice, action: 'roll' });
  await assert.rejects(simulate([neverBanks, neverBanks]), coded('invalid-argument', /must bank/));
});

test('a match refuses illegal moves, and can be aborted', async () => {
  await assert.rejects(
    simulate([() => ({ keep: [], action: 'bank' }), 'easy']),
    coded('illegal-keep'),
  );
  await assert.rejects(simulate([]), coded('invalid-argument', /contestants/));
  const stop = new AbortController();
  const options = { seeds: 1e6, signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(simulate(['easy', 'easy'], options), { name: 'AbortError' });
});

test('a match takes the longest seed that a game does, and all of it counts', async () => {
  const rollsOf = async (seed) => {
    const rolls = [];
    const noting = (position) => {
      rolls.push(position.dice);
      return chooseMove('easy', position);
    };
    await simulate([noting, 'easy'], { seeds: 1, seed, rules: 'greed' });
    return rolls;
  };
  const seed = 'x'.repeat(10_000);
  assert.deepEqual(await rollsOf(seed), await rollsOf(seed));
  assert.notDeepEqual(await rollsOf(seed), await rollsOf(`${seed.slice(1)}y`));
  assert.deepEqual((await rollsOf('a'))[0], rollDice('a#0', 0, 5));
  await assert.rejects(rollsOf(`${seed}x`), coded('invalid-argument', /10000/));
});
