/**
 * The last round with several chasers, each playing for their own win. Amounts are in units of 50.
 *
 * hold(L, chasers) is the chance that a leading total L survives them all. The last chaser only
 * has to pass L. An earlier one also has to survive those who follow, so may roll on after passing:
 *
 *   hold(L, [first, …rest]) = P(first farkles) × hold(L, rest)
 *
 * where `first` plays the turn in which banking a total x > L is worth hold(x, rest). They farkle
 * more often than one who plays only to pass. The share of passes that they so give up changes
 * slowly with L, so it is solved at some totals, the **knots**, and interpolated between them.
 *
 * Under `rounds`, a total below a chaser's can still hold if their farkle brings a penalty. For such
 * a total, chasers are taken to play only to pass it, which is exact for one chaser.
 */

import { MAX_POINTS, UNIT } from '../../game/checks.js';
import { type Cup, cupKey } from '../../game/cup.js';
import { CELL, FARKLES, flatOdds, rollFrom } from '../../game/roll-value.js';
import { leastBank, perRules, type Rules } from '../../game/rules.js';
import { solveStates } from '../../game/solve-turn.js';
import { modelOf, onPoints } from '../../game/turn-model.js';
import { chaseChance } from '../win-stakes.js';

/** A player who has a last turn to come. */
export interface Chaser {
  score: number;
  opened: boolean;
  cup?: Cup | null;
}

/** The chance that a leading total is not beaten. */
export type HoldChance = (total: number) => number;

interface Knot {
  total: number;
  /** The chance of passing it on points, for one who plays only for that. */
  passes: number;
  /** The share of that chance which playing to win gives up. */
  givenUp: number;
}

/**
 * Playing to win passes the leader less often than playing to pass, by at most the chance of
 * passing times the chance of then being overtaken. Below this, the two are taken as one.
 */
const NEGLIGIBLE = 1e-5;
/** A chaser is taken to bank a total that is overtaken less often than this. */
const SAFE = 1e-3;
/** The rows of turn points that a round's knots may cost. */
const MOST_ROWS = 2400;
/** Where turns are long, each chaser's knots may still cost this many of the longest. */
const LEAST_TURNS = 2;
const ROUNDS_KEPT = 32;

/** Supposes that each chaser plays only to pass the leader. That is exact for a single chaser. */
export function quickHold(rules: Rules, chasers: readonly Chaser[]): HoldChance {
  const models = chasers.map(({ cup }) => modelOf(rules, cup));
  return (total) => {
    let chance = 1;
    for (let at = 0; at < chasers.length; at++) {
      chance *= 1 - chaseChance(models[at], total - chasers[at].score, chasers[at].opened);
    }
    return chance;
  };
}

function remembered(hold: HoldChance, lead: number): HoldChance {
  const chances: number[] = [];
  return (total) => (chances[total - lead] ??= hold(total));
}

/** A `hold` from `lead` up, where the first chaser may take over `offered` units and a hand. */
export function holdWithOffer(
  rules: Rules,
  chasers: readonly Chaser[],
  hold: HoldChance,
  lead: number,
): (total: number, offered: number, hand: number) => number {
  if (!rules.piggyback || !chasers.length) return hold;
  const [{ score, opened }] = chasers;
  const model = modelOf(rules);
  const misses = quickHold(rules, chasers.slice(0, 1));
  const holdRest = remembered((total) => hold(total) / misses(total), lead);
  return (total, offered, hand) => {
    const missed = 1 - chaseChance(model, total - score, opened, offered, hand);
    return missed && missed * holdRest(total);
  };
}

/** The least total from `least` up that passes a test which all higher ones pass too. */
function firstTotal(least: number, test: (total: number) => boolean): number {
  let [low, high] = [least, least];
  while (high * UNIT < MAX_POINTS && !test(high)) {
    [low, high] = [high + 1, high + 16 + ((high - least) >> 2)];
  }
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

/**
 * Gives the chance that a chaser farkles, for a leading total from `lead` to `safe`. Past the
 * leader, play does not depend on where the leader stands, so those rows are solved only once.
 */
function chaseToWin(
  rules: Rules,
  { score, opened, cup }: Chaser,
  holdRest: HoldChance,
  [lead, safe]: readonly [number, number],
): (total: number) => number {
  const model = modelOf(rules, cup);
  const { byHand, width, richest } = flatOdds(model);
  const least = leastBank(rules, opened) / UNIT;
  const bank = (units: number): number => holdRest(score + units);
  const stakes = { bank, farkle: 0, least, horizon: Math.max(safe - score, least), ceiling: 1 };
  const { states: ahead, top } = solveStates(model, stakes, lead - score);
  const states = new Float64Array((richest + safe - score) * width);
  return (total) => {
    const gap = total - score;
    states.set(ahead.subarray((top - gap - richest) * width, (top - gap) * width));
    const start = (richest + gap) * width;
    for (let row = richest * width; row < start; row += width) {
      for (let hand = 1; hand <= byHand.length; hand++) {
        const { value, farkleChance } = rollFrom(byHand[hand - 1], states, row, 0);
        states[row + hand * CELL] = value;
        states[row + hand * CELL + FARKLES] = farkleChance;
      }
    }
    return rollFrom(byHand[model.full - 1], states, start, 0).farkleChance;
  };
}

/** The knot before which one more would remove the most doubt for its cost, or 0 if none would. */
function mostDoubtful(knots: readonly Knot[], score: number): number {
  let [worst, most] = [0, 0];
  for (let at = 1; at < knots.length; at++) {
    const [low, high] = [knots[at - 1], knots[at]];
    // The share need not fall steadily, so two knots that agree leave some doubt too.
    const spread = Math.abs(low.givenUp - high.givenUp) + (low.givenUp + high.givenUp) / 8;
    const doubt = (low.passes * spread * (high.total - low.total - 1)) / (high.total - score);
    if (doubt > most) [worst, most] = [at, doubt];
  }
  return worst;
}

/** Puts a chaser before the `rest`, whose hold is known. It pauses after each solved turn. */
function* holdWith(
  rules: Rules,
  [chaser, ...rest]: readonly Chaser[],
  holdRest: HoldChance,
  lead: number,
  rows: number,
): Generator<void, HoldChance> {
  // An instant win cannot be overtaken, and no total is safe from one.
  const { score, opened, cup } = chaser;
  const model = onPoints(modelOf(rules, cup));
  const passes = (total: number): number => chaseChance(model, total - score, opened);
  const misses = quickHold(rules, [chaser]);
  const survives = remembered(quickHold(model.rules, rest), lead);
  const safe = firstTotal(lead, (total) => 1 - survives(total) < SAFE);
  const end = firstTotal(
    lead,
    (total) => total >= safe || passes(total) * (1 - survives(total)) < NEGLIGIBLE,
  );

  const givenUp = new Float64Array(end - lead);
  if (end > lead) {
    const farkles = chaseToWin(rules, chaser, holdRest, [lead, safe]);
    yield;
    const knotAt = (total: number): Knot => ({
      total,
      passes: passes(total),
      givenUp: Math.max(farkles(total) - misses(total), 0) / passes(total),
    });
    const knots = [knotAt(lead), { total: end, passes: 0, givenUp: 0 }];
    for (let left = Math.max(rows, LEAST_TURNS * (end - score)); left > 0;) {
      const at = mostDoubtful(knots, score);
      if (!at) break;
      // Low totals are both likelier to be passed and cheaper to solve.
      const total = Math.ceil((2 * knots[at - 1].total + knots[at].total) / 3);
      knots.splice(at, 0, knotAt(total));
      left -= total - score;
      yield;
    }
    for (let at = 1; at < knots.length; at++) {
      const [low, high] = [knots[at - 1], knots[at]];
      // The share follows the chance of being overtaken more nearly than it does the total.
      const from = survives(low.total);
      const rise = survives(high.total) - from;
      const slope = rise && (high.givenUp - low.givenUp) / rise;
      for (let total = low.total; total < high.total; total++) {
        givenUp[total - lead] = (low.givenUp + slope * (survives(total) - from)) * passes(total);
      }
    }
  }
  const fails = (total: number): number =>
    misses(total) + (total < end ? givenUp[total - lead] : 0);
  return remembered((total) => fails(total) * holdRest(total), lead);
}

const knownHolds = /* @__PURE__ */ perRules(() => new Map<string, HoldChance>());

/** `fullHold`, in steps that can be paused. */
export function* solveHold(
  rules: Rules,
  chasers: readonly Chaser[],
  lead: number,
): Generator<void, HoldChance> {
  const holds = knownHolds(rules);
  const key = [
    lead,
    ...chasers.flatMap(({ score, opened, cup }) => [score, opened, cupKey(cup)]),
  ].join();
  const known = holds.get(key);
  if (known) return known;
  let hold = quickHold(rules, chasers.slice(-1));
  for (let first = chasers.length - 2; first >= 0; first--) {
    hold = yield* holdWith(
      rules,
      chasers.slice(first),
      hold,
      lead,
      MOST_ROWS / (chasers.length - 1),
    );
  }
  if (holds.size >= ROUNDS_KEPT) holds.clear();
  holds.set(key, hold);
  return hold;
}

/** For totals from `lead` up, which none of the chasers is above. None of them takes over. */
export function fullHold(rules: Rules, chasers: readonly Chaser[], lead: number): HoldChance {
  for (const work = solveHold(rules, chasers, lead); ;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
