/** The cups with the most expected points a turn, among all that some dice make. Amounts are in units of 50. */

import { UNIT } from '../../game/checks.js';
import type { Die } from '../../game/cup.js';
import { leastBank, type Rules, withoutInstantWin } from '../../game/rules.js';
import { makeModel, type TurnModel } from '../../game/turn-model.js';
import { FirstHotDice } from './cup-bound.js';
import { solveForPoints } from './turn-points.js';

/** The dice of one kind that someone owns. */
export interface Stock {
  die: Die;
  count: number;
}

export interface ValuedCup {
  /** Each is the `die` of a stock. */
  cup: Die[];
  units: number;
}

/** The bounds are worked out afresh once the value to beat has risen by this factor. */
const WORTH_RAISING = 1.005;
/** The turn points at which the finer bound has its steps. More steps cost as much time as they save. */
const STEP_POINTS = [400, 800, 1500];
/** A rival may gain a little more at a step than the best cup does, and still be worse at 0. */
const LEEWAY = 1.02;

/** The best expected units of a turn for a player who has opened, of which no more than the target counts. */
export function turnValue(model: TurnModel): number {
  const { rules, full } = model;
  const aim = { least: leastBank(rules, true) / UNIT, charge: 0 };
  return solveForPoints(model, aim, [0, 0], rules.target / UNIT)(0, full).value;
}

/** Two bounds that rule out cups worth no more than `toBeat`: a cheap one, and a finer one shaped after the best cup. */
function boundsAt(toBeat: number, best: TurnModel, dice: readonly Die[]): FirstHotDice[] {
  const most = best.rules.target / UNIT;
  const turn = solveForPoints(best, { least: 0, charge: 0 }, [0, most], most);
  const first = { from: 0, gain: toBeat };
  const steps = STEP_POINTS.map((points) => points / UNIT).filter((from) => from < most);
  const later = steps.map((from) => ({
    from,
    gain: LEEWAY * Math.max(turn(from, best.full).value - from, 0),
  }));
  return [new FirstHotDice([first], dice), new FirstHotDice([first, ...later], dice)];
}

/** How many different cups of this size the stocks make. */
export function cupCount(stocks: readonly Stock[], size: number): number {
  let ways = [1, ...Array<number>(size).fill(0)];
  for (const { count } of stocks) {
    ways = ways.map((_ways, dice, before) =>
      before.slice(Math.max(dice - count, 0), dice + 1).reduce((sum, some) => sum + some),
    );
  }
  return ways[size];
}

/** Those with the most of the first stocks come first. */
function* cupsFrom(
  stocks: readonly Stock[],
  size: number,
  cup: Die[] = [],
  from = 0,
): Generator<Die[]> {
  if (cup.length === size) {
    yield cup;
    return;
  }
  for (let at = from; at < stocks.length; at++) {
    const { die, count } = stocks[at];
    for (let taken = Math.min(count, size - cup.length); taken > 0; taken--) {
      yield* cupsFrom(stocks, size, [...cup, ...Array<Die>(taken).fill(die)], at + 1);
    }
  }
}

/** The best `count` cups, best first. It yields its progress after each cup. */
export function* searchCups(
  given: Rules,
  stocks: readonly Stock[],
  count: number,
): Generator<number, ValuedCup[]> {
  const rules = withoutInstantWin(given);
  // The order changes no result. With the promising dice first, the bounds soon rule out most cups.
  const promise = new Map<Stock, number>();
  for (const stock of stocks) {
    promise.set(stock, turnValue(makeModel(rules, Array<Die>(rules.dice).fill(stock.die))));
    yield 0;
  }
  const ordered = stocks.toSorted((a, b) => Number(promise.get(b)) - Number(promise.get(a)));
  const dice = ordered.map(({ die }) => die);

  const total = cupCount(stocks, rules.dice);
  const best: ValuedCup[] = [];
  let bounds: FirstHotDice[] = [];
  let bounded = 0;
  let done = 0;
  for (const cup of cupsFrom(ordered, rules.dice)) {
    yield done++ / total;
    const model = makeModel(rules, cup);
    if (bounds.some((bound) => bound.rulesOut(model))) continue;
    best.push({ cup, units: turnValue(model) });
    best.sort((a, b) => b.units - a.units).splice(count);
    const toBeat = best.length === count ? best[count - 1].units : 0;
    if (toBeat > WORTH_RAISING * bounded) {
      bounded = toBeat;
      bounds = boundsAt(toBeat, makeModel(rules, best[0].cup), dice);
    }
  }
  return best;
}
