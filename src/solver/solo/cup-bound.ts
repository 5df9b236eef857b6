/**
 * A bound on a cup's expected points a turn. Amounts are in units of 50, and no more than the target T counts.
 *
 * Let H(t) be what all the dice are worth with t points if every bank were allowed, so that H(0) is at
 * least the cup's true value. The gain H(t) − t never rises with t, because the same play from fewer
 * points gains no less. Now guess the gain as a stair: g from each step's t up to the next step. Let F(t)
 * be the value of rolling with t points in a turn that ends at its first hot dice, and gets the guess there.
 *
 *   If F(t) < t + g at every step, then no gain is above its guess.
 *
 * For suppose that the largest excess is e > 0. It is reached at some step, since gains never rise. Hot
 * dice are worth at most their guess plus e, so H(t) ≤ max(t, F(t) + e) < t + g + e there, which is less.
 * A poor guess thus rules out fewer cups, but never a wrong one.
 *
 * F is cheap. Before hot dice a turn has few states, and a hand's value no longer depends on the
 * rest of its cup, so that each hand of up to five dice is worked out once for all cups.
 *
 * Most cups need only an even cheaper test. If after the first keep the player might roll any of the cup's
 * dice, as many as are left, the turn would be worth at least F. That needs only the faces of the roll.
 */

import { UNIT } from '../../game/checks.js';
import { type Cup, type Die, kindsOf } from '../../game/cup.js';
import { memo } from '../../game/memo.js';
import type { Choice, Groups } from '../../game/roll-groups.js';
import { CELL, flatten, rollFrom, rowWidth } from '../../game/roll-value.js';
import { modelOf, type RollOdds, type TurnModel } from '../../game/turn-model.js';
import { faceOdds } from './face-odds.js';

function primes(count: number): number[] {
  const found: number[] = [];
  for (let next = 2; found.length < count; next++) {
    if (found.every((prime) => next % prime)) found.push(next);
  }
  return found;
}

const choicesIn = /* @__PURE__ */ memo((groups: Groups): Choice[] => [...new Set(groups.flat())]);

/** With turn points of `from` or more, all the dice are guessed to gain no more than `gain`, which is at least 0. */
export interface Step {
  from: number;
  gain: number;
}

/** F, for one stair and any cup of some dice. The steps go by rising turn points, and the first is from 0. */
export class FirstHotDice {
  readonly #stair: readonly Step[];
  /** By the key of a hand, its value at each amount of turn points. */
  readonly #hands = new Map<number, number[]>();
  /** A prime for each die. A hand's key is the product of its dice's. */
  readonly #keys: ReadonlyMap<Die, number>;
  #states = new Float64Array();

  constructor(stair: readonly Step[], dice: readonly Die[]) {
    this.#stair = stair;
    this.#keys = new Map(primes(dice.length).map((prime, index) => [dice[index], prime]));
  }

  /** Whether the cup's value is sure to be at most the first step's gain. */
  rulesOut(model: TurnModel): boolean {
    const { full, rules, hands, cup } = model;
    const most = rules.target / UNIT;
    const known = this.#handsOf(model);
    const worthOf = (units: number, hand: number): number => {
      if (hand === full || units >= most) return Math.min(units + this.#gainAt(units), most);
      return (known[hand][units] ??= Math.max(units, roll(units, hand)));
    };
    const roll = (units: number, hand: number): number =>
      this.#roll(model, model.odds(hand), (choice) => worthOf(units + choice.units, choice.hand));

    const bySize = Array.from({ length: rules.dice + 1 }, (): number[] => []);
    hands.forEach(({ diceLeft }, index) => bySize[diceLeft].push(index + 1));
    const withBestDice = (units: number, size: number): number => {
      let best = 0;
      for (const hand of bySize[size]) best = Math.max(best, worthOf(units, hand));
      return best;
    };
    const byFaces = faceOdds(rules, cup as Cup);
    const generous = (units: number): number =>
      this.#roll(modelOf(rules), byFaces, (choice) =>
        withBestDice(units + choice.units, choice.hand),
      );
    return this.#stair.every(
      ({ from, gain }) => generous(from) < from + gain || roll(from, full) < from + gain,
    );
  }

  #gainAt(units: number): number {
    return (this.#stair.findLast(({ from }) => from <= units) as Step).gain;
  }

  /** What a roll is worth, given what each of its choices is. */
  #roll(model: TurnModel, odds: RollOdds, worthOf: (choice: Choice) => number): number {
    const width = rowWidth(model);
    const flat = flatten(model, odds);
    const choices = choicesIn(odds.groups);
    const values = choices.map(worthOf);
    const row = flat.richest * width;
    if (this.#states.length < row + width) this.#states = new Float64Array(row + width);
    choices.forEach((choice, index) => {
      this.#states[row - choice.units * width + choice.hand * CELL] = values[index];
    });
    return rollFrom(flat, this.#states, row, 0).value;
  }

  /** What is known of each of a model's hands but the full one, by its number. */
  #handsOf({ cup, full }: TurnModel): number[][] {
    const keys = [1];
    for (const { die, count } of kindsOf(cup as Cup).kinds) {
      const key = this.#keys.get(die) as number;
      for (let at = 0, more = count * keys.length; at < more; at++) keys.push(keys[at] * key);
    }
    return keys.slice(0, full).map((key) => {
      if (!this.#hands.has(key)) this.#hands.set(key, []);
      return this.#hands.get(key) as number[];
    });
  }
}
