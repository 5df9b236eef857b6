/**
 * The model of a turn, which is all that the solvers know about dice: its hands, and for each the groups of
 * rolls with their chances and choices. It is made from rules and a cup.
 */

import { type Cup, cupKey, type Die, facesOf, FAIR_DIE, type Kind, kindsOf } from './cup.js';
import { totalWeight } from './cup.js';
import { type Hand, handNumber, handsOf } from './hand.js';
import { memo, remembered } from './memo.js';
import { forEachRoll, groupRolls, type Groups, type RollGroups } from './roll-groups.js';
import { perRules, type Rules, withoutInstantWin } from './rules.js';

/** All that a roll of some hand can bring. */
export interface RollOdds {
  farkle: number;
  /** The chance of an instant win. Such throws are in no group. */
  win: number;
  /** Cups that differ only in their weights have the same object here, and so share what is derived from it. */
  groups: Groups;
  /** The chance of each group. */
  chances: Float64Array;
}

export interface TurnModel {
  readonly rules: Rules;
  /** Absent for fair dice. */
  readonly cup?: Cup;
  /** Hand h is at index h − 1. */
  readonly hands: readonly Hand[];
  /** The number of the hand that has all the dice. */
  readonly full: number;
  /** The odds of rolling the hand of this number, worked out when they are first asked for. */
  odds(hand: number): RollOdds;
}

/** The groups of six different dice take about 2 MB, and a model with its solved turns about as much. */
const SHAPES_KEPT = 64;
const MODELS_KEPT = 24;

const knownShapes = /* @__PURE__ */ perRules(() => new Map<string, RollGroups[]>());
const knownWeights = /* @__PURE__ */ memo<Die, Float64Array[]>(() => []);

/** The weight of each roll of some dice of one kind. */
function rollWeights(die: Die, count: number): Float64Array {
  const known = knownWeights(die);
  if (known[count]) return known[count];
  const weights: number[] = [];
  forEachRoll(Array(count).fill({ faces: die.weights, step: 1 }), (roll, ways) =>
    weights.push(roll.reduce((product, weight) => product * weight, ways)),
  );
  return (known[count] = Float64Array.from(weights));
}

/** The weights of all pairs of a roll from each list. */
function combined(first: Float64Array, second: Float64Array): Float64Array {
  const pairs = new Float64Array(first.length * second.length);
  for (let one = 0, at = 0; one < first.length; one++) {
    for (let two = 0; two < second.length; two++) pairs[at++] = first[one] * second[two];
  }
  return pairs;
}

function weigh({ groups, groupOf }: RollGroups, kinds: readonly Kind[]): RollOdds {
  const weights = kinds.map(({ die, count }) => rollWeights(die, count));
  const half = weights.length >> 1;
  const [first, second] = [weights.slice(0, half), weights.slice(half)].map((lists) =>
    lists.reduce(combined, Float64Array.of(1)),
  );
  const sums = new Float64Array(groups.length + 2);
  for (let one = 0, roll = 0; one < first.length; one++) {
    for (let two = 0; two < second.length; two++) sums[groupOf[roll++]] += first[one] * second[two];
  }
  const total = kinds.reduce((product, { die, count }) => product * totalWeight(die) ** count, 1);
  for (let group = 0; group < sums.length; group++) sums[group] /= total;
  const { length } = groups;
  return { farkle: sums[length], win: sums[length + 1], groups, chances: sums.subarray(0, length) };
}

/** The dice in the hand of this number. */
function kindsIn(kinds: readonly Kind[], hand: number): Kind[] {
  return kinds
    .map(({ die, count, step }) => ({ die, step, count: Math.floor(hand / step) % (count + 1) }))
    .filter(({ count }) => count > 0);
}

/** A model that nobody else has. Most callers want `modelOf`. */
export function makeModel(rules: Rules, cup?: Cup): TurnModel {
  const { kinds, full } = kindsOf(cup ?? Array<Die>(rules.dice).fill(FAIR_DIE));
  const shapeKey = kinds.map(({ die, count }) => `${count}${die.wild ?? 0}`).join();
  const shape = remembered(knownShapes(rules), SHAPES_KEPT, shapeKey, () => []);
  const diceIn = (hand: number): number =>
    kinds.reduce((sum, { count, step }) => sum + (Math.floor(hand / step) % (count + 1)), 0);
  const hands = cup
    ? Array.from({ length: full }, (_, index) => ({ diceLeft: diceIn(index + 1) }))
    : handsOf(rules);
  const known: RollOdds[] = [];
  const findOdds = (hand: number): RollOdds => {
    // An open set changes the number of a hand, but not its dice.
    const held = kindsIn(kinds, cup ? hand : hands[hand - 1].diceLeft);
    shape[hand] ??= groupRolls(
      rules,
      hands[hand - 1],
      held.flatMap(({ die, count, step }) =>
        Array.from({ length: count }, () => ({ faces: facesOf(die), step })),
      ),
      full,
    );
    return weigh(shape[hand], held);
  };
  return { rules, cup, hands, full, odds: (hand) => (known[hand] ??= findOdds(hand)) };
}

const fairModel = /* @__PURE__ */ perRules((rules) => makeModel(rules));
const knownModels = /* @__PURE__ */ perRules(() => new Map<string, TurnModel>());

/** The one model of some rules and a cup, so that whatever is derived from it is shared. */
export function modelOf(rules: Rules, cup?: Cup | null): TurnModel {
  if (!cup) return fairModel(rules);
  return remembered(knownModels(rules), MODELS_KEPT, cupKey(cup), () => makeModel(rules, cup));
}

/** Whether the dice differ, so that there are many more hands, groups and choices. */
export function hasSeveralKinds({ cup, full, rules }: TurnModel): boolean {
  return !!cup && full > rules.dice;
}

/** The model for counting points, in which a throw that would win at once scores as any other. */
export function onPoints(model: TurnModel): TurnModel {
  const rules = withoutInstantWin(model.rules);
  return rules === model.rules ? model : modelOf(rules, model.cup);
}

/** The number that a hand has in the model of these rules and this cup. */
export function numberOf(hand: Hand, rules: Rules, cup?: Cup | null): number {
  if (!cup || !hand.thrown) return handNumber(rules, hand);
  const { steps } = kindsOf(cup);
  return hand.thrown.reduce((sum, index) => sum + steps[index], 0);
}

/** The mean of a roll's richest keep, in units of 50, with a farkle as 0. */
export const meanKeep = /* @__PURE__ */ memo(({ groups, chances }: RollOdds) =>
  groups.reduce((sum, [richest], group) => sum + chances[group] * richest.units, 0),
);
