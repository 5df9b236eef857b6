/** What a roll can offer, and how likely each offer is. */

import { UNIT } from './checks.js';
import { handAfter, handNumber, handsOf } from './hand.js';
import { perRules, type Rules } from './rules.js';
import { diceAfter, sharedKeeps, winsAtOnce } from './scoring.js';

/** A keep, reduced to what matters for the rest of the turn. */
export interface Choice {
  /** Its points, in units of 50. */
  units: number;
  /** The number of the hand that it leaves. That is `rules.dice` on hot dice, and only then. */
  hand: number;
}

/** The rolls that offer the same choices, richest first. */
export interface RollGroup {
  chance: number;
  choices: Choice[];
}

/** All that a roll of some hand can bring. */
export interface RollOdds {
  farkle: number;
  /** The chance of an instant win. Such throws are in no group. */
  win: number;
  groups: RollGroup[];
  /** The mean of the richest keep, in units of 50, with a farkle as 0. */
  meanKeep: number;
}

/** Visits each roll once in ascending order, with the number of orders in which it can fall. */
function forEachRoll(count: number, visit: (roll: number[], ways: number) => void): void {
  const roll: number[] = [];
  const extend = (length: number, last: number, run: number, ways: number): void => {
    if (length === count) return visit(roll, ways);
    for (let face = last; face <= 6; face++) {
      const nextRun = face === last ? run + 1 : 1;
      roll[length] = face;
      extend(length + 1, face, nextRun, (ways * (length + 1)) / nextRun);
    }
  };
  extend(0, 1, 0, 1);
}

function groupRolls(rules: Rules, number: number): RollOdds {
  const from = handsOf(rules)[number - 1];
  const groups = new Map<string, { ways: number; choices: Choice[] }>();
  let farkles = 0;
  let wins = 0;
  forEachRoll(from.diceLeft, (roll, ways) => {
    if (winsAtOnce(roll, rules)) return void wins++;
    const choices: Choice[] = [];
    let key = '';
    for (const keep of sharedKeeps(roll, rules, from.openSet)) {
      const units = keep.points / UNIT;
      // A first answer waits for this loop, so it makes hands only where it has to.
      const hand = rules.extendSets
        ? handNumber(rules, handAfter(rules, from, keep.dice))
        : diceAfter(rules, from.diceLeft, keep.dice.length);
      const last = choices.at(-1);
      if (last?.units === units && last.hand === hand) continue;
      choices.push({ units, hand });
      key += String.fromCharCode(units, hand);
    }
    if (key) groups.set(key, { ways: ways + (groups.get(key)?.ways ?? 0), choices });
    else farkles += ways;
  });
  const rolls = 6 ** from.diceLeft;
  const found = Array.from(groups.values(), ({ ways, choices }) => ({
    chance: ways / rolls,
    choices,
  }));
  return {
    farkle: farkles / rolls,
    win: wins / rolls,
    groups: found,
    meanKeep: found.reduce((sum, { chance, choices }) => sum + chance * choices[0].units, 0),
  };
}

const knownOdds = /* @__PURE__ */ perRules((): RollOdds[] => []);

/** The odds of rolling the hand of this number. The 46,656 rolls of six fall into about 120 groups. */
export function rollOdds(rules: Rules, hand: number): RollOdds {
  return (knownOdds(rules)[hand] ??= groupRolls(rules, hand));
}
