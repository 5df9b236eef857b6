/** What a roll can offer, and how likely each offer is. */

import { UNIT } from './checks.js';
import { perRules, type Rules } from './rules.js';
import { diceAfter, sharedKeeps } from './scoring.js';

/** A keep, reduced to what matters for the rest of the turn. */
export interface Choice {
  /** Its points, in units of 50. */
  units: number;
  /** How many dice the next roll has. That is `rules.dice` on hot dice, and only then. */
  dice: number;
}

/** The rolls that offer the same choices, richest first. */
export interface RollGroup {
  chance: number;
  choices: Choice[];
}

/** All that a roll of some number of dice can bring. */
export interface RollOdds {
  farkle: number;
  groups: RollGroup[];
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

function groupRolls(rules: Rules, count: number): RollOdds {
  const groups = new Map<string, { ways: number; choices: Choice[] }>();
  let farkles = 0;
  forEachRoll(count, (roll, ways) => {
    const choices: Choice[] = [];
    let key = '';
    for (const keep of sharedKeeps(roll, rules)) {
      const units = keep.points / UNIT;
      const dice = diceAfter(rules, count, keep.dice.length);
      const last = choices.at(-1);
      if (last?.units === units && last.dice === dice) continue;
      choices.push({ units, dice });
      key += String.fromCharCode(units, dice);
    }
    if (key) groups.set(key, { ways: ways + (groups.get(key)?.ways ?? 0), choices });
    else farkles += ways;
  });
  const rolls = 6 ** count;
  return {
    farkle: farkles / rolls,
    groups: Array.from(groups.values(), ({ ways, choices }) => ({ chance: ways / rolls, choices })),
  };
}

const knownOdds = /* @__PURE__ */ perRules((): RollOdds[] => []);

/** The odds of rolling `count` dice. The 46,656 rolls of six fall into about 120 groups. */
export function rollOdds(rules: Rules, count: number): RollOdds {
  return (knownOdds(rules)[count] ??= groupRolls(rules, count));
}
