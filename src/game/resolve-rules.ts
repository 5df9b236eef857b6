/** The door through which all rules enter the engine. */

import { checkKeyword, checkObject, MAX_POINTS, UNIT } from './checks.js';
import { type ErrorReason, type ErrorValues, FarkleError, quote } from './errors.js';
import { FACES } from './hand.js';
import { reachChance, unreachableGain } from './reach.js';
import { checkOption, OPTION_NAMES } from './rule-options.js';
import {
  hasOwnFaces,
  perRules,
  PRESET_NAMES,
  type PresetName,
  PRESETS,
  type Rules,
  type RulesInput,
  rulesKey,
  STANDARD,
} from './rules.js';
import { ofAKindPoints } from './scoring.js';
import { matchesSnapshot, type Snapshot, snapshotOf } from './snapshot.js';
import { modelOf } from './turn-model.js';

const CODE = 'invalid-rules';
export const LEAST_CHANCE_TO_BANK = 0.01;
/** Three 6s, which over 3% of first rolls hold with the usual faces. Up to it, no odds are needed. */
const SURELY_REACHED = 600;
const RULES_REMEMBERED = 64;
const INPUTS_REMEMBERED = 16;

/** Equal rules resolve to one object, so whatever `perRules` derives from them is shared. */
const byKey = new Map<string, Rules>();
const resolved = new WeakSet<object>();
/** What callers gave lately. A caller may change its object, so it is known by its contents. */
let recent: { given: Snapshot; rules: Rules }[] = [];
let latest: Rules | undefined;

/** Checks rules and fills in every option. The result is frozen. */
export function resolveRules(input?: RulesInput): Rules {
  return checkMixture(resolveScoring(input));
}

/** `resolveRules` for a question about one roll, which has an answer even if no game could end. */
export function resolveScoring(input: RulesInput = 'standard'): Rules {
  if (input === latest || resolved.has(input as object)) return (latest = input as Rules);
  for (const { given, rules } of recent) if (matchesSnapshot(input, given)) return rules;
  const rules = shared(checkOptions(typeof input === 'string' ? { preset: input } : input));
  recent = [{ given: snapshotOf(input), rules }, ...recent.slice(0, INPUTS_REMEMBERED - 1)];
  return rules;
}

function shared(rules: Rules): Rules {
  const key = rulesKey(rules);
  const known = byKey.get(key);
  if (known) return known;

  checkBankIsReachable(rules, 'opening');
  checkBankIsReachable(rules, 'minBank');
  if (byKey.size >= RULES_REMEMBERED) {
    byKey.clear();
    recent = [];
  }
  byKey.set(key, rules);
  resolved.add(rules);
  return rules;
}

function checkOptions(input: unknown): Rules {
  const given = checkObject(CODE, 'rules', input, ['preset', ...OPTION_NAMES]);
  const usual = { ...STANDARD, ...PRESETS[checkPreset(given.preset ?? 'standard')] };
  const options = OPTION_NAMES.map((name) => [
    name,
    checkOption(name, given[name] === undefined ? usual[name] : given[name]),
  ]);
  return Object.freeze(Object.fromEntries(options) as Rules);
}

function checkPreset(value: unknown): PresetName {
  const values = { name: typeof value === 'string' ? value : quote(value) };
  const allowed = `one of ${PRESET_NAMES.join(', ')}`;
  return checkKeyword(CODE, 'preset', value, PRESET_NAMES, allowed, {
    reason: 'unknown-preset',
    values,
  });
}

function reject(reason: ErrorReason, message: string, values?: ErrorValues): never {
  throw new FarkleError(CODE, message, { reason, values });
}

const checkMixture = /* @__PURE__ */ perRules((rules) => {
  checkEnding(rules);
  if (hasOwnFaces(rules)) checkScoring(rules);
  return rules;
});

/** Refuses an option that asks for an ending which the others rule out. */
function checkEnding({ exactTarget, equalTurns, lastTurn, rounds }: Rules): void {
  const other = rounds ? 'rounds' : equalTurns && 'equalTurns';
  if (exactTarget && other) {
    const values = { name: 'exactTarget', other };
    reject('options-clash', `exactTarget ends the game at once, so it excludes ${other}`, values);
  }
  if (equalTurns && !lastTurn && !rounds) {
    reject('option-needs', 'equalTurns needs lastTurn', { name: 'equalTurns', other: 'lastTurn' });
  }
}

/** Refuses `faces` under which a turn or a game might never end. */
function checkScoring(rules: Rules): void {
  if (!(reachChance(modelOf(rules), 1) >= LEAST_CHANCE_TO_BANK)) {
    reject('nothing-scores', 'with these faces, the best play banks in under 1% of turns');
  }
  if (unreachableGain(modelOf(rules)) * UNIT > MAX_POINTS) {
    reject('endless-turn', `with these faces, a turn could pass ${MAX_POINTS} points`);
  }
  if (rules.exactTarget && !FACES.some((face) => ofAKindPoints(rules, face, 1) === UNIT)) {
    reject('cannot-finish', 'exactTarget needs a single die that is worth 50');
  }
}

function checkBankIsReachable(rules: Rules, option: 'opening' | 'minBank'): void {
  const points = rules[option];
  if (points <= (hasOwnFaces(rules) ? 0 : SURELY_REACHED)) return;
  if (reachChance(modelOf(rules), points / UNIT) < LEAST_CHANCE_TO_BANK) {
    const message = `${option} ${points} is too high: the best play reaches it in under 1% of turns`;
    reject('unreachable-bank', message, { option, points });
  }
}
