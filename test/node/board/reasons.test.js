/** Every reason that a hint gives is checked against the position, by the public engine and by counting. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Translator } from '../../../src/words/translator.ts';
import { hintFor } from '../../../src/words/reasons.ts';
import { keepName } from '../../../src/words/keep-name.ts';
import { hintText } from '../../../src/words/advice-text.ts';
import * as engine from '../../../src/engine.ts';
import { checkPosition } from '../../../src/game/check-position.ts';
import { allRolls } from '../../support/engine.js';

const { explainMove, farkleOdds, legalKeeps, resolveRules, rollDice } = engine;
const english = new Translator();

/** Seeded positions, many of them near the target or past it. */
function* positions(rules, count) {
  for (let index = 0; index < count; index++) {
    const [a, b, c, d, e, f] = rollDice('positions', index, 6);
    const far = (one, two) => Math.floor((rules.target * (6 * one + two - 7)) / 36 / 50) * 50;
    const near = (one, two) => rules.target - 50 * one * two;
    const own = (index % 2 ? near : far)(a, b);
    const other = index % 5 ? (index % 3 ? near : far)(c, d) : rules.target + 100 * c * d;
    const dice = rollDice('dice', index, Math.min(e, rules.dice));
    const position = {
      rules,
      scores: [own, other],
      turnPoints: e < rules.dice ? 50 * f * b : 0,
      dice,
    };
    if (legalKeeps(dice, rules).length && (rules.lastTurn || other < rules.target)) yield position;
  }
}

/** What must hold for each reason to be true. */
function claims(position, moves) {
  const { rules, scores, turnPoints, dice } = position;
  const [own, other] = scores;
  const [best] = moves;
  const explained = explainMove(position, best);
  const [richest] = legalKeeps(dice, rules);
  const banks = moves.filter(({ action }) => action === 'bank');
  const most = turnPoints + Math.max(...banks.map(({ points }) => points));
  const rollingOn = moves
    .filter(({ action }) => action === 'roll')
    .map((move) => explainMove(position, move).expectedPoints);
  const isRisk = ({ count, odds }) =>
    count === explained.diceLeft && odds === farkleOdds(count, rules);
  const total = own + explained.turnPoints;
  return {
    bank: {
      whyWins: () => total >= rules.target && total > other && best.winChance === 1,
      whyShort: ({ points }) =>
        points === most && own + most >= rules.target && Math.max(total, other) < rules.target,
      whyTooRisky: (values) =>
        isRisk(values) &&
        values.points === explained.turnPoints &&
        rollingOn.every((average) => average < values.points),
      whyAhead: (values) => isRisk(values) && values.lead === total - other && values.lead > 0,
    },
    roll: {
      whyMoreDice: ({ more, fewerOdds, count, odds }) =>
        isRisk({ count: more, odds: fewerOdds }) &&
        count === dice.length - richest.dice.length &&
        odds === farkleOdds(count, rules) &&
        fewerOdds < odds,
      whyLeast: ({ points }) =>
        !banks.length &&
        turnPoints + richest.points < points &&
        points === Math.max(rules.minBank, own ? 0 : rules.opening),
      mustRoll: () => !banks.length && rules.forcedHotDice && richest.dice.length === dice.length,
      whyBankLoses: () => other >= rules.target && own + most <= other,
      whyAverage: ({ average, points }) =>
        points === most && average > points && Math.abs(average - explained.expectedPoints) <= 0.5,
      whyBehind: ({ points }) => points > 0 && points === other - own - most,
      whyThinLead: ({ lead }) => own + most >= rules.target && lead === own + most - other,
    },
  }[best.action];
}

test('a hint’s reason is true, and nearly every hint has one', async () => {
  const given = new Map();
  const forced = { target: 2000, forcedHotDice: true, opening: 500, minBank: 300 };
  for (const rules of ['standard', 'tavern', 'greed', forced].map((one) => resolveRules(one))) {
    for (const position of positions(rules, 900)) {
      const checked = checkPosition(position);
      const hint = await hintFor(checked, {});
      const [key, values] = hint.reason ?? [];
      const text = hintText(hint, checked, english);
      const about = `${text} ${JSON.stringify({ ...position, rules: rules.target })}`;
      given.set(key, (given.get(key) ?? 0) + 1);
      if (key) assert.ok(claims(position, hint.moves)[key](values), about);
      assert.doesNotMatch(text, /NaN|undefined|[{}]/);
      const { winChance } = hint.moves[0];
      if (winChance > 0 && winChance < 1) assert.doesNotMatch(text, /\((0|100)(\.0+)?% to/, about);
    }
  }
  const all = [...given.values()].reduce((sum, count) => sum + count);
  assert.ok(given.get(undefined) < all / 20, `${given.get(undefined)} of ${all} have no reason`);
  assert.equal([...given.keys()].filter(Boolean).length, 11);
});

test('a hint for a player alone speaks of turns, or of points under rounds', async () => {
  const textUnder = async (rules) => {
    const position = checkPosition({ rules, scores: [0], dice: [1, 2, 3, 3, 4, 5] });
    return hintText(await hintFor(position, {}), position, english);
  };
  assert.match(
    await textUnder('standard'),
    /^Hint: keep only a 1, then roll \(17\.\d turns to go\)/,
  );
  assert.match(await textUnder('tenRounds'), /\(heading for [45],\d{3} points\)/);
});

test('a hint reads as a player would say it', async () => {
  const position = checkPosition({ scores: [0, 0], dice: [1, 2, 3, 3, 4, 5] });
  assert.equal(
    hintText(await hintFor(position, {}), position, english),
    'Hint: keep only a 1, then roll (51% to win). The farkle risk is 8% with 5 dice, but 16% with 4.',
  );
});

test('a chance reads as 0% or 100% only when it is', () => {
  const chances = [0, 1e-9, 0.0004, 0.0006, 0.9994, 0.9996, 1];
  assert.deepEqual(
    chances.map((chance) => english.chance(chance)),
    ['0.0%', '<0.1%', '<0.1%', '0.1%', '99.9%', '>99.9%', '100.0%'],
  );
});

test('a keep is named by its best split', () => {
  const names = {
    1444: 'three 4s and a 1',
    1111: 'three 1s and a 1',
    115: 'two 1s and a 5',
    223344: 'three pairs',
    123456: 'a straight',
    222335: 'three 2s, two 3s, and a 5',
  };
  for (const [dice, name] of Object.entries(names)) {
    assert.equal(keepName([...dice].map(Number), resolveRules(), english), name);
  }
});

const ROLLS = [0, 1, 2, 3, 4, 5, 6].map(allRolls);

/** The chance of a farkle, by trying every roll. A keep must fit into `room`. */
function countedRisk(rules, { count, openSet }, room) {
  const isFarkle = (dice) =>
    !(count === rules.dice && rules.instantWin === 'any' && new Set(dice).size === 1) &&
    !legalKeeps(dice, rules, openSet).some(({ points }) => points <= room);
  return ROLLS[count].reduce((sum, { dice, chance }) => sum + (isFarkle(dice) ? chance : 0), 0);
}

/** As `claims`, for a game under house options. What a move leads to is found by making it. */
function houseClaims(game, moves) {
  const { setup, scores, turn, turnPoints, roll, openSet } = game;
  const { rules } = setup;
  const position = engine.positionOf(game);
  const [own, other] = [scores[turn], scores[1 - turn]];
  const [best] = moves;
  const richestOf = (some) =>
    [...some].sort((a, b) => b.points - a.points || b.keep.length - a.keep.length)[0];
  const banks = moves.filter(({ action }) => action === 'bank');
  const most = turnPoints + richestOf(banks)?.points;
  const total = own + turnPoints + best.points;
  const average = (move) => explainMove(position, move).expectedPoints;
  const handOf = ({ keep }) => {
    const count = roll.length - keep.length;
    const set = [...openSet, ...keep].filter(
      (face, _, all) => all.filter((one) => one === face).length > 2,
    );
    return { count: count || rules.dice, openSet: count && rules.extendSets ? set : [] };
  };
  const isRisk = (move, count, odds) => {
    const room = rules.exactTarget ? rules.target - own - turnPoints - move.points : Infinity;
    return (
      count === handOf(move).count && Math.abs(odds - countedRisk(rules, handOf(move), room)) < 1e-9
    );
  };
  const after = (move) => engine.act(game, move);
  const startsLastTurn = (move) => after(move).events.some(({ type }) => type === 'lastTurn');
  const isLastRound = game.turnCount >= 2 * rules.rounds - 2;
  const isLess = best.keep.join() !== richestOf(banks)?.keep.join();
  return {
    whyWins: () => after(best).winner === turn,
    whyShort: ({ points }) =>
      points === most && startsLastTurn(richestOf(banks)) && !startsLastTurn(best),
    whyLeavesDice: ({ count }) =>
      after(best).offer.diceLeft === count &&
      countedRisk(rules, handOf(best), Infinity) >
        countedRisk(rules, handOf(richestOf(banks)), Infinity),
    whyFinish: ({ points }) => rules.exactTarget && isLess && points === rules.target - total,
    whyTooRisky: ({ count, odds, points }) =>
      isRisk(best, count, odds) &&
      points === total - own &&
      moves.every((move) => move.action === 'bank' || average(move) < points),
    whyAhead: ({ count, odds, lead }) =>
      isRisk(best, count, odds) && lead === total - other && lead > 0,
    whyMoreDice: ({ more, fewerOdds, count, odds }) =>
      isRisk(best, more, fewerOdds) && isRisk(richestOf(moves), count, odds) && fewerOdds < odds,
    whyLeast: ({ points }) =>
      !banks.length && turnPoints + richestOf(moves).points < points && points === rules.minBank,
    whyBankLoses: () => own + most <= other && (rules.rounds ? isLastRound : other >= rules.target),
    whyAverage: (values) =>
      values.points === most &&
      values.average > most &&
      Math.abs(values.average - average(best)) <= 0.5,
    whyBehind: ({ points }) => points > 0 && points === other - own - most,
    whyThinLead: ({ lead }) =>
      lead === own + most - other &&
      after(richestOf(banks)).winner === null &&
      (rules.rounds ? isLastRound : own + most >= rules.target),
    whyAnswer: ({ taking, afresh }) =>
      !!best.takeOver === taking > afresh &&
      moves.every((move) => Math.abs((move.takeOver ? taking : afresh) - average(move)) <= 0.5),
  };
}

test('a hint’s reason is true under the house options too', async () => {
  const given = new Set();
  const mixtures = [
    { target: 2000, piggyback: true, extendSets: true, ofAKind: 'double' },
    { target: 1500, exactTarget: true, extendSets: true, minBank: 300 },
    { rounds: 2, toxicTwos: true, instantWin: 'any' },
    { target: 1500, equalTurns: true, faces: { 6: [0, 100, 600, 1200, 3000, 5000] } },
  ];
  for (const rules of mixtures) {
    for (let seed = 0; seed < 15; seed++) {
      let game = engine.createGame({ rules, seed: `${seed}`, seats: [{}, {}] });
      while (game.winner === null) {
        const position = engine.positionOf(game);
        const hint = position && (await hintFor(position, {}));
        const [key, values] = hint?.reason ?? [];
        const text = hint ? hintText(hint, position, english) : '';
        given.add(key);
        if (key)
          assert.ok(
            houseClaims(game, hint.moves)[key](values),
            `${text} ${JSON.stringify(position)}`,
          );
        assert.doesNotMatch(text, /NaN|undefined|[{}]/);
        game = engine.act(game, hint?.moves[0] ?? { action: 'roll' });
      }
    }
  }
  const expected = [
    'whyAnswer',
    'whyFinish',
    'whyLeavesDice',
    'whyTooRisky',
    'whyMoreDice',
    'whyThinLead',
    'whyBankLoses',
  ];
  assert.deepEqual(
    expected.filter((key) => !given.has(key)),
    [],
  );
});
