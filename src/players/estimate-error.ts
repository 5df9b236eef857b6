/**
 * How far advice from a table may be off. Each way in which the table differs from the game adds its
 * own error. The sizes are measured against full solutions, in estimates.test.js, and are not proofs.
 */

import { UNIT } from '../game/checks.js';
import { type FullPosition, modelAt } from '../game/position.js';
import { hasLastTurn, leastBank, penaltyFarkle } from '../game/rules.js';
import { LOWEST_EXACT, sidesOf } from '../solver/duel/penalty-sides.js';
import { hasOpening, mostPenalties } from '../solver/duel/round-blocks.js';
import { hasSides, type WinTable } from '../solver/duel/win-table.js';
import { pointsTurn } from '../solver/solo/turn-points.js';
import { isLastTurn, oddPoints, sidesIn } from './last-turns.js';

/** The most that this many more points, or fewer, change what the end of the turn is worth. */
export type Swing = (points: number) => number;

/** The curves of take-overs. */
const TAKING_OVER = 0.001;
/** Three or more seats: in a last turn that is worked out in full, and as duels. */
const LAST_TURNS = 0.002;
const DUELS = 0.015;
/** Duels are furthest off where one turn each decides. This is shared among the turns left. */
const LAST_DUELS = 0.04;
/** A table that did not settle. */
const ROUGH = 0.02;
/** The share of the points below a table by which its extrapolation may miss. */
const EXTRAPOLATED = 0.5;
/** Near an exact target a table has no steady slope to extrapolate. This is for a depth of one target. */
const UNEVEN = 0.3;
/** What a penalty changes even in a game that looks decided without it. */
const ANY_PENALTY = 0.005;

function seatsError(position: FullPosition): number {
  const { rules, scores, turnsLeft = rules.rounds } = position;
  if (scores.length === 2) return 0;
  if (!isLastTurn(position)) return DUELS + (turnsLeft ? LAST_DUELS / (turnsLeft - 1) : 0);
  // Later chasers are taken not to take over, and to lose nothing by a farkle.
  return rules.piggyback || (rules.rounds && rules.farklePenalty) ? DUELS : LAST_TURNS;
}

/** A penalty that the table leaves out, or takes in full where a floor may cut it short. */
function penaltyError({ rules: solved }: WinTable, position: FullPosition, swing: Swing): number {
  const { rules, scores, farkles, turnsLeft = rules.rounds } = position;
  if (!rules.farklePenalty || hasSides(solved)) return 0;
  const isMissed = (score: number, seat: number): boolean => {
    const most = turnsLeft ? mostPenalties(rules, turnsLeft, farkles[seat]) : Infinity;
    return most > 0 && (!solved.farklePenalty || (!!rules.floorAtZero && score < most));
  };
  if (!scores.some(isMissed)) return 0;
  const aim = { least: leastBank(rules, position.opened.every(Boolean)) / UNIT, charge: 0 };
  const { farkleChance } = pointsTurn(modelAt(position), aim, 0)(0, rules.dice);
  // A whole run is taken to be a farkle shorter than it is, and doubled, to allow for later runs.
  const risk = farkleChance ** (penaltyFarkle(rules) - 1 - Math.max(...farkles) || 1);
  return ANY_PENALTY + Math.min(2 * risk, 1) * swing(rules.farklePenalty);
}

/** A player whom the table takes to have opened when they have not, or the other way round. */
function openingError({ rules: solved }: WinTable, position: FullPosition, swing: Swing): number {
  const { rules } = position;
  const isMistaken = sidesIn(position).some((side) => {
    if (rules.rounds) return !side.opened && !hasOpening(solved);
    if (!hasSides(solved)) return side.opened !== side.score > 0;
    return side.score >= sidesOf(solved).lowest && !sidesOf(solved).has(side);
  });
  return hasOpening(rules) && isMistaken ? swing(rules.opening) : 0;
}

/** Scores below those for which the table is exact. Under `rounds`, only the lead counts. */
function depthError({ rules: solved }: WinTable, position: FullPosition, swing: Swing): number {
  const lowest = hasSides(solved) && !solved.floorAtZero ? LOWEST_EXACT * UNIT : 0;
  const depth = solved.rounds ? 0 : lowest - Math.min(...position.scores);
  if (depth <= 0) return 0;
  return swing(EXTRAPOLATED * depth) + (solved.exactTarget ? (UNEVEN * depth) / solved.target : 0);
}

/** Adjusted totals are rounded, which can turn a tie. For two under `rounds`, the rounding allows for that. */
function roundingError({ rules, scores }: FullPosition, swing: Swing): number {
  const hasTies = rules.rounds ? scores.length > 2 : hasLastTurn(rules);
  return hasTies && scores.some(oddPoints) ? swing(UNIT) : 0;
}

/** How far a chance of winning, or the difference between two moves, may be off. 0 is exact. */
export function estimateError(table: WinTable, position: FullPosition, swing: Swing): number {
  const always = seatsError(position) + (position.rules.piggyback ? TAKING_OVER : 0);
  if (isLastTurn(position)) return always;
  const error =
    always +
    (table.isRough ? ROUGH : 0) +
    penaltyError(table, position, swing) +
    openingError(table, position, swing) +
    depthError(table, position, swing) +
    roundingError(position, swing);
  return Math.min(error, 1);
}
