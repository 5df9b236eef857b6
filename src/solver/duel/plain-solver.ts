/**
 * The plain solver: exact, in float64, and written to be read. It makes the bundled tables, and
 * the tuned solver is tested against it.
 *
 * W(a, b) is the chance that the mover wins, at the start of a turn with scores a and b (in units
 * of 50). It is the value of that turn (see solve-turn.ts) when
 *
 *   a farkle is worth    1 − W(b, a)
 *   banking t is worth   1 − W(b, a + t)                              below the target
 *                        1 − the chance of beating a + t in one turn  from there on, with lastTurn
 *                        1                                            from there on, without it
 *
 * With two cups there is a W for each, and each of these lines reads the other's.
 *
 * A bank raises a + b, so pairs are solved in order of falling sum. That leaves only a pair and
 * its mirror depending on each other, through the farkle. turn-chance.ts has the other endings, and what
 * the opponent makes of a bank under `piggyback`; solve-rounds.ts has the order for `rounds`.
 */

import { UNIT } from '../../game/checks.js';
import { leastBank } from '../../game/rules.js';
import { type SolvedTurn, solveTurn } from '../../game/solve-turn.js';
import { winStakes } from '../win-stakes.js';
import { emptyRoundsTable, longestTakeOver, solveRounds } from './solve-rounds.js';
import { CurveWriter } from './take-overs.js';
import { hasOpened, turnChance } from './turn-chance.js';
import {
  type Duel,
  emptyTable,
  hasTwoStages,
  indexOf,
  modelIn,
  tableRules,
  type Turn,
  turnAfter,
  type WinTable,
  withoutPenalty,
} from './win-table.js';

const TOLERANCE = 1e-12;

/** A table on its way, whose curves can still be written. */
type Draft = WinTable & { takeOvers?: CurveWriter };

/** The most units that the opponent can have banked just before a turn, if they may be taken. */
function mostOffered({ rules, takeOvers }: Draft, { opponent }: Turn): number {
  return takeOvers ? (rules.rounds ? takeOvers.longest : opponent) : 0;
}

/** A turn, supposing that a farkle is worth `farkle`. */
function playTurn(table: Draft, turn: Turn, farkle: number): SolvedTurn {
  const { rules, size } = table;
  const bank = (units: number, hand: number): number =>
    1 - turnChance(table, turnAfter(rules, turn, units), units, hand);
  const least = leastBank(rules, hasOpened(rules, turn)) / UNIT;
  const toTarget = rules.rounds ? 0 : size - turn.mover;
  const room = rules.exactTarget ? toTarget : Infinity;
  const offered = mostOffered(table, turn);
  const model = modelIn(rules, turn.stage);
  const stakes = winStakes(model, { bank, farkle, least, room }, Math.max(toTarget, offered));
  return solveTurn(model, { ...stakes, isPlain: true }, 0, offered);
}

/** Writes a turn's chance into the table, with what taking over would gain at every amount. */
function record(table: Draft, turn: Turn, solved: SolvedTurn): number {
  const { rules, chances, takeOvers } = table;
  const index = indexOf(table, turn);
  const last = mostOffered(table, turn);
  chances[index] = solved(0, modelIn(rules, turn.stage).full).value;
  for (let hand = 1; takeOvers && hand <= takeOvers.hands; hand++) {
    const gainAt = (_: unknown, units: number): number =>
      solved(units, hand).value - chances[index];
    takeOvers.fit(index, hand, Float64Array.from({ length: last + 1 }, gainAt), last, 0);
  }
  return chances[index];
}

/**
 * Finds x = W(a, b) and y = W(b, a), where x = turn(a, b, 1 − y) and y = turn(b, a, 1 − x).
 *
 * Going once round that loop is a piecewise linear function of y. Its slope is the product of the
 * two turns' farkle chances, which is below 1, so there is one fixed point and Newton's method
 * lands on it as soon as it starts from the right piece. Each round also shows on which side the
 * fixed point lies; a step that leaves that bracket is replaced by bisection, so the loop ends.
 */
function solvePair(table: Draft, a: number, b: number): void {
  const { rules, size } = table;
  const myTurn = { stage: 0, mover: a, opponent: b };
  const theirTurn = turnAfter(rules, myTurn, 0);
  let y = a + 1 < size ? turnChance(table, turnAfter(rules, myTurn, 1)) : 0.5;
  let low = -TOLERANCE;
  let high = 1 + TOLERANCE;
  for (;;) {
    const myPlay = playTurn(table, myTurn, 1 - y);
    const mine = myPlay(0, modelIn(rules, myTurn.stage).full);
    const theirPlay = playTurn(table, theirTurn, 1 - mine.value);
    const theirs = theirPlay(0, modelIn(rules, theirTurn.stage).full);
    const miss = theirs.value - y;
    if (Math.abs(miss) < TOLERANCE || high - low < TOLERANCE) {
      record(table, myTurn, myPlay);
      record(table, theirTurn, theirPlay);
      return;
    }
    if (miss > 0) low = y;
    else high = y;
    y += miss / (1 - mine.farkleChance * theirs.farkleChance);
    if (!(y > low && y < high)) y = (low + high) / 2;
  }
}

function solvePairs(table: Draft, onProgress?: (fraction: number) => void): void {
  const highest = table.size - 1;
  for (let sum = 2 * highest; sum >= 0; sum--) {
    // With two stages, the mirror of a pair is at the other one.
    const last = hasTwoStages(table.rules) ? Math.min(sum, highest) : sum / 2;
    for (let a = Math.max(0, sum - highest); a <= last; a++) solvePair(table, a, sum - a);
    onProgress?.(1 - sum / (2 * highest + 1));
  }
}

function solveStages(table: Draft, onProgress?: (fraction: number) => void): void {
  const chanceIn = (turn: Turn): number => {
    const farkle = 1 - turnChance(table, turnAfter(table.rules, turn, 0));
    return record(table, turn, playTurn(table, turn, farkle));
  };
  function* play(turns: Turn[]): Generator<void, number[]> {
    yield;
    return turns.map(chanceIn);
  }
  Array.from(solveRounds(table, play, onProgress));
}

/** Solves the two-player game of any rules, but for what `tableRules` leaves out and a penalty under a target. */
export function solvePlain(given: Duel, onProgress?: (fraction: number) => void): WinTable {
  const rules = (given.rounds ? tableRules : withoutPenalty)(given);
  const empty = rules.rounds ? emptyRoundsTable(rules) : emptyTable(rules);
  const takeOvers = rules.piggyback ? new CurveWriter(empty, longestTakeOver(rules)) : undefined;
  (rules.rounds ? solveStages : solvePairs)({ ...empty, takeOvers }, onProgress);
  return { ...empty, ...(takeOvers && { takeOvers: takeOvers.finish() }) };
}
