/** Which dice may be kept, and what they are worth. Callers have checked the dice and rules. */

import { WILD } from './checks.js';
import { refuse } from './errors.js';
import { FACES, repeat } from './hand.js';
import type { CombinationName } from './rule-options.js';
import { perRules, type Rules } from './rules.js';

/** Dice that may be set aside together. */
export interface Keep {
  /** The faces, ascending. */
  dice: number[];
  /** What their best partition into combinations is worth. */
  points: number;
}

/** One combination within a keep. */
export interface KeepPart {
  /**
   * `single`, `ofAKind` for several of a face, `extension` for dice that add to an open set, or the
   * option that gives it its points.
   */
  kind:
    | 'single'
    | 'ofAKind'
    | 'extension'
    | 'straight'
    | 'lowStraight'
    | 'highStraight'
    | 'threePairs'
    | 'twoTriplets'
    | 'fourAndPair'
    | 'fullHouse'
    | 'noScore';
  /** The faces, ascending. */
  dice: number[];
  points: number;
}

/** Dice as one number with four bits for each face's count, wilds last. Adding tallies joins dice. */
function tally(dice: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < dice.length; index++) sum += 1 << (4 * Math.min(dice[index] - 1, 6));
  return sum;
}

/** Counts stay below 8, so a face's top bit survives a subtraction unless that face runs short. */
const TOP_BITS = 0x8888888;

function contains(whole: number, part: number): boolean {
  return (((whole | TOP_BITS) - part) & TOP_BITS) === TOP_BITS;
}

/** Points for one to six dice of a face as a single combination; 0 when they are none. */
export function ofAKindPoints(rules: Rules, face: number, count: number): number {
  const { ofAKind, threeOnes } = rules;
  const own = rules.faces?.[face as 1];
  if (own) return own[count - 1];
  if (count < 3) return count > 1 ? 0 : face === 1 ? 100 : face === 5 ? 50 : 0;
  const triple = face === 1 ? threeOnes : face * 100;
  if (count === 3) return triple;
  if (ofAKind === 'double') return triple * 2 ** (count - 3);
  if (ofAKind === 'add') return triple * (count - 2);
  return ofAKind === 'none' ? 0 : ofAKind[count - 4];
}

const combinations = /* @__PURE__ */ perRules((rules): readonly Readonly<KeepPart>[] => {
  const found: KeepPart[] = [];
  const add = (kind: CombinationName, ...parts: number[][]): void => {
    if (rules[kind]) found.push({ kind, dice: parts.flat().sort(), points: rules[kind] });
  };
  add('straight', FACES);
  add('lowStraight', FACES.slice(0, 5));
  add('highStraight', FACES.slice(1));
  for (const a of FACES) {
    for (const count of FACES) {
      const points = ofAKindPoints(rules, a, count);
      if (points)
        found.push({ kind: count > 1 ? 'ofAKind' : 'single', dice: repeat(a, count), points });
    }
    for (const b of FACES.filter((face) => face !== a)) {
      add('fullHouse', repeat(a, 3), [b, b]);
      add('fourAndPair', repeat(a, 4), [b, b]);
      if (b < a) continue;
      add('twoTriplets', repeat(a, 3), repeat(b, 3));
      for (const c of FACES.slice(b)) add('threePairs', [a, a, b, b, c, c]);
    }
  }
  return found;
});

/** A wild stands for any face in a combination of three or more dice, of which one at least is not wild. */
const wildCombinations = /* @__PURE__ */ perRules((rules): readonly Readonly<KeepPart>[] => {
  const found = [...combinations(rules)];
  for (const part of combinations(rules).filter(({ dice }) => dice.length >= 3)) {
    const variants = new Map([[tally(part.dice), part.dice]]);
    for (const dice of variants.values()) {
      for (let place = 0; place < dice.length && dice[1] !== WILD; place++) {
        const wilder = [...dice.toSpliced(place, 1), WILD];
        if (variants.has(tally(wilder))) continue;
        variants.set(tally(wilder), wilder);
        found.push({ ...part, dice: wilder });
      }
    }
  }
  // Of the combinations that some dice can be, only the richest matters.
  const richestLast = found.sort((a, b) => a.points - b.points);
  return [...new Map(richestLast.map((part) => [tally(part.dice), part])).values()];
});

function byWorth(a: Keep, b: Keep): number {
  return b.points - a.points || b.dice.length - a.dice.length || tally(a.dice) - tally(b.dice);
}

/** Every selection that splits into combinations, at its best split: an unbounded knapsack. */
function keepsFrom(parts: readonly KeepPart[], rules: Rules): (Keep & { tally: number })[] {
  const best = new Map<number, Keep>([[0, { dice: [], points: 0 }]]);
  for (const combination of parts) {
    for (let size = 0; size + combination.dice.length <= rules.dice; size++) {
      for (const keep of best.values()) {
        if (keep.dice.length !== size) continue;
        const dice = [...keep.dice, ...combination.dice].sort();
        const points = keep.points + combination.points;
        if (points > (best.get(tally(dice))?.points ?? 0)) best.set(tally(dice), { dice, points });
      }
    }
  }
  best.delete(0);
  return Array.from(best, ([key, keep]) => ({ ...keep, tally: key })).sort(byWorth);
}

const allKeeps = /* @__PURE__ */ perRules((rules) => keepsFrom(combinations(rules), rules));
const wildKeeps = /* @__PURE__ */ perRules((rules) => keepsFrom(wildCombinations(rules), rules));

/** What some more dice of its face add to an open set. They may be kept if that is above 0. */
function extension(rules: Rules, openSet: readonly number[], count: number): Keep {
  const dice = repeat(openSet[0], count);
  const worth = (set: readonly number[]): number => findKeep(allKeeps(rules), set)?.points ?? 0;
  return { dice, points: worth([...openSet, ...dice]) - worth(openSet) };
}

/** Beside an open set at most three dice are rolled, so no combination has several faces. */
function keepsBeside(roll: readonly number[], rules: Rules, openSet: readonly number[]): Keep[] {
  const others = roll.filter((die) => die !== openSet[0]);
  const plain = sharedKeeps(others, rules);
  const keeps = [...plain];
  for (let count = roll.length - others.length; count > 0; count--) {
    const added = extension(rules, openSet, count);
    if (added.points <= 0) continue;
    const joined = ({ dice, points }: Keep): Keep => ({
      dice: [...dice, ...added.dice].sort(),
      points: points + added.points,
    });
    keeps.push(added, ...plain.map(joined));
  }
  return keeps.sort(byWorth);
}

/** Whether a throw wins the game at once. */
export function winsAtOnce(roll: readonly number[], { instantWin, dice }: Rules): boolean {
  const face = instantWin === 'any' ? roll[0] : instantWin === 'ones' && 1;
  return !!face && face !== WILD && roll.length === dice && roll.every((die) => die === face);
}

/** By the roll's tally, with any open set in place of the wilds. There are 924 rolls without either. */
const knownKeeps = /* @__PURE__ */ perRules(() => new Map<number, readonly Keep[]>());

/** The keeps of a roll: most points first, and then most dice. Callers get the same objects. */
export function sharedKeeps(
  roll: readonly number[],
  rules: Rules,
  openSet?: readonly number[],
): readonly Readonly<Keep>[] {
  const known = knownKeeps(rules);
  const key = tally(roll) + (openSet?.length ? (8 * openSet.length + openSet[0]) << 24 : 0);
  let keeps = known.get(key);
  if (!keeps) known.set(key, (keeps = findKeeps(roll, rules, openSet)));
  return keeps;
}

function findKeeps(roll: readonly number[], rules: Rules, openSet?: readonly number[]): Keep[] {
  if (openSet?.length) return keepsBeside(roll, rules, openSet);
  if (rules.toxicTwos && includesDice(roll, [2, 2, 2, 2]) && !winsAtOnce(roll, rules)) return [];
  const whole = tally(roll);
  const keeps = (roll.includes(WILD) ? wildKeeps : allKeeps)(rules).filter((keep) =>
    contains(whole, keep.tally),
  );
  if (!keeps.length && roll.length === 6 && rules.noScore) {
    return [{ dice: [...roll].sort(), points: rules.noScore }];
  }
  return keeps;
}

/** The keeps of a roll, as copies that may be handed on. None means a farkle. */
export function keepsOf(
  roll: readonly number[],
  rules: Rules,
  openSet?: readonly number[],
): Keep[] {
  return sharedKeeps(roll, rules, openSet).map(copyKeep);
}

export function copyKeep({ dice, points }: Keep): Keep {
  return { dice: dice.slice(), points };
}

/** Whether `part` is among `whole`, die for die. */
export function includesDice(whole: readonly number[], part: readonly number[]): boolean {
  return contains(tally(whole), tally(part));
}

/** The keep that has exactly these dice, in any order. */
export function findKeep(keeps: readonly Keep[], dice: readonly number[]): Keep | undefined {
  const wanted = tally(dice);
  return keeps.find((keep) => keep.dice.length === dice.length && tally(keep.dice) === wanted);
}

/** What is left of `dice` when `taken` are gone, die for die. */
export function without(dice: readonly number[], taken: readonly number[]): number[] {
  const left = [...dice];
  for (const face of taken) if (left.includes(face)) left.splice(left.indexOf(face), 1);
  return left.sort();
}

export function facesAt(roll: readonly number[], places: readonly number[]): number[] {
  return places.map((place) => roll[place]);
}

/** Where these faces lie in a roll. Of equal dice, those at `preferred` places come first, and then the earliest. */
export function placesOf<Face>(
  roll: readonly Face[],
  faces: readonly Face[],
  preferred: readonly number[] = [],
): number[] {
  const wanted = [...faces];
  return [...new Set([...preferred, ...roll.keys()])].filter((place) => {
    const index = wanted.indexOf(roll[place]);
    return index >= 0 && wanted.splice(index, 1);
  });
}

/** The keep that these dice of a roll make. If they make none, the error names those at fault. */
export function checkKeep(
  roll: readonly number[],
  dice: readonly number[],
  rules: Rules,
  openSet?: readonly number[],
): Keep {
  const keeps = sharedKeeps(roll, rules, openSet);
  return copyKeep(findKeep(keeps, dice) ?? refuseKeep(roll, dice, keeps));
}

function refuseKeep(
  roll: readonly number[],
  dice: readonly number[],
  keeps: readonly Keep[],
): never {
  const from = `from the roll ${roll.join(' ')}`;
  if (!includesDice(roll, dice)) {
    refuse('illegal-keep', 'keep', `dice ${from}`, dice, {
      reason: 'not-in-roll',
      values: { dice: without(dice, roll) },
    });
  }
  const within = keeps.filter((other) => includesDice(dice, other.dice));
  const scoring = within.sort((a, b) => b.dice.length - a.dice.length).at(0)?.dice ?? [];
  return refuse(
    'illegal-keep',
    'keep',
    `one or more dice that all score ${from}`,
    dice,
    dice.length
      ? { reason: 'dice-do-not-score', values: { dice: without(dice, scoring) } }
      : { reason: 'nothing-kept', values: {} },
  );
}

/** Every way to split dice into combinations. Each step takes the first die, to spare repeats. */
function splitsOf(dice: readonly number[], parts: readonly KeepPart[]): Readonly<KeepPart>[][] {
  if (!dice.length) return [[]];
  const whole = tally(dice);
  const within = parts.filter((part) => contains(whole, tally(part.dice)));
  return within
    .filter((part) => part.dice.includes(dice[0]))
    .flatMap((part) => splitsOf(without(dice, part.dice), within).map((rest) => [part, ...rest]));
}

/** A keep's best split, richest part first. Of equal splits, it is the one with the fewest parts. */
export function partsOf(keep: Keep, rules: Rules, openSet: readonly number[] = []): KeepPart[] {
  const dice = keep.dice.filter((die) => die !== openSet[0]);
  const count = keep.dice.length - dice.length;
  const added: KeepPart[] = count
    ? [{ kind: 'extension', ...extension(rules, openSet, count) }]
    : [];
  const best = splitsOf(dice, (dice.includes(WILD) ? wildCombinations : combinations)(rules))
    .map((parts) => [...added, ...parts])
    .filter((parts) => parts.reduce((sum, part) => sum + part.points, 0) === keep.points)
    .sort((a, b) => a.length - b.length)
    .at(0);
  return (best ?? [{ kind: 'noScore' as const, dice, points: keep.points }])
    .map((part) => ({ ...part, dice: [...part.dice] }))
    .sort((a, b) => b.points - a.points);
}
