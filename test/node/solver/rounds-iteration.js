/**
 * A reference for `rounds` with any number of seats, which shares no code with the solvers. It keeps
 * every total in points, and follows each turn to the end of the game. That takes minutes, so its
 * results are kept in a fixture: `node --import tsx test/node/solver/rounds-iteration.js` writes it.
 */

import { writeFileSync } from 'node:fs';
import { legalKeeps, resolveRules, rollDice } from '../../../src/engine.ts';
import { exploreHands, playTurn } from './value-iteration.js';

/** A payoff this much of another seat's changes no choice, and so shows that seat's chance. */
const NUDGE = 1e-8;

/** Gives the mover's `bank(units)` and `rolls` in a state, whose lists start with the round's first seat. */
function roundsIteration(rules, cap) {
  const hands = exploreHands(rules);
  const known = new Map();

  function endTurn({ scores, farkles, opened, turn }, units) {
    const seat = turn % scores.length;
    const inARow = units || !rules.farklePenalty ? 0 : farkles[seat] + 1;
    const isDue = inARow === rules.penaltyAfter;
    const floor = rules.floorAtZero ? Math.min(scores[seat], 0) : -Infinity;
    const total = Math.max(scores[seat] + 50 * units - (isDue ? rules.farklePenalty : 0), floor);
    return chancesIn({
      scores: scores.with(seat, total),
      farkles: farkles.with(seat, isDue ? 0 : inARow),
      opened: opened.with(seat, opened[seat] || units > 0),
      turn: turn + 1,
    });
  }

  function solve(state, payoff) {
    const seat = state.turn % state.scores.length;
    const least = Math.max(rules.minBank, state.opened[seat] ? 0 : rules.opening) / 50;
    const bank = (units) => (units >= least ? payoff(endTurn(state, units)) : -Infinity);
    const banks = Array.from({ length: cap + 1 }, (_, units) => bank(units));
    const stakes = { bank: (units) => banks[units], farkle: payoff(endTurn(state, 0)) };
    return { bank, rolls: playTurn(rules, hands, { ...stakes, cap, passes: 1 }) };
  }

  /** Everyone's chance of winning. */
  function chancesIn(state) {
    const { scores, farkles, opened, turn } = state;
    const seats = [...scores.keys()];
    const turnsLeft = scores.length * rules.rounds - turn;
    if (!turnsLeft) return seats.map((seat) => +(seat === scores.indexOf(Math.max(...scores))));
    // Out of the floor's reach, only the differences count.
    const reach = Math.ceil(turnsLeft / scores.length) * rules.farklePenalty;
    const base = rules.floorAtZero ? Math.max(Math.min(...scores) - reach, 0) : Math.min(...scores);
    const key = [turn, scores.map((score) => score - base), farkles, opened].join();
    if (known.has(key)) return known.get(key);
    const mover = turn % scores.length;
    const worth = (payoff) => solve(state, payoff).rolls[0][0];
    const own = worth((chances) => chances[mover]);
    const shareOf = (seat) =>
      seats.length === 2
        ? 1 - own
        : (worth((chances) => chances[mover] + NUDGE * chances[seat]) - own) / NUDGE;
    const chances = seats.map((seat) => (seat === mover ? own : shareOf(seat)));
    known.set(key, chances);
    return chances;
  }

  return (state) => solve(state, (chances) => chances[state.turn % state.scores.length]);
}

const POOR = { preset: 'greed', threeOnes: 300, opening: 0 };
const PENALTY = { ...POOR, farklePenalty: 200, penaltyAfter: 2 };
const PLAIN = [0, 100, 250, 400, 450, 700];
const ADJUSTED = [-275, -50, 0, 25, 210, 225];

/** Each case: its name, rules, seats, the totals to draw from, and the most turn points in units. */
const CASES = [
  ['a penalty and an opening', { ...PENALTY, rounds: 2, opening: 300 }, 2, PLAIN, 100],
  ['a penalty at every farkle', { ...PENALTY, rounds: 3, penaltyAfter: 1 }, 2, PLAIN, 100],
  ['adjusted totals', { ...PENALTY, rounds: 2, minBank: 150 }, 2, ADJUSTED, 100],
  ['a floor in the last round', { ...PENALTY, rounds: 1, floorAtZero: true }, 2, ADJUSTED, 100],
  ['a floor', { ...PENALTY, rounds: 3, floorAtZero: true }, 2, [-100, ...PLAIN], 50],
  ['a hard floor', { ...PENALTY, rounds: 3, floorAtZero: true, penaltyAfter: 1 }, 2, PLAIN, 50],
  ['three seats in the last round', { ...POOR, rounds: 1 }, 3, [...PLAIN, 425], 70],
  ['three seats and a penalty', { ...PENALTY, rounds: 1 }, 3, PLAIN, 70],
  ['three seats', { ...POOR, rounds: 3 }, 3, PLAIN, 35],
];

function solveCase([name, given, seats, totals, cap]) {
  const rules = resolveRules(given);
  const solve = roundsIteration(rules, cap);
  const positions = [];
  for (let index = 0; positions.length < 24; index++) {
    const [lots, more] = ['a', 'b'].map((seed) => rollDice(seed + name, index, 6));
    const dice = rollDice(name, index, 2 + (more[3] % 4));
    const scores = lots.slice(3, 3 + seats).map((lot) => totals[(lot + index) % totals.length]);
    const farkles = scores.map((_, seat) => rules.farklePenalty && more[seat] % rules.penaltyAfter);
    const opened = scores.map((score) => score > 100 || !rules.opening);
    const turn = index % (seats * rules.rounds);
    const [place, turnPoints] = [turn % seats, 50 * lots[0]];
    if (!legalKeeps(dice, rules).length) continue;
    const { bank, rolls } = solve({ scores, farkles, opened, turn });
    const moves = legalKeeps(dice, rules)
      .flatMap(({ dice: keep, points }) => {
        const [units, left] = [(turnPoints + points) / 50, dice.length - keep.length || 5];
        const hand = exploreHands(rules).findIndex(({ diceLeft }) => diceLeft === left);
        return [
          [keep.join(''), 'bank', bank(units)],
          [keep.join(''), 'roll', rolls[units][hand]],
        ];
      })
      .filter(([, , chance]) => chance > -Infinity)
      .map(([keep, action, chance]) => [keep, action, Number(chance.toFixed(7))]);
    const fromMover = (list) => [...list.slice(place), ...list.slice(0, place)];
    const position = {
      scores: fromMover(scores),
      farkles: fromMover(farkles),
      opened: fromMover(opened),
      turnsLeft: rules.rounds - Math.floor(turn / seats),
    };
    positions.push({ position: { ...position, place, turnPoints, dice }, moves });
  }
  console.log(name);
  return [name, { rules: given, positions }];
}

writeFileSync(
  new URL('../../fixtures/rounds-iteration.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(CASES.map(solveCase)))}\n`,
);
