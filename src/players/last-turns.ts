/** The game's last turns, as the mover faces them. They need no table. Totals are in units of 50. */

import { UNIT } from '../game/checks.js';
import { type FullPosition, sharedMoves } from '../game/position.js';
import { hasLastTurn } from '../game/rules.js';
import { chasersLeft, laterSeats, leastUnbeaten } from '../game/turn-end.js';
import type { Side } from '../solver/duel/penalty-sides.js';
import {
  type Chaser,
  fullHold,
  type HoldChance,
  quickHold,
  solveHold,
} from '../solver/last-round/hold-chance.js';

export type Player = Side & Chaser;

export interface LastTurns {
  /** The least total that ends the mover's game with a chance of winning it. */
  lead: number;
  /** Who would play after the mover. */
  chasers: Player[];
  /** Whether they are on, or this roll can start them. Only then are they worked out in full. */
  atHand: boolean;
}

/** Whether the mover will have no turn after this one. */
export function isLastTurn(position: FullPosition): boolean {
  const { rules, turnsLeft = rules.rounds } = position;
  return rules.rounds ? turnsLeft === 1 : chasersLeft(position) >= 0;
}

/** The points by which an adjusted total is above a multiple of 50. No bank changes them. */
export function oddPoints(total: number): number {
  return total - Math.floor(total / UNIT) * UNIT;
}

/**
 * Everyone's side, for comparing totals with a mover who has `odd` points. The `later` seats after
 * the mover lose a tie with them, and are rounded up. The others win it, and are rounded down. So
 * every comparison with the mover comes out in units as it does in points.
 */
export function sidesIn(
  { scores, farkles, opened, cups }: FullPosition,
  odd = 0,
  later = 0,
): Player[] {
  return scores.map((points, seat) => ({
    score: (seat && seat <= later ? Math.ceil : Math.floor)((points - odd) / UNIT),
    farkles: farkles[seat],
    opened: opened[seat],
    cup: cups?.[seat],
  }));
}

export function lastTurnsOf(position: FullPosition, odd: number): LastTurns {
  const { rules, scores, turnPoints } = position;
  const unitsFor = (total: number): number => Math.ceil((total - odd) / UNIT);
  const chasing = (count: number): Player[] => sidesIn(position, odd, count).slice(1, count + 1);
  if (rules.rounds) {
    if (!isLastTurn(position)) return { lead: Infinity, chasers: [], atHand: false };
    const lead = unitsFor(leastUnbeaten(position));
    return { lead, chasers: chasing(laterSeats(position)), atHand: true };
  }
  const left = chasersLeft(position);
  const count = left >= 0 ? left : rules.equalTurns ? laterSeats(position) : scores.length;
  const best = scores[0] + turnPoints + (sharedMoves(position).at(0)?.points ?? 0);
  return {
    lead: unitsFor(Math.max(rules.target, Math.max(...scores) + 1)),
    chasers: hasLastTurn(rules) ? chasing(count) : [],
    atHand: left >= 0 || best >= rules.target,
  };
}

/** The least total that no chaser is ahead of. Under `rounds` a lower one can win by their penalty. */
function clearLead({ lead, chasers }: LastTurns): number {
  return Math.max(lead, ...chasers.map(({ score }) => score));
}

/** Does the slow work of `holdOf`, in steps that can be paused. */
export function* prepareLastTurns(position: FullPosition): Generator {
  const last = lastTurnsOf(position, oddPoints(position.scores[0]));
  if (last.atHand) yield* solveHold(position.rules, last.chasers, clearLead(last));
}

/** The chance that a total of `lead` or more survives the chasers. */
export function holdOf({ rules }: FullPosition, last: LastTurns): HoldChance {
  const quick = quickHold(rules, last.chasers);
  if (!last.atHand) return quick;
  const clear = clearLead(last);
  const full = fullHold(rules, last.chasers, clear);
  return (total) => (total < clear ? quick : full)(total);
}
