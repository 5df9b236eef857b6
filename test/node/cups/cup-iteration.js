/**
 * Value iteration with cups. Like ../solver/value-iteration.js, it shares no code with the engine, and
 * its amounts are in units of 50. A hand is a list of dice, and its rolls are found one die at a time.
 */

import { bruteForce, isInstantWin } from '../../support/brute-force.js';
import { playTurn } from '../solver/value-iteration.js';
import { FAIR, kindOf, placesIn, sidesOf } from './cups.js';

/** Under `lastTurn`, turn points stop growing here. The tests keep scoring poor, so that it is far enough. */
const CAP = 130;

/** Every roll of a hand. A die is ten times its face, plus the index of the first like die in the cup. */
function rollsOf(cup, hand) {
  let rolls = new Map([['', { dice: [], chance: 1 }]]);
  for (const index of hand) {
    const longer = new Map();
    const sides = sidesOf(cup[index]);
    for (const roll of rolls.values()) {
      for (const { face, chance } of sides) {
        const dice = [...roll.dice, 10 * face + index].sort();
        const key = dice.join();
        longer.set(key, { dice, chance: roll.chance * chance + (longer.get(key)?.chance ?? 0) });
      }
    }
    rolls = longer;
  }
  return rolls.values();
}

/** The `hands` of a cup for `playTurn`, and `handOf(indices)` for the one with those of its dice. */
export function exploreCup(rules, given) {
  const cup = given ?? Array(rules.dice).fill(FAIR);
  const firstAlike = cup.map((die) => cup.map(kindOf).indexOf(kindOf(die)));
  const hands = [];
  const numbers = new Map();
  const handOf = (indices) => {
    const dice = (indices.length ? indices.map((at) => firstAlike[at]) : [...firstAlike]).sort();
    const name = dice.join('');
    if (!numbers.has(name)) numbers.set(name, hands.push({ dice }) - 1);
    return numbers.get(name);
  };
  const pointsOf = bruteForce(rules);
  const known = new Map();
  const keepsOf = (faces) => {
    const name = faces.join('');
    if (known.has(name)) return known.get(name);
    const points = pointsOf(faces);
    const keeps = placesIn(faces).flatMap((places) => {
      const units = points[places.map((place) => faces[place]).join('')] / 50;
      return units ? [{ units, left: [...faces.keys()].filter((at) => !places.includes(at)) }] : [];
    });
    return known.set(name, keeps).get(name);
  };

  // A position may have a hand that play cannot reach, so all are listed.
  [[], ...placesIn(cup)].forEach(handOf);
  for (const hand of hands) {
    const alike = new Map();
    for (const { dice, chance } of rollsOf(cup, hand.dice)) {
      const faces = dice.map((die) => Math.floor(die / 10));
      // Of the keeps that leave one hand, all are listed: under an exact target the richest may not fit.
      const choices = keepsOf(faces).map(
        ({ units, left }) => 64 * units + handOf(left.map((place) => dice[place] % 10)),
      );
      const keeps = [...new Set(choices)].sort().flatMap((choice) => [choice >> 6, choice & 63]);
      const wins = isInstantWin(faces, rules);
      const key = `${wins} ${keeps}`;
      if (!alike.has(key)) alike.set(key, { keeps: Int32Array.from(keeps), wins, chance: 0 });
      alike.get(key).chance += chance;
    }
    hand.rolls = [...alike.values()];
  }
  return { hands, handOf };
}

/** With turn points enough, only hot dice that must be rolled are rolled again. */
const passesFor = (rules) => (rules.forcedHotDice ? 40 : 1);

/** The best expected points of a turn, of which no more than the target counts. */
export function turnPoints(given, cup) {
  const rules = { ...given, instantWin: 'none' };
  const [most, least] = [rules.target / 50, rules.minBank / 50];
  const rolls = playTurn(rules, exploreCup(rules, cup).hands, {
    bank: (units) => (units >= least ? Math.min(units, most) : -Infinity),
    farkle: 0,
    cap: Math.max(most, least),
    passes: passesFor(rules),
  });
  return rolls[0][0] * 50;
}

/**
 * Solves a game for two, in which seat 0 is the first of a round. A turn is `{ seat, mover, opponent }`.
 * Gives each turn with its `rolls`, as in `playTurn`, its `bank(units)`, and its seat's `handOf`.
 */
export function cupIteration(rules, cups, guess, tolerance = 1e-7) {
  const sides = cups.map((cup) => exploreCup(rules, cup));
  const size = rules.target / 50;
  const passes = passesFor(rules);
  const leastFor = (score) => Math.max(rules.minBank, score ? 0 : rules.opening) / 50;

  const chases = [[], []];
  const chase = (seat, need) => {
    const bank = (units) => (units >= need ? 1 : -Infinity);
    const stakes = { bank, farkle: 0, cap: need, passes };
    return (chases[seat][need] ??= playTurn(rules, sides[seat].hands, stakes)[0][0]);
  };

  const turns = [];
  const indexOf = (seat, mover, opponent) => (mover * size + opponent) * 2 + seat;
  for (let mover = 0; mover < size; mover++) {
    for (let opponent = 0; opponent < size; opponent++) {
      for (const seat of [0, 1]) {
        const turn = { seat, mover, opponent };
        turns.push({ ...turn, handOf: sides[seat].handOf, rolls: [[guess(turn)]] });
      }
    }
  }

  /** Plays a turn again, and gives how much its value changed. */
  const update = (turn) => {
    const { seat, mover, opponent } = turn;
    const isChased = rules.lastTurn && !rules.exactTarget && !(rules.equalTurns && seat === 1);
    const endWith = (units) => {
      const total = mover + units;
      if (total < size) return 1 - turns[indexOf(1 - seat, opponent, total)].rolls[0][0];
      if (!isChased) return 1;
      return 1 - chase(1 - seat, Math.max(total - opponent + 1, leastFor(opponent)));
    };
    const before = turn.rolls[0][0];
    turn.bank = endWith;
    turn.rolls = playTurn(rules, sides[seat].hands, {
      bank: (units) => (units >= leastFor(mover) ? endWith(units) : -Infinity),
      farkle: endWith(0),
      room: rules.exactTarget ? size - mover : Infinity,
      cap: isChased ? CAP : Math.max(size - mover, leastFor(mover)),
      passes,
    });
    return Math.abs(turn.rolls[0][0] - before);
  };

  // Scores only rise, so two turns that farkle into each other can settle before any lower ones.
  const highestFirst = turns.toSorted((a, b) => b.mover + b.opponent - a.mover - a.opponent);
  for (const turn of highestFirst.filter(({ seat }) => seat === 0)) {
    const reply = turns[indexOf(1, turn.opponent, turn.mover)];
    update(turn);
    while (update(reply) > tolerance && update(turn) > tolerance);
  }
  return turns;
}
