/** Rules as data: the options, the presets, and what identifies a set of rules. */

/** Every rule option. All points are multiples of 50, and 0 switches an option off. */
export interface Rules {
  /** How many dice a turn starts with. */
  readonly dice: 5 | 6;
  /** The score that ends the game: 500 to 20,000. */
  readonly target: number;
  /** Points for three 1s. */
  readonly threeOnes: number;
  /** Four, five and six of a kind: fixed points, the triple × 2, 4, 8, × 2, 3, 4, or nothing. */
  readonly ofAKind: readonly [number, number, number] | 'double' | 'add' | 'none';
  /** Points for 1 to 6. */
  readonly straight: number;
  /** Points for 1 to 5. */
  readonly lowStraight: number;
  /** Points for 2 to 6. */
  readonly highStraight: number;
  /** Points for pairs of three different faces. */
  readonly threePairs: number;
  /** Points for triples of two different faces. */
  readonly twoTriplets: number;
  /** Points for four of one face and two of another. */
  readonly fourAndPair: number;
  /** Points for three of one face and two of another. */
  readonly fullHouse: number;
  /** Points for six dice of which none scores otherwise. */
  readonly noScore: number;
  /** The least that a player's first bank may be. */
  readonly opening: number;
  /** The least that any bank may be. */
  readonly minBank: number;
  /** Whether hot dice must be rolled. */
  readonly forcedHotDice: boolean;
  /** Points taken at a player's third farkle in a row: up to 1,000. */
  readonly farklePenalty: number;
  /** Whether reaching the target gives every other player one more turn. */
  readonly lastTurn: boolean;
}

/** The name of a built-in set of rules. */
export type PresetName =
  'standard' | 'doubling' | 'boxed' | 'additive' | 'zilch' | 'tavern' | 'greed' | 'simple';

/** A preset's name, or changes to a preset (`standard` unless named). */
export type RulesInput = PresetName | ({ preset?: PresetName } & Partial<Rules>);

/** Saved games and win tables fill in options that they lack from here, so these never change. */
export const STANDARD: Rules = {
  dice: 6,
  target: 10000,
  threeOnes: 1000,
  ofAKind: [1000, 2000, 3000],
  straight: 2500,
  lowStraight: 0,
  highStraight: 0,
  threePairs: 1500,
  twoTriplets: 0,
  fourAndPair: 0,
  fullHouse: 0,
  noScore: 0,
  opening: 0,
  minBank: 0,
  forcedHotDice: false,
  farklePenalty: 0,
  lastTurn: true,
};

/** How each preset differs from `standard`. */
export const PRESETS: Readonly<Record<PresetName, Partial<Rules>>> = {
  standard: {},
  doubling: { ofAKind: 'double', straight: 1500, twoTriplets: 2500 },
  boxed: { threeOnes: 300, straight: 1500, twoTriplets: 2500, fourAndPair: 1500, opening: 500 },
  additive: {
    ofAKind: 'add',
    straight: 1500,
    threePairs: 750,
    minBank: 300,
    farklePenalty: 500,
    lastTurn: false,
  },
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
};

/** The names of the built-in rules. */
export const PRESET_NAMES: readonly PresetName[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(PRESETS) as PresetName[],
);

/** The farkle in a row that costs `farklePenalty`. */
export const PENALTY_FARKLE = 3;

/** The options in which `rules` differ from `base`, in the order of `base`. */
export function changedOptions(rules: Rules, base: Rules = STANDARD): Partial<Rules> {
  const options = Object.keys(base) as (keyof Rules)[];
  const changed = options.filter((option) => String(rules[option]) !== String(base[option]));
  return Object.fromEntries(changed.map((option) => [option, rules[option]]));
}

/**
 * Text that is equal for equal rules. It lists only the differences from `standard`, so an option
 * that is added later changes no existing key, and no game's id.
 */
export function rulesKey(rules: Rules): string {
  return JSON.stringify(changedOptions(rules));
}

/** The least that a player may bank. */
export function leastBank(rules: Rules, opened: boolean): number {
  return Math.max(rules.minBank, opened ? 0 : rules.opening);
}

/** Remembers what `compute` derives from a rules object, for as long as that object lives. */
export function perRules<Derived>(compute: (rules: Rules) => Derived): (rules: Rules) => Derived {
  const known = new WeakMap<Rules, Derived>();
  return (rules) => {
    if (!known.has(rules)) known.set(rules, compute(rules));
    return known.get(rules) as Derived;
  };
}
