/** Sets of rules: the presets, and what identifies a set. */

import { memo } from './memo.js';
import { OPTION_NAMES, OPTIONS, type Rules, sameValue } from './rule-options.js';

export type { Rules };

/** The name of a built-in set of rules. */
export type PresetName =
  | 'standard'
  | 'doubling'
  | 'boxed'
  | 'additive'
  | 'zilch'
  | 'tavern'
  | 'greed'
  | 'simple'
  | 'tenRounds';

/** A preset's name, or changes to a preset (`standard` unless named). */
export type RulesInput = PresetName | ({ preset?: PresetName } & Partial<Rules>);

export const STANDARD = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, OPTIONS[name].standard]),
) as unknown as Rules;

const ADDITIVE = {
  ofAKind: 'add',
  straight: 1500,
  threePairs: 750,
  minBank: 300,
  farklePenalty: 500,
  lastTurn: false,
} as const;

/** How each preset differs from `standard`. */
export const PRESETS: Readonly<Record<PresetName, Partial<Rules>>> = {
  standard: {},
  doubling: { ofAKind: 'double', straight: 1500, twoTriplets: 2500 },
  boxed: { threeOnes: 300, straight: 1500, twoTriplets: 2500, fourAndPair: 1500, opening: 500 },
  additive: ADDITIVE,
  zilch: {
    ofAKind: 'double',
    straight: 1500,
    fourAndPair: 1500,
    noScore: 500,
    minBank: 300,
    farklePenalty: 500,
  },
  tavern: {
    target: 4000,
    ofAKind: 'double',
    straight: 1500,
    lowStraight: 500,
    highStraight: 750,
    threePairs: 0,
    lastTurn: false,
  },
  greed: { dice: 5, target: 3000, ofAKind: 'none', straight: 0, threePairs: 0, opening: 300 },
  simple: { ofAKind: 'none', straight: 0, threePairs: 0, lastTurn: false },
  tenRounds: { ...ADDITIVE, rounds: 10 },
};

/** The names of the built-in rules. */
export const PRESET_NAMES: readonly PresetName[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(PRESETS) as PresetName[],
);

/** The farkle in a row that costs `farklePenalty`. */
export function penaltyFarkle(rules: Rules): number {
  return rules.penaltyAfter ?? OPTIONS.penaltyAfter.standard;
}

/** Whether `faces` changes any face, so that nothing can be taken for granted about the odds. */
export function hasOwnFaces({ faces = {} }: Rules): boolean {
  return Object.keys(faces).length > 0;
}

/** The options in which `rules` differ from `base`. */
export function changedOptions(rules: Rules, base: Rules = STANDARD): Partial<Rules> {
  const changed = OPTION_NAMES.filter((option) => !sameValue(rules[option], base[option]));
  return Object.fromEntries(changed.map((option) => [option, rules[option]]));
}

/**
 * Text that is equal for equal rules. It lists only the differences from `standard`, so an option
 * that is added later changes no existing key, and no game's id.
 */
export const rulesKey = /* @__PURE__ */ perRules((rules) => JSON.stringify(changedOptions(rules)));

/** Whether two sets of rules have the same value for every option. */
export function sameRules(one: Rules, other: Rules): boolean {
  return one === other || rulesKey(one) === rulesKey(other);
}

/** The least that a player may bank. */
export function leastBank(rules: Rules, opened: boolean): number {
  return Math.max(rules.minBank, opened ? 0 : rules.opening);
}

/** Whether reaching the target leaves the others a last turn. An exact target never does. */
export function hasLastTurn({ lastTurn, exactTarget }: Rules): boolean {
  return lastTurn && !exactTarget;
}

/** Remembers what `compute` derives from a rules object. Equal rules resolve to one object. */
export function perRules<Derived>(compute: (rules: Rules) => Derived): (rules: Rules) => Derived {
  return memo(compute);
}

/** The rules for counting points, in which a throw that would win at once scores as any other. */
export const withoutInstantWin = /* @__PURE__ */ perRules((rules): Rules =>
  rules.instantWin === 'none' ? rules : { ...rules, instantWin: 'none' },
);
