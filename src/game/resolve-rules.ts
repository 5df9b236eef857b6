/** The door through which all rules enter the engine. */

import { checkBoolean, checkInteger, checkKeyword, checkList } from './checks.js';
import { checkObject, checkPoints, UNIT } from './checks.js';
import { FarkleError } from './errors.js';
import { reachChance } from './reach.js';
import { PRESET_NAMES, PRESETS, type Rules, type RulesInput, rulesKey, STANDARD } from './rules.js';

const CODE = 'invalid-rules';
const LEAST_CHANCE_TO_BANK = 0.01;
/** Three 6s, which over 3% of first rolls hold under any rules. Up to it, no odds are needed. */
const SURELY_REACHED = 600;
const RULES_REMEMBERED = 64;

/** Equal rules resolve to one object, so whatever `perRules` derives from them is shared. */
const byKey = new Map<string, Rules>();
const resolved = new WeakSet<object>();

/** Checks rules and fills in every option. The result is frozen. */
export function resolveRules(input: RulesInput = 'standard'): Rules {
  if (resolved.has(input as object)) return input as Rules;
  const rules = checkOptions(typeof input === 'string' ? { preset: input } : input);
  const key = rulesKey(rules);
  const known = byKey.get(key);
  if (known) return known;

  checkBankIsReachable(rules, 'opening');
  checkBankIsReachable(rules, 'minBank');
  if (byKey.size >= RULES_REMEMBERED) byKey.clear();
  byKey.set(key, rules);
  resolved.add(rules);
  return rules;
}

/** The least and the most points that an option may have. */
export function pointsRange(option: string): [least: number, most: number] {
  if (option === 'target') return [500, 20_000];
  return [0, option === 'farklePenalty' ? 1000 : 10_000];
}

function checkOptions(input: unknown): Rules {
  const given = checkObject(CODE, 'rules', input, ['preset', ...Object.keys(STANDARD)]);
  const preset = checkKeyword(CODE, 'preset', given.preset ?? 'standard', PRESET_NAMES);
  const options = Object.entries({ ...STANDARD, ...PRESETS[preset] }).map(([name, usual]) => [
    name,
    checkOption(name, given[name] === undefined ? usual : given[name]),
  ]);
  return Object.freeze(Object.fromEntries(options) as Rules);
}

function checkOption(name: string, value: unknown): Rules[keyof Rules] {
  switch (name) {
    case 'dice':
      return checkInteger(CODE, name, value, [5, 6]);
    case 'forcedHotDice':
    case 'lastTurn':
      return checkBoolean(CODE, name, value);
    case 'ofAKind':
      return checkOfAKind(name, value);
    default:
      return checkRulePoints(name, value);
  }
}

function checkOfAKind(name: string, value: unknown): Rules['ofAKind'] {
  if (Array.isArray(value)) {
    return Object.freeze(checkList(CODE, name, value, [3, 3], checkRulePoints)) as Rules['ofAKind'];
  }
  const allowed = 'double, add, none or a list of 3';
  return checkKeyword(CODE, name, value, ['double', 'add', 'none'] as const, allowed);
}

function checkRulePoints(name: string, value: unknown): number {
  return checkPoints(CODE, name, value, pointsRange(name));
}

function checkBankIsReachable(rules: Rules, option: 'opening' | 'minBank'): void {
  if (rules[option] <= SURELY_REACHED) return;
  if (reachChance(rules, rules[option] / UNIT) < LEAST_CHANCE_TO_BANK) {
    throw new FarkleError(
      CODE,
      `${option} ${rules[option]} is too high: the best play reaches it in under 1% of turns`,
    );
  }
}
