/**
 * One turn, solved by backward induction. A state is the turn's points so far, t (in units of 50),
 * and the hand to roll, h:
 *
 *   value(t, h) = max(bank(t, h), roll(t, h))     leaving out the bank where rules forbid it
 *   roll(t, h)  = farkleOdds(h) × farkle + the chance of an instant win
 *               + Σ over rolls of chance × max over every legal keep of value(t + units, hand left)
 *
 * Every keep adds points, so the states can be solved from the highest t down. What a bank and a
 * farkle are worth is the caller's business: a chance of winning, or points.
 *
 * A roll reads only the rows that a keep can reach. Two short cuts look at those rows, and so are
 * as exact as the horizon, whatever the stakes:
 *
 * - Where no value falls with more points, a roll is worth at most what it was with more points, and
 *   is skipped if the bank beats that.
 * - There, too, the poorer of two keeps that leave the same hand is never the better. All keeps that
 *   leave so few dice that they are banked count as leaving the same hand.
 */

import { memo } from './memo.js';
import { BANK, favoursHotDice, LEAST_BANKED, shortOdds } from './poorer-keeps.js';
import { escapeChance } from './reach.js';
import { CELL, FARKLES, type FlatOdds, flatOdds, flatten, ROLL } from './roll-value.js';
import { rollFrom, type RollOutcome } from './roll-value.js';
import type { TurnModel } from './turn-model.js';

/** What a turn is played for. Turn points are in units of 50. */
export interface Stakes {
  /** What banking these turn points is worth. The hand that is left counts under `piggyback`. */
  bank(units: number, hand: number): number;
  /** What a farkle is worth. */
  farkle: number;
  /** The least that may be banked. */
  least: number;
  /** Turn points from which the player is taken to bank as soon as the rules allow. */
  horizon: number;
  /**
   * The turn points that meet an exact target. A keep beyond them is given a farkle's worth. That
   * never makes it the better choice, since rolling on to the end does at least as well.
   */
  room?: number;
  /**
   * The most that any outcome is worth. A roll is then worth at most
   * ceiling − farkleOdds × (ceiling − farkle), and is skipped, exactly, where a bank beats that.
   */
  ceiling?: number;
  /** Weighs every keep in every state, so that the short cuts can be tested against it. */
  isPlain?: boolean;
}

/** A solved turn: the outcome of rolling a hand with `units` of turn points. */
export type SolvedTurn = (units: number, hand: number) => RollOutcome;

/** A solved turn with all its states, laid out as in roll-value.ts. The first row is for `top` units. */
export interface TurnStates {
  roll: SolvedTurn;
  states: Float64Array;
  top: number;
}

/** Solves a turn, to be asked about turn points from `from` up to `upTo` plus one keep. */
export function solveTurn(model: TurnModel, stakes: Stakes, from = 0, upTo = from): SolvedTurn {
  return solveStates(model, stakes, from, upTo).roll;
}

/** A horizon leaves ripples of up to this share in the values below it. They do not count as falls. */
const RIPPLE = 1e-9;

function falls(value: number, withMore: number): boolean {
  return value > withMore && value - withMore > RIPPLE * Math.abs(value);
}

const flatShortOdds = /* @__PURE__ */ memo((model: TurnModel) => {
  const known = model.hands.map((): FlatOdds[] => []);
  return (hand: number, banked: number): FlatOdds =>
    (known[hand - 1][banked] ??= flatten(model, shortOdds(model, hand, banked)));
});

export function solveStates(model: TurnModel, stakes: Stakes, from = 0, upTo = from): TurnStates {
  const { byHand, richest, width } = flatOdds(model);
  const { farkle, least, room = Infinity, isPlain } = stakes;
  const ceiling = (!isPlain && stakes.ceiling) || Infinity;
  const { hands, full } = model;
  const { dice: allDice, forcedHotDice, piggyback } = model.rules;
  const shortOddsOf = flatShortOdds(model);
  const horizon = Math.min(stakes.horizon, room);
  const top = Math.max(horizon, upTo + richest) + richest;
  const states = new Float64Array((top - from + 1) * width);
  const escapes = forcedHotDice ? escapeChance(model) : 1;

  const never = top + richest + 1;
  /** The lowest row so far in which some value is above that of the next row up. */
  let lowestFall = never;
  const trustsHotDice = favoursHotDice(model);
  const leastBanked = trustsHotDice ? 0 : LEAST_BANKED;
  /** The lowest row so far in which some hand is worth more than all the dice, where that counts. */
  let lowestUpset = never;
  /** At index n, the lowest row so far in which a hand of n dice is not simply banked. */
  const lowestRoll = Array<number>(allDice + 1).fill(never);
  /** By hand, the lowest row in which its roll was worked out. */
  const lastWorked = Array<number>(hands.length + 1).fill(never);

  for (let units = top; units > from; units--) {
    const row = (top - units) * width;
    const reach = units + richest;
    const fall = isPlain ? 0 : lowestFall;
    const isShort = fall >= reach && lowestUpset > reach;
    let banked = 0;
    while (!piggyback && banked < allDice - 1 && lowestRoll[banked + 1] > reach) banked++;
    const mayBank = units === room || (units >= least && units < room);
    let bank = units > room ? farkle : mayBank ? stakes.bank(units, 1) : -Infinity;
    states[row + BANK] = bank;
    if (units > room) states[row + BANK + FARKLES] = 1;
    if (!piggyback && units < top && falls(bank, states[row - width + BANK])) lowestFall = units;

    for (let hand = 1; hand <= hands.length; hand++) {
      if (piggyback && mayBank && hand > 1) bank = stakes.bank(units, hand);
      const state = row + hand * CELL;
      const mustRoll = forcedHotDice && hand === full && units < room;
      const odds = byHand[hand - 1];
      let value = bank;
      // For a hand that always farkles, no ceiling would make this NaN.
      let most = odds.farkle < 1 ? ceiling * (1 - odds.farkle) + farkle * odds.farkle : farkle;
      if (units > room) states[state + FARKLES] = 1;
      else if (units >= horizon) {
        if (mustRoll) {
          value = farkle + escapes * (bank - farkle);
          states[state + FARKLES] = 1 - escapes;
        }
      } else {
        const worked = lastWorked[hand];
        if (worked < never && fall >= worked + richest)
          most = Math.min(most, states[state - width + ROLL]);
        if (mustRoll || bank < most) {
          const outcome = rollFrom(
            isShort && banked >= leastBanked ? shortOddsOf(hand, banked) : odds,
            states,
            row,
            farkle,
          );
          lastWorked[hand] = units;
          most = outcome.value;
          if (mustRoll || most > bank) {
            value = most;
            states[state + FARKLES] = outcome.farkleChance;
            lowestRoll[hands[hand - 1].diceLeft] = units;
          }
        }
      }
      states[state] = value;
      states[state + ROLL] = most;
      if (units < top && falls(value, states[state - width])) lowestFall = units;
    }
    for (let hand = 1; trustsHotDice && units < horizon && hand < full; hand++) {
      if (falls(states[row + hand * CELL], states[row + full * CELL])) lowestUpset = units;
    }
  }
  const roll: SolvedTurn = (units, hand) =>
    rollFrom(byHand[hand - 1], states, (top - units) * width, farkle);
  return { roll, states, top };
}
