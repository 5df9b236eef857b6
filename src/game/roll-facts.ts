/** The public questions about a single roll. */

import { checkDice, checkInteger } from './checks.js';
import { refuse } from './errors.js';
import { handNumber } from './hand.js';
import { resolveScoring } from './resolve-rules.js';
import type { Rules, RulesInput } from './rules.js';
import { checkKeep, copyKeep, type Keep, type KeepPart, partsOf, sharedKeeps } from './scoring.js';
import { modelOf } from './turn-model.js';

/** Checks the open set beside which `count` dice are rolled. None is an empty list. */
export function checkOpenSet(value: unknown, count: number, rules: Rules): number[] {
  if (value === undefined || value === null) return [];
  const set = checkDice('openSet', value, [0, rules.dice - count]);
  if (set.length && !(rules.extendSets && set[2] && set.every((die) => die === set[0]))) {
    refuse('invalid-dice', 'openSet', 'three or more of one face, under extendSets', value);
  }
  return set;
}

/** Cups do not mix with `extendSets`, so there no die is wild. */
function checkRoll(dice: unknown, rules: Rules): number[] {
  return checkDice('dice', dice, [0, rules.dice], !rules.extendSets);
}

function checkedKeeps(dice: unknown, rules?: RulesInput, openSet?: unknown): readonly Keep[] {
  const checked = resolveScoring(rules);
  const roll = checkRoll(dice, checked);
  return sharedKeeps(roll, checked, checkOpenSet(openSet, roll.length, checked));
}

/** Each selection of these dice that may be kept, most points first. None means a farkle. */
export function legalKeeps(
  dice: readonly number[],
  rules?: RulesInput,
  openSet?: readonly number[],
): Keep[] {
  return checkedKeeps(dice, rules, openSet).map(copyKeep);
}

/** The most that these dice score, or add to an open set. Dice that do not score add nothing. */
export function score(
  dice: readonly number[],
  rules?: RulesInput,
  openSet?: readonly number[],
): number {
  return checkedKeeps(dice, rules, openSet).at(0)?.points ?? 0;
}

/** The combinations that a keep is made of, richest first. A die that does not score is an error. */
export function explainKeep(
  dice: readonly number[],
  rules?: RulesInput,
  openSet?: readonly number[],
): KeepPart[] {
  const checked = resolveScoring(rules);
  const kept = checkRoll(dice, checked);
  const set = checkOpenSet(openSet, kept.length, checked);
  return kept.length ? partsOf(checkKeep(kept, kept, checked, set), checked, set) : [];
}

/** The exact chance, from 0 to 1, that a roll of this many dice is a farkle. */
export function farkleOdds(
  diceCount: number,
  rules?: RulesInput,
  openSet?: readonly number[],
): number {
  const checked = resolveScoring(rules);
  const diceLeft = checkInteger('invalid-dice', 'diceCount', diceCount, [1, checked.dice]);
  const hand = { diceLeft, openSet: checkOpenSet(openSet, diceLeft, checked) };
  return modelOf(checked).odds(handNumber(checked, hand)).farkle;
}
