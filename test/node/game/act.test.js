import assert from 'node:assert/strict';
import { test } from 'node:test';
import { act, createGame, positionOf, rollDice } from '../../../src/engine.ts';
import { afterTurns, coded, refused } from '../../support/engine.js';

const faces = (text) => [...text].map(Number);
const roll = (game, dice, keep = '') =>
  act(game, { action: 'roll', keep: faces(keep), dice: faces(dice) });
const bank = (game, keep) => act(game, { action: 'bank', keep: faces(keep) });
const types = (game) => game.events.map((event) => event.type);

test('a turn gathers keeps, and a bank passes the dice', () => {
  const rolled = roll(roll(afterTurns([]), '122346'), '55236', '1');
  assert.deepEqual(positionOf(rolled), {
    scores: [0, 0],
    turnPoints: 100,
    dice: [5, 5, 2, 3, 6],
    rules: rolled.setup.rules,
    farkles: [0, 0],
    opened: [false, false],
  });
  const banked = bank(rolled, '55');
  assert.deepEqual(
    [banked.scores, banked.turn, types(banked), positionOf(banked)],
    [[200, 0], 1, ['keep', 'bank'], null],
  );
  assert.deepEqual(positionOf(roll(banked, '122346')).scores, [0, 200]);
});

test('roll k of a seed is the same whoever throws it', () => {
  const first = act(createGame({ seed: 'a', first: 1 }), { action: 'roll' });
  assert.deepEqual(first.roll, rollDice('a', 0, 6));
  assert.deepEqual(act(first, { action: 'roll', keep: [1] }).events[1].dice, rollDice('a', 1, 5));
});

test('a farkle on hot dice loses the whole turn, and tells what was lost', () => {
  const game = roll(roll(afterTurns([]), '123456'), '223346', '123456');
  assert.deepEqual(types(game), ['keep', 'roll', 'farkle']);
  assert.deepEqual(
    [game.events[0].hotDice, game.events[2].points, game.scores, game.turn],
    [true, 2500, [0, 0], 1],
  );
});

test('dice from different rolls never combine', () => {
  const game = roll(roll(afterTurns([]), '222346'), '214', '222');
  assert.throws(() => bank(game, '2'), coded('illegal-keep', /all score/));
  assert.throws(() => bank(game, '12'), coded('illegal-keep'));
  assert.equal(bank(game, '1').scores[0], 300);
});

test('opening binds the first bank, and minBank every bank', () => {
  assert.throws(
    () => bank(roll(afterTurns([], { rules: 'boxed' }), '122346'), '1'),
    coded('illegal-bank', /500/),
  );
  assert.equal(bank(roll(afterTurns([500, 0], { rules: 'boxed' }), '122346'), '1').scores[0], 600);
  assert.throws(() => afterTurns([500, 0, 250], { rules: 'zilch' }), coded('illegal-bank', /300/));
});

test('forced hot dice cannot be banked, but a smaller keep can', () => {
  const game = roll(afterTurns([], { rules: { forcedHotDice: true } }), '123456');
  assert.throws(() => bank(game, '123456'), coded('illegal-bank', /hot dice/));
  assert.equal(bank(game, '15').scores[0], 150);
});

test('the third farkle in a row costs the penalty and restarts the count; a bank restarts it too', () => {
  const alone = { rules: 'zilch', seats: [{}] };
  assert.deepEqual(
    [2, 3, 5, 6].map((count) => afterTurns(Array(count).fill(0), alone).scores[0]),
    [0, -500, -500, -1000],
  );
  assert.equal(afterTurns([0, 0, 300, 0, 0], alone).scores[0], 300);
});

test('reaching the target gives everyone else one turn, and a tie goes to the first there', () => {
  const table = { seats: [{}, {}, {}, {}], first: 2 };
  const reached = afterTurns([100, 10000], table);
  assert.deepEqual(
    [types(reached), reached.leader, reached.winner],
    [['bank', 'lastTurn'], 3, null],
  );
  assert.equal(afterTurns([100, 10000, 10000, 0], table).winner, null);
  assert.equal(afterTurns([100, 10000, 10000, 0, 9900], table).winner, 3);
  assert.equal(afterTurns([100, 10000, 10050, 10050, 9950], table).winner, 0);
  assert.equal(afterTurns([100, 10000, 10050, 10050, 10000], table).winner, 2);
});

test('without a last turn, or alone, reaching the target wins on the spot', () => {
  assert.equal(afterTurns([0, 4000], { rules: 'tavern' }).winner, 1);
  assert.equal(afterTurns([10000], { seats: [{}] }).winner, 0);
});

test('an illegal action is a coded error', () => {
  const seeded = createGame({ seed: 'a' });
  const rolled = roll(afterTurns([]), '122346');
  const cases = [
    [seeded, { action: 'bank', keep: [1] }, 'illegal-action'],
    [seeded, { action: 'roll', keep: [1] }, 'illegal-action'],
    [seeded, { action: 'roll', dice: faces('111111') }, 'illegal-action'],
    [seeded, { action: 'enter', points: 500 }, 'illegal-action'],
    [seeded, { action: 'pass' }, 'illegal-action'],
    [seeded, null, 'illegal-action'],
    [afterTurns([]), { action: 'roll' }, 'invalid-dice'],
    [afterTurns([]), { action: 'enter', points: 120 }, 'illegal-action'],
    [afterTurns([50, 0]), { action: 'enter', points: 1_000_000 }, 'illegal-action'],
    [rolled, { action: 'roll', dice: faces('111111') }, 'illegal-keep'],
    [rolled, { action: 'roll', keep: [1], dice: faces('1111') }, 'invalid-dice'],
    [rolled, { action: 'bank', keep: [5] }, 'illegal-keep'],
    [rolled, { action: 'enter', points: 100 }, 'illegal-action'],
    [afterTurns([10000, 0]), { action: 'enter', points: 100 }, 'game-over'],
    [{}, { action: 'roll' }, 'invalid-argument'],
  ];
  for (const [game, action, code] of cases) assert.throws(() => act(game, action), coded(code));
});

test('a refused move carries its reason and values', () => {
  const rolled = (rules, turns = []) => roll(afterTurns(turns, { rules }), '122346');
  const straight = roll(afterTurns([], { rules: { forcedHotDice: true } }), '123456');
  const small = (least, points, opening) =>
    refused('illegal-bank', 'bank-too-small', { least, points, opening });
  const both = { opening: 500, minBank: 300 };
  assert.throws(() => bank(rolled(both), '1'), small(500, 100, true));
  assert.throws(() => bank(rolled(both, [500, 0]), '1'), small(300, 100, false));
  assert.throws(() => afterTurns([450], { rules: both }), small(500, 450, true));
  assert.throws(() => bank(straight, '123456'), refused('illegal-bank', 'must-roll'));
  const keeps = [
    ['4221', 'dice-do-not-score', { dice: [2, 2, 4] }],
    ['115', 'not-in-roll', { dice: [1, 5] }],
    ['', 'nothing-kept', {}],
  ];
  for (const [keep, reason, values] of keeps) {
    assert.throws(() => bank(rolled(), keep), refused('illegal-keep', reason, values));
  }
});

test('a farkle entered within a turn loses its points, and counts towards the penalty', () => {
  const rolled = roll(
    roll(afterTurns([0, 0, 0, 0], { rules: 'additive' }), '111236'),
    '523',
    '111',
  );
  const game = act(rolled, { action: 'enter', points: 0, keep: [5] });
  const kept = [
    { dice: [1, 1, 1], points: 1000, hotDice: false },
    { dice: [5], points: 50, hotDice: false },
  ];
  assert.deepEqual(game.events, [
    { type: 'keep', seat: 0, ...kept[1] },
    { type: 'farkle', seat: 0, points: 1050, penalty: 500, roll: [], kept },
  ]);
  assert.deepEqual([game.scores, game.turn, game.roll, game.turnPoints], [[-500, 0], 1, null, 0]);
});

test('a farkle is entered only after a legal keep, with real dice that can farkle', () => {
  const enter = (game, keep) => () => act(game, { action: 'enter', points: 0, keep: faces(keep) });
  const rolled = roll(afterTurns([], { rules: 'zilch' }), '123456');
  assert.throws(enter(rolled, '2'), coded('illegal-keep'));
  assert.throws(enter(rolled, ''), coded('illegal-action', /after a keep/));
  assert.throws(enter(rolled, '123456'), refused('illegal-action', 'cannot-farkle'));
  assert.throws(enter(afterTurns([]), '1'), coded('illegal-action', /starts with a roll/));
  const seeded = act(createGame({ seed: 'a' }), { action: 'roll' });
  assert.throws(enter(seeded, '1'), coded('illegal-action', /without a seed/));
});

test('a game is frozen throughout, and shares nothing with its arguments', () => {
  const dice = faces('122346');
  const game = act(afterTurns([]), { action: 'roll', dice });
  dice[0] = 6;
  assert.equal(game.roll[0], 1);
  for (const part of [
    game,
    game.roll,
    game.scores,
    game.actions,
    game.actions[0].dice,
    game.setup.seats[0],
  ]) {
    assert.ok(Object.isFrozen(part));
  }
});

test('a game that has been through JSON or to a worker plays on', () => {
  const game = act(createGame({ seed: 'a' }), { action: 'roll' });
  const move = { action: 'roll', keep: [1] };
  assert.deepEqual(act(JSON.parse(JSON.stringify(game)), move), act(game, move));
});

test('an id follows the rules, levels, first seat and seed, and not the names', () => {
  const setup = { seed: 'a', seats: [{}, { level: 'hard' }] };
  const idWith = (changes) => createGame({ ...setup, ...changes }).id;
  assert.equal(idWith({ seats: [{ name: 'Ann' }, { level: 4 }] }), idWith({}));
  const others = [
    {},
    { seed: 'b' },
    { first: 1 },
    { rules: 'boxed' },
    { seats: [{}, { level: 'easy' }] },
  ];
  assert.equal(new Set(others.map(idWith)).size, others.length);
});

test('an unusable set-up is refused by name', () => {
  const cases = [
    [{ seats: [] }, /seats.*1 to 8/],
    [{ seats: Array(9).fill({}) }, /seats/],
    [{ seats: [{ level: 'god' }] }, /seats\[0\].level.*beginner/],
    [{ seats: [{ name: 7 }] }, /name/],
    [{ first: 2 }, /first.*0 to 1/],
    [{ seed: 5 }, /seed/],
    [{ players: 2 }, /no option "players"/],
  ];
  for (const [setup, message] of cases)
    assert.throws(() => createGame(setup), coded('invalid-setup', message));
});

test('an action is refused for a field that would silently do nothing', () => {
  const rolled = roll(afterTurns([]), '122346');
  const cases = [
    [rolled, { action: 'bank', keep: [1], seat: 1 }, /^seat .*0, whose turn/],
    [rolled, { action: 'bank', keep: [1], score: 50 }, /bank takes no score/],
    [rolled, { action: 'join', level: 'hard' }, /join takes no level/],
    [rolled, { action: 'join', seat: 0 }, /join takes no seat/],
    [rolled, { action: 'leave', seat: 1, points: 50 }, /leave takes no points/],
    [afterTurns([]), { action: 'enter', points: 500, seat: 1 }, /^seat /],
    [afterTurns([]), { action: 'enter', points: 500, lost: 300 }, /^points /],
    [afterTurns([]), { action: 'roll', dice: faces('122346'), takeover: true }, /no takeover/],
  ];
  for (const [game, action, message] of cases) {
    assert.throws(() => act(game, action), coded('illegal-action', message));
  }
});

test('a move may name its own seat, and may be rated', () => {
  const rolled = roll(afterTurns([]), '122346');
  const move = { action: 'bank', keep: [1], seat: 0, points: 100, winChance: 0.5, exact: true };
  assert.deepEqual(act(rolled, move), bank(rolled, '1'));
});
