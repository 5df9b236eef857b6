/** Which dice may be kept, and what they are worth. Callers have checked the dice and rules. */

import { perRules, type Rules } from './rules.js';

/** Dice that may be set aside together. */
export interface Keep {
  /** The faces, ascending. */
  dice: number[];
  /** What their best partition into combinations is worth. */
  points: number;
}

export const FACES = [1, 2, 3, 4, 5, 6];

/** Dice as one number with four bits for each face's count, so that adding tallies joins dice. */
function tally(dice: readonly number[]): number {
  return dice.reduce((sum, face) => sum + (1 << (4 * (face - 1))), 0);
}

/** Counts stay below 8, so a face's top bit survives a subtraction unless that face runs short. */
const TOP_BITS = 0x888888;

function contains(whole: number, part: number): boolean {
  return (((whole | TOP_BITS) - part) & TOP_BITS) === TOP_BITS;
}

function repeat(face: number, count: number): number[] {
  return Array<number>(count).fill(face);
}

/** Points for three to six dice of one face as a single combination; 0 when they are none. */
export function ofAKindPoints({ ofAKind, threeOnes }: Rules, face: number, count: number): number {
  const triple = face === 1 ? threeOnes : face * 100;
  if (count === 3) return triple;
  if (ofAKind === 'double') return triple * 2 ** (count - 3);
  if (ofAKind === 'add') return triple * (count - 2);
  return ofAKind === 'none' ? 0 : ofAKind[count - 4];
}

function combinations(rules: Rules): Keep[] {
  const found: Keep[] = [];
  const add = (points: number, ...parts: number[][]): void => {
    if (points) found.push({ dice: parts.flat(), points });
  };
  add(100, [1]);
  add(50, [5]);
  add(rules.straight, FACES);
  add(rules.lowStraight, FACES.slice(0, 5));
  add(rules.highStraight, FACES.slice(1));
  for (const a of FACES) {
    for (const count of [3, 4, 5, 6]) add(ofAKindPoints(rules, a, count), repeat(a, count));
    for (const b of FACES.filter((face) => face !== a)) {
      add(rules.fullHouse, repeat(a, 3), [b, b]);
      add(rules.fourAndPair, repeat(a, 4), [b, b]);
      if (b < a) continue;
      add(rules.twoTriplets, repeat(a, 3), repeat(b, 3));
      for (const c of FACES.slice(b)) add(rules.threePairs, [a, a, b, b, c, c]);
    }
  }
  return found;
}

/** Every selection that splits into combinations, at its best split: an unbounded knapsack. */
const allKeeps = /* @__PURE__ */ perRules((rules): (Keep & { tally: number })[] => {
  const best = new Map<number, Keep>([[0, { dice: [], points: 0 }]]);
  for (const combination of combinations(rules)) {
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
  return Array.from(best, ([key, keep]) => ({ ...keep, tally: key })).sort(
    (a, b) => b.points - a.points || b.dice.length - a.dice.length || a.tally - b.tally,
  );
});

/** The keeps of a roll: most points first, and then most dice. All callers get the same objects. */
export function sharedKeeps(roll: readonly number[], rules: Rules): readonly Readonly<Keep>[] {
  const whole = tally(roll);
  const keeps = allKeeps(rules).filter((keep) => contains(whole, keep.tally));
  if (!keeps.length && roll.length === 6 && rules.noScore) {
    return [{ dice: [...roll].sort(), points: rules.noScore }];
  }
  return keeps;
}

/** The keeps of a roll, as copies that may be handed on. None means a farkle. */
export function keepsOf(roll: readonly number[], rules: Rules): Keep[] {
  return sharedKeeps(roll, rules).map(({ dice, points }) => ({ dice: [...dice], points }));
}

/** Whether `part` is among `whole`, die for die. */
export function includesDice(whole: readonly number[], part: readonly number[]): boolean {
  return contains(tally(whole), tally(part));
}

/** The keep that has exactly these dice, in any order. */
export function findKeep(keeps: readonly Keep[], dice: readonly number[]): Keep | undefined {
  return keeps.find((keep) => tally(keep.dice) === tally(dice));
}

/** How many dice the next roll has after keeping some of a roll: all of them on hot dice. */
export function diceAfter(rules: Rules, rolled: number, kept: number): number {
  return rolled - kept || rules.dice;
}
