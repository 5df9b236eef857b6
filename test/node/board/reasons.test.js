/**
 * A reason is read as a player reads it. Its words say which two kinds of move it compares, and each
 * of its figures is worked out again: by making the moves in a game, and by counting rolls.
 */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as engine from '../../../src/engine.ts';
import { checkPosition } from '../../../src/game/check-position.ts';
import { hintText, reasonText } from '../../../src/words/advice-text.ts';
import { keepName } from '../../../src/words/keep-name.ts';
import { hintFor, reasonFor } from '../../../src/words/reasons.ts';
import { Translator } from '../../../src/words/translator.ts';
import { allRolls } from '../../support/engine.js';
import { sample } from '../../support/extent.js';

const { act, createGame, explainMove, legalKeeps, positionOf, resolveRules } = engine;
const english = new Translator();
const ROLLS = [0, 1, 2, 3, 4, 5, 6].map(allRolls);

/** Every preset, and every house option in some mixture. Short games keep their solves quick. */
const RULES = [
  ...sample([...new Set(['standard', 'additive', ...engine.PRESET_NAMES])], 2),
  { target: 2000, forcedHotDice: true, opening: 500, minBank: 300 },
  { target: 2000, piggyback: true, extendSets: true, ofAKind: 'double' },
  { target: 1500, exactTarget: true, extendSets: true, minBank: 300 },
  { target: 1500, exactTarget: true, piggyback: true },
  { rounds: 2, toxicTwos: true, instantWin: 'any' },
  { target: 1500, equalTurns: true, faces: { 6: [0, 100, 600, 1200, 3000, 5000] } },
  { target: 1500, farklePenalty: 500, penaltyAfter: 1, floorAtZero: true },
];
const POSITIONS_A_TABLE = 130;

/** The games of one table at each decision. Most moves are the best, and every fourth is any. */
async function* decisions(rules, seats) {
  for (let seed = 0, count = 0; count < POSITIONS_A_TABLE; seed++) {
    let game = createGame({ rules, seed: `${seed}`, seats: Array(seats).fill({}) });
    while (game.winner === null) {
      const position = positionOf(game);
      const hint = position && (await hintFor(position, {}));
      if (hint) yield { game, position, hint };
      const moves = hint?.moves ?? [{ action: 'roll' }];
      count += hint ? 1 : 0;
      game = act(game, moves[count % 4 ? 0 : (count / 4) % moves.length]);
    }
  }
}

function remembered(work) {
  const known = new Map();
  return (...given) => {
    const key = given.map((one) => (typeof one === 'object' ? JSON.stringify(one) : one)).join(' ');
    if (!known.has(key)) known.set(key, work(...given));
    return known.get(key);
  };
}

function handAfter(rules, { count, openSet }, keep) {
  const left = count - keep.length;
  const set = [...openSet, ...keep].filter(
    (face, _, all) => all.filter((one) => one === face).length > 2,
  );
  return { count: left || rules.dice, openSet: left && rules.extendSets ? set : [] };
}

/** Every roll of a hand, with the points of each keep and the hand that it leaves. */
const rollsOf = remembered((rules, hand) =>
  ROLLS[hand.count].map(({ dice, chance }) => ({
    chance,
    wins: hand.count === rules.dice && rules.instantWin === 'any' && new Set(dice).size === 1,
    keeps: legalKeeps(dice, { ...rules, instantWin: undefined }, hand.openSet).map((keep) => {
      const left = handAfter(rules, hand, keep.dice);
      return { points: keep.points, left, name: `${left.count} ${left.openSet}` };
    }),
  })),
);

/** The chance of a farkle, by trying every roll. A keep must fit into `room`. */
const countedRisk = remembered((rules, hand, room) =>
  rollsOf(rules, hand)
    .filter(({ wins, keeps }) => !wins && !keeps.some(({ points }) => points <= room))
    .reduce((sum, { chance }) => sum + chance, 0),
);

/** No turn gets this far often enough to move an average by a point. */
const LONGEST_TURN = 20_000;

/** What rolling a hand banks on average, by trying every roll and keep. A bank is from `least` to `most`. */
const averageUnder = remembered((rules, least, most) => {
  const known = {};
  const worth = (points, { left, name }) => {
    if (points > most) return 0;
    if (points === most || points > LONGEST_TURN) return points;
    const mayBank = points >= least && !(rules.forcedHotDice && left.count === rules.dice);
    return ((known[name] ??= [])[points / 50] ??= Math.max(
      mayBank ? points : 0,
      rolling(points, left),
    ));
  };
  const rolling = (points, hand) => {
    let sum = 0;
    for (const { chance, keeps } of rollsOf(rules, hand)) {
      let best = 0;
      for (const keep of keeps) best = Math.max(best, worth(points + keep.points, keep));
      sum += chance * best;
    }
    return sum;
  };
  return rolling;
});

/** What a player could work out about a move. */
function factsOf(game, move) {
  const { setup, scores, turn, turnPoints, roll, openSet, offer } = game;
  const { rules } = setup;
  const hand = move.takeOver
    ? { count: offer.diceLeft, openSet: offer.openSet ?? [] }
    : handAfter(rules, { count: roll?.length ?? 0, openSet }, move.keep);
  const points = turnPoints + move.points;
  const gap = rules.target - scores[turn] - points;
  const rival = Math.max(...scores.filter((_, seat) => seat !== turn));
  const room = rules.exactTarget ? gap : Infinity;
  const least = Math.max(rules.minBank, game.opened[turn] ? 0 : rules.opening);
  const percent = (most) => Math.round(100 * countedRisk(rules, hand, most));
  const after = move.action === 'bank' ? act(game, move) : undefined;
  return {
    kind: offer ? (move.takeOver ? 'take' : 'afresh') : move.action,
    keep: move.keep.join(),
    kept: move.points,
    dice: hand.count,
    points,
    least,
    gap,
    rival,
    lead: scores[turn] + points - rival,
    risk: percent(room),
    nextRisk: percent(Infinity),
    average: Math.round(averageUnder(rules, least, points + room)(points, hand)),
    after,
    startsLastTurn: after?.events.some(({ type }) => type === 'lastTurn'),
  };
}

const isLastRound = ({ setup, round }) => round + 1 === setup.rules.rounds;

/**
 * Each sentence, with # for a figure: the best move's kind, the other's, and from the facts of both
 * the figures, with what must hold for the sentence to speak for the best move.
 */
const SENTENCES = {
  'Banking wins the game.': [
    'bank',
    'bank roll',
    (a, _, game) => [[], a.after.winner === game.turn],
  ],
  '# dice farkle #% of the time: too often to risk #.': [
    'bank',
    'roll',
    (a, b) => [[b.dice, b.risk, a.points], a.keep === b.keep && b.average < a.points],
  ],
  'Banking gives #. Rolling on gives only # on average.': [
    'bank',
    'roll',
    (a, b) => [[a.points, b.average], b.average < a.points],
  ],
  'A farkle now would lose #, and a penalty of # too.': [
    'bank',
    'roll',
    (_, b, { setup: { rules }, scores, farkles, turn }) => [
      [b.points, Math.min(rules.farklePenalty, rules.floorAtZero ? scores[turn] : Infinity)],
      farkles[turn] + 1 === (rules.penaltyAfter ?? 3),
    ],
  ],
  'Banking ends the run of farkles, which would lead to a penalty.': [
    'bank',
    'roll',
    (a, _, { setup, farkles, turn }) => [
      [],
      setup.rules.farklePenalty && farkles[turn] > a.after.farkles[turn],
    ],
  ],
  'Banking puts you # ahead, so don’t risk #.': [
    'bank',
    'roll',
    (a) => [[a.lead, a.points], a.lead > 0],
  ],
  'Banking leaves just # to go, so why risk #?': [
    'bank',
    'roll',
    (a, _, { setup }) => [[a.gap, a.points], !setup.rules.rounds && a.gap > 0 && a.gap <= 1000],
  ],

  'It takes # in one turn to bank.': ['roll', 'none', (a) => [[a.least], a.points < a.least]],
  'These rules say that hot dice must be rolled.': [
    'roll',
    'none',
    (a, _, { setup: { rules } }) => [[], rules.forcedHotDice && a.dice === rules.dice],
  ],
  'Banking # would lose the game.': [
    'roll bank',
    'bank',
    (_, b, game) => [
      [b.points],
      b.lead <= 0 &&
        (game.setup.rules.rounds ? isLastRound(game) : b.rival >= game.setup.rules.target),
    ],
  ],
  'Banking gives #. Rolling on gives # on average.': [
    'roll',
    'bank',
    (a, b) => [[b.points, a.average], a.average > b.points],
  ],
  'Banking puts you only # ahead: too easy to beat in a last turn.': [
    'roll',
    'bank',
    (_, b, game) => [
      [b.lead],
      b.lead > 0 &&
        b.after.winner === null &&
        (game.setup.rules.rounds ? isLastRound(game) : b.gap <= 0),
    ],
  ],
  'Banking lets the next player take over # with # dice.': [
    'roll',
    'bank',
    (_, { after }) => {
      const worth = (takeOver) =>
        explainMove(positionOf(after), { action: 'roll', takeOver }).expectedPoints;
      return [[after.offer.points, after.offer.diceLeft], worth(true) > worth(false)];
    },
  ],
  'Banking still leaves you # behind, so take the risk.': [
    'roll',
    'bank',
    (_, b) => [[-b.lead], b.lead < 0],
  ],
  'Banking stops # short of the target. Rolling on may reach it.': [
    'roll',
    'bank',
    (a, b, { setup }) => [[b.gap], !setup.rules.rounds && b.gap > 0 && a.risk < 100],
  ],
  'Another player is just # from the target, so take the risk.': [
    'roll',
    'bank',
    (_, b, { setup: { rules } }) => [
      [rules.target - b.rival],
      !rules.rounds && b.rival < rules.target,
    ],
  ],

  '# dice are safer to roll than #: #% farkle risk, not #%.': [
    'roll',
    'roll',
    (a, b) => [[a.dice, b.dice, a.risk, b.risk], a.dice > b.dice && a.risk < b.risk],
  ],
  'The better keep has a farkle risk of #%, not #%.': [
    'roll',
    'roll',
    (a, b) => [[a.risk, b.risk], a.risk < b.risk],
  ],
  'Keeping # points, not #, adds no risk of a farkle.': [
    'roll',
    'roll',
    (a, b) => [[a.kept, b.kept], a.kept > b.kept && a.risk <= b.risk],
  ],
  'Keeping # points, not #, is worth the riskier roll.': [
    'roll',
    'roll',
    (a, b) => [[a.kept, b.kept], a.kept > b.kept && a.risk >= b.risk],
  ],
  'The better keep gives # on average, not #.': [
    'roll',
    'roll',
    (a, b) => [[a.average, b.average], a.average > b.average],
  ],

  'The same roll can bank #, not just #.': [
    'bank',
    'bank',
    (a, b) => [[a.points, b.points], a.points > b.points],
  ],
  'Banking # would start the last turn. Build a bigger lead first.': [
    'bank',
    'bank',
    (a, b) => [[b.points], b.startsLastTurn && !a.startsLastTurn],
  ],
  'Banking less gives whoever takes over a farkle risk of #%, not #%.': [
    'bank',
    'bank',
    (a, b) => [
      [a.nextRisk, b.nextRisk],
      a.points < b.points && a.after.offer && b.after.offer && a.nextRisk > b.nextRisk,
    ],
  ],
  'Banking less leaves # to go: easier to hit exactly than #.': [
    'bank',
    'bank',
    (a, b, { setup }) => [[a.gap, b.gap], setup.rules.exactTarget && a.gap > b.gap],
  ],

  'On average, taking over ends with #, and a fresh roll with #.': [
    'take',
    'afresh',
    (a, b) => [[a.average, b.average], a.average > b.average],
  ],
  'On average, a fresh roll ends with #, and taking over with #.': [
    'afresh',
    'take',
    (a, b) => [[a.average, b.average], a.average > b.average],
  ],
  'You are # behind, so the # on offer are worth the risk.': [
    'take',
    'afresh',
    (a, b) => [[-b.lead, a.points], b.lead < 0],
  ],
  'A fresh roll is safer: #% farkle risk, not #%.': [
    'afresh',
    'take',
    (a, b) => [[a.risk, b.risk], a.risk < b.risk],
  ],
};

const FIGURE = /<1(?=%)|>99(?=%)|\d+(,\d{3})*/g;
const valueOf = (figure) => ({ '<1': 0, '>99': 100 })[figure] ?? Number(figure.replaceAll(',', ''));

/** Checks a reason against the facts of the two moves, and gives its sentence. */
function check(text, game, best, other) {
  const about = `${text} ${JSON.stringify([best, other, positionOf(game)], (key, value) => (key === 'after' ? undefined : value))}`;
  const sentence = text
    .replace(FIGURE, '#')
    .replace('# die farkles', '# dice farkle')
    .replace('# die.', '# dice.');
  assert.ok(sentence in SENTENCES, about);
  const [bestKinds, otherKinds, claim] = SENTENCES[sentence];
  assert.ok(bestKinds.includes(best.kind) && otherKinds.includes(other?.kind ?? 'none'), about);
  const [figures, holds] = claim(best, other, game);
  assert.deepEqual((text.match(FIGURE) ?? []).map(valueOf), figures, about);
  assert.ok(holds, about);
  return sentence;
}

test('a reason is about the two moves, speaks for the best, and has true figures', async (t) => {
  const unsaid = new Set(Object.keys(SENTENCES));
  const all = { positions: 0, pairs: 0, explained: 0, hinted: 0 };
  for (const rules of RULES) {
    for (const seats of [1, 2, 3]) {
      const table = { pairs: 0, explained: 0 };
      for await (const { game, position, hint } of decisions(rules, seats)) {
        const [best, ...others] = hint.moves;
        const facts = factsOf(game, best);
        for (const other of others.length ? others : [undefined]) {
          const text = reasonText(reasonFor(position, best, other), english);
          if (text) unsaid.delete(check(text, game, facts, other && factsOf(game, other)));
          for (const tally of [table, all]) {
            tally.pairs++;
            tally.explained += text ? 1 : 0;
          }
        }
        for (const { selection, other, reason } of hint.comparisons) {
          const text = hintText(hint, position, english, selection);
          assert.ok(text.length <= 135, text);
          assert.doesNotMatch(text, /NaN|undefined|[{}]/);
          assert.notEqual(other, best);
          const isOwn = selection.length && selection.join() !== best.keep.join();
          if (isOwn) assert.deepEqual(other.keep, selection, text);
          assert.deepEqual(reason, reasonFor(position, best, other));
          assert.ok(text.endsWith(reasonText(reason, english)), text);
        }
        all.positions++;
        all.hinted += hint.comparisons[0].reason ? 1 : 0;
      }
      assert.ok(table.explained > 0.95 * table.pairs, JSON.stringify({ rules, seats, table }));
    }
  }
  t.diagnostic(JSON.stringify(all));
  assert.ok(all.positions > 3000 && all.hinted > 0.98 * all.positions);
  assert.deepEqual([...unsaid], []);
});

async function reasonAgainst(fields, isOther) {
  const position = checkPosition(fields);
  const { moves } = await hintFor(position, {});
  return reasonText(reasonFor(position, moves[0], moves.find(isOther)), english);
}

test('a bank is answered by what rolling on gives, not by another keep’s risk', async () => {
  const position = { scores: [0, 0], turnPoints: 550, dice: [3, 1, 5, 2, 2, 3] };
  assert.match(
    await reasonAgainst(position, ({ action, points }) => action === 'bank' && points === 150),
    /^Banking gives 700\. Rolling on gives \d{3} on average\.$/,
  );
});

test('a lead is told as what the bank makes of it, beside what is at risk', async () => {
  const position = { scores: [8750, 2350], turnPoints: 600, dice: [1, 5, 5, 2, 3, 4] };
  assert.equal(
    await reasonAgainst(position, ({ action, keep }) => action === 'roll' && keep.join() === '1'),
    'Banking puts you 7,200 ahead, so don’t risk 800.',
  );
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

test('a hint answers the dice that were selected, or else the usual move', async () => {
  const position = checkPosition({ scores: [0, 0], dice: [1, 2, 3, 3, 4, 5] });
  const hint = await hintFor(position, {});
  const start = 'Hint: keep only a 1, then roll (51% to win).';
  assert.deepEqual(
    [[], [5]].map((selection) => hintText(hint, position, english, selection)),
    [
      `${start} 5 dice are safer to roll than 4: 8% farkle risk, not 16%.`,
      `${start} Keeping 100 points, not 50, adds no risk of a farkle.`,
    ],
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
