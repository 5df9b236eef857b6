/**
 * A reference that shares no code with the engine. It has no numbered hands, order of pairs, Newton
 * steps, derived horizon or curves: it repeats the rules of the game until nothing changes. That
 * leads to the one solution from any start, so it starts from a solver's answer, which only a wrong
 * answer makes slow. Amounts are in units of 50.
 */

import { bruteForce, isInstantWin } from '../../support/brute-force.js';
import { allRolls } from '../../support/engine.js';

/** Turn points stop growing here. It is ten times the targets, and the tests keep scoring poor. */
const CAP = 100;
const ROLLS = [1, 2, 3, 4, 5, 6].map(allRolls);

/** Every hand that play can reach, all the dice first, each with its rolls and their keeps. */
export function exploreHands(rules) {
  const keepsOf = bruteForce(rules);
  const hands = [];
  const find = (diceLeft, openSet) => {
    const name = `${diceLeft} ${openSet}`;
    const known = hands.findIndex((hand) => hand.name === name);
    return known >= 0 ? known : hands.push({ name, diceLeft, openSet }) - 1;
  };
  find(rules.dice, []);
  for (const hand of hands) {
    const alike = new Map();
    for (const { dice, chance } of ROLLS[hand.diceLeft - 1]) {
      const keeps = Object.entries(keepsOf(dice, hand.openSet)).flatMap(([kept, points]) => {
        const face = hand.openSet[0] ?? /(.)\1\1/.exec(kept)?.[1];
        const set = [...hand.openSet, ...[...kept].map(Number).filter((die) => die === +face)];
        const left = dice.length - kept.length;
        return [points / 50, left ? find(left, rules.extendSets ? set : []) : 0];
      });
      const wins = isInstantWin(dice, rules);
      const key = `${wins} ${keeps}`;
      alike.set(key, {
        keeps: Int32Array.from(keeps),
        wins,
        chance: chance + (alike.get(key)?.chance ?? 0),
      });
    }
    hand.rolls = [...alike.values()];
  }
  return hands;
}

function rollValue({ values, width, cap, room, farkle, win }, units, rolls) {
  let sum = 0;
  for (let index = 0; index < rolls.length; index++) {
    const { chance, keeps, wins } = rolls[index];
    let best = -Infinity;
    for (let at = 0; at < keeps.length; at += 2) {
      const total = units + keeps[at];
      if (total > room) continue;
      const value = values[(total < cap ? total : cap) * width + keeps[at + 1]];
      if (value > best) best = value;
    }
    sum += chance * (wins ? win : best === -Infinity ? farkle : best);
  }
  return sum;
}

/** The value of rolling, at [turn points][hand]. `bank(units, hand)` is −∞ where it is too small. */
export function playTurn(rules, hands, stakes) {
  const { bank, farkle, win = 1, room = Infinity, cap = CAP, passes = 60 } = stakes;
  const width = hands.length;
  const values = new Float64Array((Math.min(cap, room) + 1) * width);
  const rolls = [];
  // A whole number for the room keeps the inner loop quick.
  const turn = { values, width, cap, room: Math.min(room, 2 ** 20), farkle, win };
  for (let units = Math.min(cap, room); units >= 0; units--) {
    const banks = hands.map((_, hand) => {
      if (units === room) return 1;
      return units && (hand || !rules.forcedHotDice) ? bank(units, hand) : -Infinity;
    });
    const row = units * width;
    banks.forEach((value, hand) => (values[row + hand] = Math.max(value, farkle)));
    // The last row leads back to itself.
    for (let pass = units === cap ? passes : 1; pass > 0; pass--) {
      rolls[units] = hands.map((hand) => rollValue(turn, units, hand.rolls));
      banks.forEach((value, hand) => (values[row + hand] = Math.max(value, rolls[units][hand])));
    }
  }
  return rolls;
}

function remembered(compute) {
  const known = new Map();
  return (...args) => {
    const key = args.join();
    return known.get(key) ?? known.set(key, compute(...args)).get(key);
  };
}

/**
 * Solves a game for two without a penalty. A turn is `{ stage, mover, opponent }`, as in a table.
 * Gives the `turns` worth comparing, the `hands`, `chance(turn)`, and `rolls(turn)` as in `playTurn`.
 */
export function valueIteration(rules, guess, tolerance = 1e-8) {
  const hands = exploreHands(rules);
  const size = rules.target / 50;
  const leastFor = (score) =>
    Math.max(rules.minBank, score || rules.rounds ? 0 : rules.opening) / 50;
  const mayTake = (score, units) =>
    rules.piggyback &&
    (score > 0 || !rules.opening || rules.rounds > 0) &&
    !(rules.exactTarget && score + units >= size);

  /** The best of a fresh start and taking over. Both are cut off at the same turn points. */
  const bestStart = (rolls, score, units, hand) =>
    Math.max(rolls[0][0], units && mayTake(score, units) ? rolls[units][hand] : 0);
  const play = (score, room, endWith) =>
    playTurn(rules, hands, {
      bank: (units, hand) => (units >= leastFor(score) ? endWith(units, hand) : -Infinity),
      farkle: endWith(0),
      room,
    });

  const lastTurn = remembered((need) =>
    playTurn(rules, hands, {
      bank: (units) => (units >= need ? 1 : -Infinity),
      farkle: 0,
      cap: Math.max(need, CAP),
    }),
  );

  if (rules.rounds) {
    const byLead = remembered((stage, lead) =>
      play(1, Infinity, (units, hand) => {
        if (stage === 1) return Number(lead + units > 0);
        return 1 - bestStart(byLead(stage - 1, -lead - units), 1, units, hand);
      }),
    );
    const rolls = ({ stage, mover, opponent }) => byLead(stage, mover - opponent);
    const turns = Array.from({ length: 2 * rules.rounds }, (_, index) =>
      [0, 5, 6, 7, 12].map((mover) => ({ stage: index + 1, mover, opponent: 6 })),
    ).flat();
    return { hands, turns, rolls, chance: (turn) => rolls(turn)[0][0] };
  }

  const turns = [];
  for (let sum = 2 * size - 2; sum >= 0; sum--) {
    for (let mover = Math.max(0, sum - size + 1); mover <= Math.min(sum, size - 1); mover++) {
      for (const stage of rules.equalTurns ? [0, 1] : [0]) {
        turns.push({ stage, mover, opponent: sum - mover });
      }
    }
  }
  const indexOf = ({ stage, mover, opponent }) => (stage * size + mover) * size + opponent;
  const solved = [];
  for (const turn of turns) solved[indexOf(turn)] = [[guess(turn)]];
  for (let change = Infinity; change > tolerance;) {
    change = 0;
    for (const turn of turns) {
      const { stage, mover, opponent } = turn;
      const rolls = play(mover, rules.exactTarget ? size - mover : Infinity, (units, hand) => {
        const total = mover + units;
        const next = { stage: rules.equalTurns ? 1 - stage : 0, mover: opponent, opponent: total };
        if (total < size) return 1 - bestStart(solved[indexOf(next)], opponent, units, hand);
        if (!rules.lastTurn || stage === 1) return 1;
        const need = Math.max(total - opponent + 1, leastFor(opponent));
        return 1 - bestStart(lastTurn(need), opponent, units, hand);
      });
      change = Math.max(change, Math.abs(rolls[0][0] - solved[indexOf(turn)][0][0]));
      solved[indexOf(turn)] = rolls;
    }
  }
  const rolls = (turn) => solved[indexOf(turn)];
  return { hands, turns, rolls, chance: (turn) => rolls(turn)[0][0] };
}

/**
 * Solves a game for two with a penalty, in which no score falls below `floor`. A side is
 * `{ score, farkles, opened }`. Gives `[stage, mover, opponent, chance]` for every turn.
 */
export function penaltyIteration(rules, floor, guess, tolerance = 1e-7) {
  const hands = exploreHands(rules);
  const size = rules.target / 50;
  const leastFor = ({ opened }) => Math.max(rules.minBank, opened ? 0 : rules.opening) / 50;
  const sides = [];
  const sideOf = remembered((score, farkles, opened) => {
    sides.push({ score, farkles, opened, id: sides.length });
    return sides.at(-1);
  });
  sideOf(0, 0, !rules.opening);
  for (let score = floor; score < size; score++) sideOf(score, 0, true);
  for (const side of sides) {
    const { score, farkles, opened } = side;
    side.farkled =
      farkles + 1 < (rules.penaltyAfter ?? 3)
        ? sideOf(score, farkles + 1, opened)
        : sideOf(Math.max(score - rules.farklePenalty / 50, floor), 0, opened);
    side.banked = Array.from({ length: size - score }, (_, units) =>
      sideOf(score + units, 0, true),
    );
  }

  // A leader may roll on past the target, but not to a lead of 3,000. Under `noScore` hot dice are
  // always rolled, so leads are followed to 10,000.
  const longestLead = rules.noScore ? 200 : 60;
  const chases = [];
  const chase = (need) => {
    const bank = (units) => (units >= need ? 1 : -Infinity);
    return playTurn(rules, hands, { bank, farkle: 0, cap: need })[0][0];
  };
  const stages = rules.equalTurns ? [0, 1] : [0];
  const chances = stages.map((stage) =>
    sides.map((mover) => sides.map((opponent) => guess(stage, mover, opponent))),
  );
  const turns = stages
    .flatMap((stage) => sides.flatMap((mover) => sides.map((other) => [stage, mover, other])))
    .sort(
      ([, a, b], [, c, d]) =>
        c.score + d.score - a.score - b.score || c.farkles + d.farkles - a.farkles - b.farkles,
    );
  for (let change = Infinity; change > tolerance;) {
    change = 0;
    for (const [stage, mover, opponent] of turns) {
      const next = chances[rules.equalTurns ? 1 - stage : 0][opponent.id];
      const toTarget = size - mover.score;
      const isChased = rules.lastTurn && stage === 0;
      const bank = (units) => {
        if (units < leastFor(mover)) return -Infinity;
        if (units < toTarget) return 1 - next[mover.banked[units].id];
        const need = Math.max(mover.score + units - opponent.score + 1, leastFor(opponent));
        return isChased ? 1 - (chases[need] ??= chase(need)) : 1;
      };
      const [[chance]] = playTurn(rules, hands, {
        bank,
        farkle: 1 - next[mover.farkled.id],
        room: rules.exactTarget ? toTarget : Infinity,
        cap: Math.max(
          toTarget,
          leastFor(mover),
          isChased ? opponent.score - mover.score + longestLead : 0,
        ),
        passes: rules.forcedHotDice ? 12 : 1,
      });
      change = Math.max(change, Math.abs(chance - chances[stage][mover.id][opponent.id]));
      chances[stage][mover.id][opponent.id] = chance;
    }
  }
  return turns.map(([stage, a, b]) => [stage, a, b, chances[stage][a.id][b.id]]);
}

/** The most points that a player alone can expect to add, under `rounds`. */
export function mostPoints(rules) {
  const hands = exploreHands(rules);
  const toCome = remembered((turnsLeft, score, farkles, opened) => {
    if (!turnsLeft) return 0;
    const least = Math.max(rules.minBank, opened ? 0 : rules.opening) / 50;
    const isDue = farkles + 1 === rules.penaltyAfter;
    const full = isDue ? rules.farklePenalty / 50 : 0;
    const penalty = rules.floorAtZero ? Math.min(full, Math.max(score, 0)) : full;
    // No run of penalties can use up more than this.
    const safe = (total) => Math.min(total, (turnsLeft * rules.farklePenalty) / 50);
    return playTurn(rules, hands, {
      bank: (units) =>
        units >= least ? units + toCome(turnsLeft - 1, safe(score + units), 0, true) : -Infinity,
      farkle: toCome(turnsLeft - 1, score - penalty, isDue ? 0 : farkles + 1, opened) - penalty,
      win: 0,
      cap: 2 * CAP,
    })[0][0];
  });
  return toCome;
}
