/**
 * Which rolls of a hand offer which choices. That depends on the rules, on how many dice of each kind
 * there are and on where the wilds are, but not on any weights.
 */

import { UNIT } from './checks.js';
import { forEachWay } from './cup.js';
import { type Hand, handAfter, handNumber } from './hand.js';
import type { Rules } from './rules.js';
import { type Keep, sharedKeeps, winsAtOnce } from './scoring.js';

/** A keep, reduced to what matters for the rest of the turn. */
export interface Choice {
  /** Its points, in units of 50. */
  readonly units: number;
  /** The number of the hand that it leaves. That is the full hand on hot dice, and only then. */
  readonly hand: number;
}

/** For each group of rolls, its choices, richest first. Shorter groups come first, which lets the processor predict loops. */
export type Groups = readonly (readonly Choice[])[];

export interface RollGroups {
  groups: Groups;
  /** The group of each roll, in the order of `forEachRoll`. After the last group come farkles, and then instant wins. */
  groupOf: Uint16Array;
}

/** A die of a hand. Dice of one kind lie together, and have the same `step`. */
export interface HandDie {
  faces: readonly number[];
  step: number;
}

/** Visits each roll once, with the dice of a kind in the order of their faces, and the number of orders in which it can fall. */
export function forEachRoll(
  dice: readonly HandDie[],
  visit: (roll: number[], ways: number) => void,
): void {
  const roll: number[] = [];
  const extend = (place: number, last: number, run: number, like: number, ways: number): void => {
    if (place === dice.length) return visit(roll, ways);
    const { faces, step } = dice[place];
    const isLike = place > 0 && dice[place - 1].step === step;
    const count = isLike ? like + 1 : 1;
    for (let side = isLike ? last : 0; side < 6; side++) {
      const nextRun = isLike && side === last ? run + 1 : 1;
      roll[place] = faces[side];
      extend(place + 1, side, nextRun, count, (ways * count) / nextRun);
    }
  };
  extend(0, 0, 0, 0, 1);
}

/** Gathers lists of choices, and gives equal lists one index. */
export class GroupList {
  readonly #indices = new Map<string, number>();
  readonly #groups: (readonly Choice[])[] = [];

  add(choices: readonly Choice[]): number {
    let key = '';
    for (let at = 0; at < choices.length; at++) {
      key += String.fromCharCode(choices[at].units, choices[at].hand);
    }
    let index = this.#indices.get(key);
    if (index === undefined) this.#indices.set(key, (index = this.#groups.push(choices) - 1));
    return index;
  }

  /** The groups in their order, and where each of the `added` indices is among them. An index of −n comes nth after them. */
  finish(added: readonly number[]): RollGroups {
    const found = this.#groups;
    const order = [...found.keys()].sort((a, b) => found[a].length - found[b].length);
    const places = new Uint16Array(found.length);
    order.forEach((index, place) => (places[index] = place));
    const groupOf = new Uint16Array(added.length);
    for (let at = 0; at < added.length; at++) {
      groupOf[at] = added[at] < 0 ? found.length - 1 - added[at] : places[added[at]];
    }
    return { groups: order.map((index) => found[index]), groupOf };
  }
}

const [FARKLE, WIN] = [-1, -2];

/** The 46,656 rolls of six fair dice fall into about 120 groups, and those of six different dice into 5,000. */
export function groupRolls(
  rules: Rules,
  from: Hand,
  dice: readonly HandDie[],
  full: number,
): RollGroups {
  const steps = dice.map(({ step }) => step);
  const number = steps.reduce((sum, step) => sum + step);
  const isOneKind = steps[0] === steps.at(-1);
  const shared: Choice[] = [];
  const choicesOf = (roll: number[], keeps: readonly Keep[]): Choice[] => {
    const choices: Choice[] = [];
    let units = 0;
    const add = (hand: number): void => {
      const choice = (shared[units * 64 + hand] ??= { units, hand });
      if (choice !== choices[choices.length - 1]) choices.push(choice);
    };
    const addWay = (_places: number, taken: number): void => add(number - taken || full);
    for (const keep of keeps) {
      units = keep.points / UNIT;
      if (rules.extendSets) add(handNumber(rules, handAfter(rules, from, keep.dice)));
      else if (isOneKind) addWay(0, keep.dice.length * steps[0]);
      else forEachWay(roll, steps, keep.dice, addWay);
    }
    return choices;
  };

  // A die that is in no keep changes no choice, so rolls that differ only there are worked out once.
  const scoringFaces = new Map<readonly Keep[], number>();
  const byScoringDice = new Map<number, number>();
  const list = new GroupList();
  const groupOfRoll = (roll: number[]): number => {
    if (winsAtOnce(roll, rules)) return WIN;
    const keeps = sharedKeeps(roll, rules, from.openSet);
    if (!keeps.length) return FARKLE;
    let faces = scoringFaces.get(keeps) ?? 0;
    if (!faces) {
      for (const keep of keeps) for (const face of keep.dice) faces |= 1 << face;
      scoringFaces.set(keeps, faces);
    }
    let key = 0;
    for (let place = 0; place < roll.length; place++) {
      key = 16 * key + ((faces >> roll[place]) & 1) * roll[place];
    }
    let group = byScoringDice.get(key);
    if (group === undefined) byScoringDice.set(key, (group = list.add(choicesOf(roll, keeps))));
    return group;
  };
  const added: number[] = [];
  forEachRoll(dice, (roll) => added.push(groupOfRoll(roll)));
  return list.finish(added);
}
