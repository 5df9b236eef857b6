/**
 * One turn, solved by backward induction. A state is the turn's points so far, t (in units of 50),
 * and the dice to roll, n:
 *
 *   value(t, n) = max(bank(t), roll(t, n))        leaving out the bank where rules forbid it
 *   roll(t, n)  = farkleOdds(n) × farkle
 *               + Σ over rolls of chance × max over every legal keep of value(t + units, dice left)
 *
 * Every keep adds points, so the states can be solved from the highest t down. What a bank and a
 * farkle are worth is the caller's business: a chance of winning, or points.
 */

import { rollOdds } from '../game/odds.js';
import { escapeChance } from '../game/reach.js';
import { perRules, type Rules } from '../game/rules.js';

/** What a turn is played for. Turn points are in units of 50. */
export interface Stakes {
  /** What banking these turn points is worth. */
  bank(units: number): number;
  /** What a farkle is worth. */
  farkle: number;
  /** The least that may be banked. */
  least: number;
  /** Turn points from which the player is taken to bank as soon as the rules allow. */
  horizon: number;
  /**
   * The most that any outcome is worth. A roll is then worth at most
   * ceiling − farkleOdds × (ceiling − farkle), and is skipped, exactly, where a bank beats that.
   */
  ceiling?: number;
}

/** Rolling from some state, and playing on as well as possible. */
export interface RollOutcome {
  value: number;
  /** The chance that the turn ends in a farkle, which is also the slope of `value` in `farkle`. */
  farkleChance: number;
}

/** A solved turn: the outcome of rolling `dice` dice with `units` of turn points. */
export type SolvedTurn = (units: number, dice: number) => RollOutcome;

/** State (t, n) lies at t × ROW + n, so a keep is a fixed step from its row. */
const ROW = 8;

/** `RollOdds` in flat arrays. Group g's steps end at `ends[g]`. */
interface FlatOdds {
  farkle: number;
  chances: Float64Array;
  ends: Int32Array;
  steps: Int32Array;
}

/** The flat odds at index n − 1 for n dice, and the most units that one keep adds. */
const flatOdds = /* @__PURE__ */ perRules((rules) => {
  const byDice = Array.from({ length: rules.dice }, (_, index): FlatOdds => {
    const { farkle, groups } = rollOdds(rules, index + 1);
    const steps: number[] = [];
    const ends = Int32Array.from(groups, ({ choices }) =>
      steps.push(...choices.map(({ units, dice }) => units * ROW + dice)),
    );
    const chances = Float64Array.from(groups, (group) => group.chance);
    return { farkle, chances, ends, steps: Int32Array.from(steps) };
  });
  const richest = Math.floor(Math.max(...byDice[rules.dice - 1].steps) / ROW);
  return { byDice, richest };
});

function rollFrom(
  { farkle, chances, ends, steps }: FlatOdds,
  row: number,
  values: Float64Array,
  farkleChances: Float64Array,
  farkleValue: number,
): RollOutcome {
  let value = farkle * farkleValue;
  let farkleChance = farkle;
  for (let group = 0, step = 0; group < chances.length; group++) {
    let best = row + steps[step++];
    let bestValue = values[best];
    for (const end = ends[group]; step < end; step++) {
      const state = row + steps[step];
      const stateValue = values[state];
      if (stateValue > bestValue) {
        best = state;
        bestValue = stateValue;
      }
    }
    value += chances[group] * bestValue;
    farkleChance += chances[group] * farkleChances[best];
  }
  return { value, farkleChance };
}

/** Solves a turn, to be asked about turn points from `from` up to `upTo` plus one keep. */
export function solveTurn(rules: Rules, stakes: Stakes, from = 0, upTo = from): SolvedTurn {
  const { byDice, richest } = flatOdds(rules);
  const { farkle, least, horizon, ceiling = Infinity } = stakes;
  const top = Math.max(horizon, upTo + richest) + richest;
  const values = new Float64Array((top - from + 1) * ROW);
  const farkleChances = new Float64Array(values.length);
  const escapes = rules.forcedHotDice ? escapeChance(rules) : 1;
  const roll: SolvedTurn = (units, dice) =>
    rollFrom(byDice[dice - 1], (units - from) * ROW, values, farkleChances, farkle);

  for (let units = top; units > from; units--) {
    const bank = units >= least ? stakes.bank(units) : -Infinity;
    for (let dice = 1; dice <= rules.dice; dice++) {
      const state = (units - from) * ROW + dice;
      const mustRoll = rules.forcedHotDice && dice === rules.dice;
      const odds = byDice[dice - 1].farkle;
      values[state] = bank;
      if (units >= horizon) {
        if (!mustRoll) continue;
        values[state] = farkle + escapes * (bank - farkle);
        farkleChances[state] = 1 - escapes;
      } else if (mustRoll || bank < ceiling * (1 - odds) + farkle * odds) {
        const outcome = roll(units, dice);
        if (!mustRoll && outcome.value <= bank) continue;
        values[state] = outcome.value;
        farkleChances[state] = outcome.farkleChance;
      }
    }
  }
  return roll;
}
