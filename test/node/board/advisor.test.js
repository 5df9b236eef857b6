/** The advisor without its element: following a game press by press, and what it stores. */

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { afterStep, following, isUnderWay } from '../../../src/board/advisor/following.ts';
import { gameOf, ownedDice } from '../../../src/board/advisor/preparing.ts';
import {
  ADVISOR_GAME,
  readGame,
  UNPREPARED,
  writeGame,
} from '../../../src/board/advisor/saved-advisor.ts';
import { parseDice } from '../../../src/dice.ts';
import { WILD } from '../../../src/engine.ts';
import { fixture } from '../../support/fixture.js';

const start = () => following(gameOf(UNPREPARED, parseDice("Devil's head, Odd x2")));
const tapping = (followed, faces) =>
  Object.entries(faces).reduce(
    (at, [index, face]) => afterStep(at, { die: [+index, face] }),
    followed,
  );

it('takes dice in any order, and rolls those that a move leaves', () => {
  const almost = tapping(start(), { 5: 6, 1: 3, 0: WILD, 3: 2, 4: 4 });
  assert.equal(almost.game.roll, null);
  const rolled = tapping(almost, { 2: 3 });
  assert.deepEqual(rolled.game.roll, [WILD, 3, 3, 2, 4, 6]);
  const moved = afterStep(rolled, { move: { action: 'roll', places: [0, 1, 2] } });
  assert.throws(() => tapping(moved, { 0: 1 }), /not being rolled/);
  const { game } = tapping(moved, { 3: 1, 4: 2, 5: 2 });
  assert.deepEqual([game.turnPoints, game.thrown], [300, [3, 4, 5]]);
});

it('takes back one die of a roll, also of a farkle, and leaves the others', () => {
  const farkled = tapping(start(), [2, 2, 3, 3, 4, 6]);
  assert.equal(farkled.game.turn, 1);
  const { game } = tapping(afterStep(farkled, { correct: 1 }), { 1: 5 });
  assert.deepEqual([game.turn, game.roll, game.actions.length], [0, [2, 5, 3, 3, 4, 6], 1]);
});

it('takes a game for finished once a bank wins it, unless the player rolls on', () => {
  const rolled = tapping(start(), [WILD, 1, 1, 1, 2, 3]);
  const bold = afterStep(rolled, { move: { action: 'roll', places: [1] } });
  assert.deepEqual([rolled.before, rolled, bold].map(isUnderWay), [true, false, true]);
});

it('opens what version 1 stored, with every press still there to undo', () => {
  const saved = ADVISOR_GAME.check(JSON.parse(fixture('advisor-v1.json')).data, 1);
  assert.deepEqual(
    ownedDice(saved).map(({ name }) => name),
    ["Devil's head die", 'Odd die', 'Odd die'],
  );
  const followed = readGame(saved.game);
  assert.deepEqual([followed.game.scores, followed.tapped], [[300, 450], { 1: 5 }]);
  assert.deepEqual(
    [followed.before.before.typed, followed.before.before.game.scores],
    [450, [0, 0]],
  );
  assert.deepEqual(writeGame(followed), saved.game);
});

it('refuses steps that are not of its game, and merges an import without losing a die or a game', () => {
  const { data } = JSON.parse(fixture('advisor-v1.json'));
  for (const step of [
    { die: [1, WILD], move: { action: 'bank', places: [0] } },
    { die: [1, WILD] },
    { digits: 'x' },
    { move: { action: 'roll', places: [7] } },
    5,
  ]) {
    const game = { ...data.game, steps: [...data.game.steps, step] };
    assert.throws(() => ADVISOR_GAME.check({ ...data, game }, 1), JSON.stringify(step));
  }
  const here = { ...UNPREPARED, owned: { KCD1: {}, KCD2: { 'Odd die': 1, 'Pie die': 3 } } };
  const merged = ADVISOR_GAME.merge(here, data);
  assert.deepEqual(merged.owned.KCD2, { 'Odd die': 2, 'Pie die': 3, "Devil's head die": 1 });
  assert.deepEqual([merged.game, ADVISOR_GAME.merge(merged, data)], [data.game, merged]);
  const busy = { ...here, game: writeGame(tapping(start(), [2])) };
  assert.ok(ADVISOR_GAME.leavesOut(ADVISOR_GAME.merge(busy, data), data));
});
