import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  act,
  checkPlayable,
  chooseMove,
  explainKeep,
  explainMove,
  farkleOdds,
  legalActions,
  legalKeeps,
  parseGame,
  parseRules,
  positionOf,
  resolveRules,
  score,
  serializeGame,
} from '../../../src/engine.ts';
import { afterTurns, coded, fixture, refused } from '../../support/engine.js';

const faces = (text = '') => [...text].map(Number);
const roll = (keep, dice) => ({ action: 'roll', keep: faces(keep), dice: faces(dice) });
const bank = (keep) => ({ action: 'bank', keep: faces(keep) });
const take = (dice) => ({ action: 'roll', takeOver: true, dice: faces(dice) });
const play = (game, ...actions) => actions.reduce(act, game);
const start = (rules, turns = [], setup = {}) => afterTurns(turns, { rules, ...setup });
const types = (game) => game.events.map((event) => event.type);
const THREE = { seats: [{}, {}, {}] };

describe('faces', () => {
  const rules = { faces: { 1: [0, 250, 0, 0, 0, 0], 6: [0, 0, 600, 1200, 6000, 10000] } };

  it('replace all that a face is worth, and a keep still takes its best split', () => {
    const rolls = ['66666', '1', '111', '1111', '5555'];
    assert.deepEqual(
      rolls.map((dice) => score(faces(dice), rules)),
      [6000, 0, 250, 500, 1000],
    );
  });

  it('are read from text as people write it', () => {
    const text = 'faces = { “6”: [0 0 600 1,200 6.000 "10,000"]; 1 = [0,250,0,0,0,0,], }';
    assert.equal(parseRules(text), resolveRules(rules));
    assert.throws(
      () => parseRules('faces: {2: [0], 2: [0]}'),
      refused('invalid-rules', 'given-twice', { name: 'faces[2]' }),
    );
    assert.throws(() => parseRules('faces: {2: 50}'), coded('invalid-rules', /a list/));
  });

  it('are refused by name where they are malformed', () => {
    const list = { name: 'faces[2]', least: 6, most: 6 };
    assert.throws(
      () => resolveRules({ faces: { 2: [0, 0, 200] } }),
      refused('invalid-rules', 'not-a-list', list),
    );
    assert.throws(() => resolveRules({ faces: { 7: [] } }), coded('invalid-rules', /faces.*"7"/));
    assert.throws(() => resolveRules({ faces: [] }), coded('invalid-rules', /an object/));
  });
});

describe('extendSets', () => {
  const doubling = { extendSets: true, ofAKind: 'double' };

  it('scores later dice by what they add to the set', () => {
    const game = play(start(doubling), roll('', '444236'), roll('444', '426'));
    assert.deepEqual(game.openSet, [4, 4, 4]);
    assert.equal(play(game, roll('4', '44')).turnPoints, 800);
    assert.equal(play(game, roll('4', '44'), bank('44')).scores[0], 800 + 2400);
    assert.equal(score([2, 3, 6], { extendSets: true }, [2, 2, 2]), 800);
  });

  it('opens no set with dice from different rolls, and closes it on hot dice', () => {
    const game = play(start(doubling), roll('', '523466'), roll('5', '55346'), roll('55', '523'));
    assert.deepEqual([game.turnPoints, game.openSet], [150, []]);
    const hot = play(start(doubling), roll('', '444155'), roll('444155', '423366'));
    assert.deepEqual(types(hot), ['keep', 'roll', 'farkle']);
  });

  it('keeps the set open past other dice', () => {
    const game = play(start(doubling), roll('', '333146'), roll('333', '146'), roll('1', '32'));
    assert.deepEqual(legalActions(game)[0], bank('3'));
  });

  it('allows no die that adds nothing', () => {
    assert.deepEqual(legalKeeps([4, 4, 2], { preset: 'simple', extendSets: true }, [4, 4, 4]), []);
  });

  it('shows in the odds and the explanations', () => {
    assert.equal(farkleOdds(1, doubling, [4, 4, 4]), 1 / 2);
    assert.deepEqual(explainKeep([1, 4], doubling, [4, 4, 4]), [
      { kind: 'extension', dice: [4], points: 400 },
      { kind: 'single', dice: [1], points: 100 },
    ]);
    const position = { scores: [0, 0], dice: [4, 2, 6], openSet: [4, 4, 4], rules: doubling };
    const { openSet, farkleOdds: odds } = explainMove(position, roll('4'));
    assert.deepEqual([openSet, odds], [[4, 4, 4, 4], 1 / 4]);
    assert.throws(() => score([4], 'standard', [4, 4, 4]), coded('invalid-dice', /extendSets/));
    assert.throws(() => score([4], doubling, [4, 4, 3]), coded('invalid-dice', /one face/));
  });
});

describe('instantWin and toxicTwos', () => {
  const outcome = (rules, dice) => types(play(start(rules), roll('', dice))).join();

  it('end a game or a turn on the right throws', () => {
    assert.equal(outcome({ instantWin: 'ones' }, '111111'), 'roll,instantWin,end');
    assert.equal(outcome({ instantWin: 'ones' }, '333333'), 'roll');
    assert.equal(outcome({ instantWin: 'any', dice: 5 }, '33333'), 'roll,instantWin,end');
    assert.equal(outcome({ toxicTwos: true }, '122225'), 'roll,farkle');
    assert.equal(outcome({ toxicTwos: true, noScore: 500 }, '222234'), 'roll,farkle');
    assert.equal(outcome({ toxicTwos: true, instantWin: 'any' }, '222222'), 'roll,instantWin,end');
  });

  it('needs all the dice, and wins a last turn too', () => {
    const chase = start({ instantWin: 'ones' }, [20000]);
    assert.equal(play(chase, roll('', '523346'), roll('5', '11111')).winner, null);
    const won = play(chase, roll('', '111111'));
    assert.deepEqual([won.winner, won.scores, legalActions(won)], [1, [20000, 0], []]);
  });
});

describe('exactTarget', () => {
  const rules = { exactTarget: true, minBank: 300, forcedHotDice: true };

  it('allows only keeps that fit, and the one on the target wins at once', () => {
    const game = play(start(rules, [9900, 0]), roll('', '113466'));
    const past = refused('illegal-keep', 'past-target', { points: 200, most: 100 });
    assert.throws(() => act(game, bank('11')), past);
    assert.equal(act(game, bank('1')).winner, 0);
    assert.equal(play(start(rules, [7500, 0]), roll('', '123456'), bank('123456')).winner, 0);
  });

  it('makes a farkle of a roll with no such keep', () => {
    assert.deepEqual(types(play(start(rules, [9950, 0]), roll('', '123346'))), ['roll', 'farkle']);
    const position = { scores: [9850, 0], dice: [1, 2, 3], rules };
    // Only a 5 fits after the 1.
    assert.ok(Math.abs(explainMove(position, roll('1')).farkleOdds - 25 / 36) < 1e-12);
  });

  it('holds for turns that are entered whole', () => {
    assert.throws(() => start(rules, [10050]), coded('illegal-bank', /at most 10000/));
    assert.equal(start(rules, [9950, 0, 50]).winner, 0);
  });
});

describe('piggyback', () => {
  const rules = { piggyback: true };
  const banked = (options, turns, setup) =>
    play(start(options, turns, setup), roll('', '111234'), bank('111'));

  it('starts the next turn from the bank, which its banker keeps', () => {
    const game = banked(rules);
    assert.deepEqual(game.offer, { points: 1000, diceLeft: 3 });
    const taken = play(game, take('523'));
    assert.deepEqual(types(taken), ['takeOver', 'roll']);
    assert.deepEqual(act(taken, bank('5')).scores, [1000, 1050]);
    assert.deepEqual(act(taken, bank('5')).offer, { points: 1050, diceLeft: 2 });
    assert.equal(act(game, roll('', '523346')).turnPoints, 0);
  });

  it('hands on an open set, and all the dice after hot dice', () => {
    const game = banked({ ...rules, extendSets: true, ofAKind: 'double' });
    assert.equal(play(game, take('123'), bank('1')).scores[1], 2000);
    assert.equal(play(start(rules), roll('', '123456'), bank('123456')).offer.diceLeft, 6);
  });

  it('offers nothing before an opening, onto an exact target, alone, or after a whole turn', () => {
    const games = [
      banked({ ...rules, opening: 500 }),
      banked({ ...rules, exactTarget: true }, [0, 9000]),
      banked(rules, [], { seats: [{}] }),
      start(rules, [1000]),
      play(banked(rules), take('234')),
    ];
    for (const game of games) {
      assert.deepEqual([game.offer, positionOf(game)], [null, null]);
      assert.throws(() => act(game, take('123')), refused('illegal-action', 'nothing-to-take'));
    }
    assert.ok(banked({ ...rules, opening: 500 }, [0, 500]).offer);
    assert.ok(banked(rules, [9500, 0]).offer);
  });

  it('is answered by each level in its own manner', async () => {
    const offers = [
      [100, 1],
      [100, 3],
      [900, 2],
      [3000, 1],
      [300, 6],
    ];
    const answers = async (level) => {
      const moves = offers.map(([points, diceLeft]) =>
        chooseMove(level, { scores: [0, points], dice: [], offer: { points, diceLeft }, rules }),
      );
      return (await Promise.all(moves)).map((move) => (move.takeOver ? 'y' : 'n')).join('');
    };
    assert.equal(await answers('beginner'), 'yyyyy');
    assert.equal(await answers('easy'), 'nynny');
    assert.equal(await answers('medium'), 'nnyyy');
    // Hard's fear of a farkle outweighs 900 points on two dice; Steady has none.
    assert.equal(await answers('hard'), 'nnnyy');
    assert.equal(await answers('steady'), 'nnyyy');
  });
});

describe('endings', () => {
  it('equalTurns gives a last turn only to those later in the round', () => {
    const rules = { equalTurns: true };
    assert.equal(start(rules, [0, 10000]).winner, 1);
    const game = start(rules, [0, 10000], { ...THREE, first: 1 });
    assert.deepEqual([game.winner, game.turn, types(game)], [null, 0, ['bank', 'lastTurn']]);
    assert.equal(act(game, { action: 'enter', points: 10000 }).winner, 2);
    assert.equal(act(game, { action: 'enter', points: 10050 }).winner, 0);
  });

  it('rounds ignores the target, and gives a tie to the earlier in the order of play', () => {
    const rules = { rounds: 2, target: 500 };
    assert.equal(start(rules, [900, 0, 0]).winner, null);
    assert.equal(start(rules, [900, 0, 0, 950]).winner, 1);
    assert.equal(start(rules, [0, 900, 900, 0]).winner, 0);
    assert.equal(start(rules, [0, 500, 500, 0, 0, 0], { ...THREE, first: 1 }).winner, 2);
    assert.equal(start(rules, [0, 0], { seats: [{}] }).winner, 0);
    const { place, turnsLeft } = positionOf(play(start(rules, [0, 0, 0]), roll('', '123346')));
    assert.deepEqual([place, turnsLeft], [1, 1]);
  });

  it('in the last round a level rolls until it leads', async () => {
    const position = { dice: [1, 2], turnPoints: 400, rules: { rounds: 3 }, turnsLeft: 1 };
    const action = async (scores, place) =>
      (await chooseMove('easy', { ...position, scores, place })).action;
    assert.deepEqual(
      [await action([0, 500], 1), await action([0, 500], 0), await action([0, 550], 0)],
      ['roll', 'bank', 'roll'],
    );
  });
});

it('a penalty comes at its farkle, and stops at a floor', () => {
  const alone = (rules, turns) => start({ farklePenalty: 500, ...rules }, turns, { seats: [{}] });
  assert.deepEqual(alone({ penaltyAfter: 2 }, [0, 0, 0, 0, 0]).scores, [-1000]);
  const floored = alone({ penaltyAfter: 2, floorAtZero: true, opening: 300 }, [300, 0, 0]);
  assert.deepEqual([floored.scores, floored.farkles, floored.events[0].penalty], [[0], [0], 300]);
  assert.deepEqual(act(floored, { action: 'enter', points: 50 }).scores, [50]);
});

it('mixtures that make no sense are refused with the reason', () => {
  const each = (points) => Object.fromEntries(faces('123456').map((face) => [face, points]));
  const cases = [
    [{ exactTarget: true, rounds: 5 }, 'options-clash', { name: 'exactTarget', other: 'rounds' }],
    [
      { exactTarget: true, equalTurns: true },
      'options-clash',
      { name: 'exactTarget', other: 'equalTurns' },
    ],
    [
      { equalTurns: true, lastTurn: false },
      'option-needs',
      { name: 'equalTurns', other: 'lastTurn' },
    ],
    [{ preset: 'simple', faces: each([0, 0, 0, 0, 0, 0]) }, 'nothing-scores'],
    [{ preset: 'greed', faces: each([50, 0, 0, 0, 0, 0]) }, 'endless-turn'],
    [{ exactTarget: true, faces: { 5: [100, 0, 500, 0, 0, 0] } }, 'cannot-finish'],
  ];
  for (const [rules, reason, values] of cases) {
    assert.throws(() => resolveRules(rules), refused('invalid-rules', reason, values));
  }
  const harsh = { preset: 'greed', minBank: 300, farklePenalty: 1000, penaltyAfter: 1 };
  assert.throws(() => checkPlayable(harsh), coded('invalid-rules', /fall for ever/));
  checkPlayable({ ...harsh, rounds: 5 });
});

it('positions are held to the options', () => {
  const offer = { points: 500, diceLeft: 2 };
  const cases = [
    [{ dice: [], offer }, /offer must be/],
    [{ offer, rules: { piggyback: true } }, /before a first roll/],
    [{ turnsLeft: 11, rules: 'tenRounds' }, /turnsLeft/],
    [{ place: 2 }, /place/],
    [{ scores: [0, 10000], rules: { equalTurns: true } }, /finished game/],
    [{ scores: [9900, 0], turnPoints: 150, rules: { exactTarget: true } }, /exact target/],
  ];
  for (const [fields, message] of cases) {
    const position = { scores: [0, 0], dice: [1], ...fields };
    assert.throws(() => explainMove(position, roll('1')), coded('invalid-position', message));
  }
});

it('a save of version 2 with these options opens whole', () => {
  const text = fixture('game-v2-house.txt').trim();
  assert.deepEqual(parseGame(text).scores, [1000, 1100]);
  assert.equal(serializeGame(parseGame(text)), JSON.stringify({ ...JSON.parse(text), version: 3 }));
});
