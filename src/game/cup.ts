/** Loaded dice, and the cup of them that a seat plays with. */

import { checkInteger, checkList, checkObject, WILD } from './checks.js';
import { FarkleError, refuse } from './errors.js';
import { FACES } from './hand.js';
import { memo } from './memo.js';
import type { Rules } from './rules.js';

/** A die that need not be fair. */
export interface Die {
  /** How often each of the faces 1 to 6 comes up, against the others. */
  readonly weights: readonly number[];
  /** The face, 1 to 6, that is replaced by a wild one. */
  readonly wild?: number;
  readonly name?: string;
}

/** A seat's dice, as many as the rules have. */
export type Cup = readonly Die[];

/** A cup for each seat. `null` stands for fair dice. */
export type Cups = readonly (Cup | null)[];

export const FAIR_DIE: Die = /* @__PURE__ */ Object.freeze({
  weights: /* @__PURE__ */ Object.freeze([1, 1, 1, 1, 1, 1]),
});

/** The limit on the dice that someone owns. */
export const MOST_DICE = 300;

const CODE = 'invalid-cup';
/** Whole weights stay exact in the product of six, and no weight is so small that it rounds away. */
const WEIGHTS = [1e-6, 1e6] as const;
const LONGEST_NAME = 200;

/** The options whose solvers take both sides to roll alike. */
const EXCLUDED = ['piggyback', 'extendSets', 'farklePenalty', 'rounds'] as const;

/** Whatever else the file of a fan site holds about a die, such as its game, is left behind. */
export function checkDie(label: string, value: unknown): Die {
  const given = checkObject(CODE, label, value);
  const { wild = null, name } = given;
  const [least, most] = WEIGHTS;
  const weights = checkList(CODE, `${label}.weights`, given.weights, [6, 6], (item, weight) =>
    weight === 0 || (typeof weight === 'number' && weight >= least && weight <= most)
      ? weight + 0
      : refuse(CODE, item, `0, or a number from ${least} to ${most}`, weight),
  );
  if (!weights.some(Boolean)) refuse(CODE, `${label}.weights`, 'above 0 for some face', weights);
  if (name !== undefined && (typeof name !== 'string' || name.length > LONGEST_NAME)) {
    refuse(CODE, `${label}.name`, `a string of up to ${LONGEST_NAME} characters`, name);
  }
  return {
    weights,
    ...(wild !== null && { wild: checkInteger(CODE, `${label}.wild`, wild, [1, 6]) }),
    ...(name !== undefined && { name }),
  };
}

/** The first of these rules' options that cups do not mix with. */
function optionAgainstCups(rules: Rules): (typeof EXCLUDED)[number] | undefined {
  return EXCLUDED.find((option) => rules[option]);
}

export function checkAllowsCups(rules: Rules): void {
  const name = optionAgainstCups(rules);
  if (!name) return;
  const message = `cups cannot be used with ${name}, whose exact play takes all seats to roll alike`;
  throw new FarkleError(CODE, message, { reason: 'cups-clash', values: { name } });
}

/** A cup whose dice are all fair is no cup, so that it gives just what fair dice give. */
export function checkCup(label: string, value: unknown, rules: Rules): Cup | undefined {
  if (value === undefined || value === null) return undefined;
  const cup = checkList(CODE, label, value, [rules.dice, rules.dice], checkDie);
  if (cup.every(isFair)) return undefined;
  checkAllowsCups(rules);
  return cup;
}

/** A cup for each of so many seats, unless all have fair dice. */
export function checkCups(value: unknown, seats: number, rules: Rules): Cups | undefined {
  if (value === undefined || value === null) return undefined;
  const check = (label: string, cup: unknown): Cup | null => checkCup(label, cup, rules) ?? null;
  const cups = checkList(CODE, 'cups', value, [seats, seats], check);
  return cups.some(Boolean) ? cups : undefined;
}

/** What a die shows in place of 1 to 6. */
export function facesOf({ wild }: Die): number[] {
  return FACES.map((face) => (face === wild ? WILD : face));
}

export function totalWeight({ weights }: Die): number {
  return weights.reduce((sum, weight) => sum + weight);
}

/** The chance that a die shows a face, which may be the wild one. */
export function faceChance(die: Die, face: number): number {
  return (die.weights[facesOf(die).indexOf(face)] ?? 0) / totalWeight(die);
}

/** Text that is equal for dice of one **kind**: with the same odds, whatever their names. */
export const dieKey = /* @__PURE__ */ memo((die: Die) => {
  const total = totalWeight(die);
  const wild = die.wild && die.weights[die.wild - 1] ? die.wild : 0;
  // Twelve digits, so that 0.1 to 0.3 is 1 to 3.
  return [wild, ...die.weights.map((weight) => +(weight / total).toPrecision(12))].join();
});

export function isFair(die: Die): boolean {
  return dieKey(die) === dieKey(FAIR_DIE);
}

/** The dice of one kind in a cup. */
export interface Kind {
  die: Die;
  count: number;
  /** What each of these dice adds to the number of a hand that holds it. */
  step: number;
}

/** A cup by its kinds. Its hands are numbered in mixed radix, from 1 to `full`, which is all the dice. */
export interface Kinds {
  /** Equal for cups with the same kinds of dice, in any order. */
  key: string;
  kinds: Kind[];
  /** For each die of the cup, its kind's step. */
  steps: number[];
  full: number;
}

export const kindsOf = /* @__PURE__ */ memo((cup: Cup): Kinds => {
  const byKey = new Map<string, Kind>();
  for (const die of cup) {
    const kind = byKey.get(dieKey(die)) ?? { die, count: 0, step: 0 };
    byKey.set(dieKey(die), kind);
    kind.count++;
  }
  // The key starts with the wild face, so cups that differ only in weights number their hands alike.
  const sorted = [...byKey].sort(([a, one], [b, two]) => one.count - two.count || (a < b ? -1 : 1));
  let hands = 1;
  for (const [, kind] of sorted) {
    kind.step = hands;
    hands *= kind.count + 1;
  }
  return {
    key: sorted.map(([key, { count }]) => `${count}×${key}`).join(' '),
    kinds: sorted.map(([, kind]) => kind),
    steps: cup.map((die) => (byKey.get(dieKey(die)) as Kind).step),
    full: hands - 1,
  };
});

/** Text that is equal for cups that play alike. It is empty for fair dice. */
export function cupKey(cup?: Cup | null): string {
  return cup ? kindsOf(cup).key : '';
}

/** Text that is equal for tables at which the same cups meet, in any order. */
export function cupsKey(cups: Cups = []): string {
  return cups.map(cupKey).sort().join(';');
}

/** Some dice, and after them as many fair ones as a cup lacks. */
export function filledUp(dice: readonly Die[], size: number): Die[] {
  return [...dice, ...Array<Die>(Math.max(size - dice.length, 0)).fill(FAIR_DIE)];
}

/** Refuses a face that its die cannot show. `thrown` has each die's index in the cup. */
export function checkThrow(cup: Cup, thrown: readonly number[], dice: readonly number[]): void {
  dice.forEach((face, place) => {
    const die = cup[thrown[place]];
    if (faceChance(die, face)) return;
    const faces = facesOf(die).filter((one) => faceChance(die, one));
    const allowed = `a face that die ${thrown[place]} of the cup can show: ${faces.join(', ')}`;
    refuse('invalid-dice', `dice[${place}]`, allowed, face);
  });
}

/**
 * Visits one way to take a keep from a roll for each hand that it can leave. `steps` are those of the
 * roll's dice. The visitor gets the places as bits, and the sum of their steps. The first dice come first.
 */
export function forEachWay(
  roll: readonly number[],
  steps: readonly number[],
  keep: readonly number[],
  visit: (places: number, taken: number) => void,
): void {
  const seen: number[] = [];
  const take = (index: number, from: number, places: number, taken: number): void => {
    if (index === keep.length) {
      if (!seen.includes(taken)) visit(places, taken);
      return void seen.push(taken);
    }
    const isSameNext = keep[index + 1] === keep[index];
    for (let place = from; place < roll.length; place++) {
      if (roll[place] !== keep[index]) continue;
      take(index + 1, isSameNext ? place + 1 : 0, places | (1 << place), taken + steps[place]);
    }
  };
  take(0, 0, 0, 0);
}
