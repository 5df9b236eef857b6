/**
 * The order in which a table for `rounds` is filled, by either solver. A turn depends only on the
 * stage after it, also under a penalty, so there is nothing to search for. Each row is solved from
 * a lead of 0 outwards, until the chance has settled at what it is for the table's edge.
 */

import { UNIT } from '../../game/checks.js';
import { reachChance, unreachableGain } from '../../game/reach.js';
import { penaltyFarkle, type Rules } from '../../game/rules.js';
import { solveTurn } from '../../game/solve-turn.js';
import { modelOf, onPoints } from '../../game/turn-model.js';
import { blockCount, mostPenalties } from './round-blocks.js';
import { emptyTable, indexOf, type Turn, type WinTable } from './win-table.js';

/** What the leads that are not solved may leave in an entry, all told. The stages share it. */
const SETTLED = 5e-7;
/** The same under `piggyback`, which is an estimate anyway. */
const SETTLED_ROUGHLY = 5e-5;
/** The chance of making up the lead at the table's edge. */
const AT_THE_EDGE = 1e-8;
/** The chance of a turn beyond which taking over is not told apart. */
const RARE_TURN = 1e-5;
/** Leads are solved this many at a time, which fills the tuned solver's lanes. */
const AT_ONCE = 16;

/** The most units that can be taken over, as far as a table knows. */
export function longestTakeOver(rules: Rules): number {
  if (!rules.piggyback) return 0;
  if (!rules.rounds) return rules.target / UNIT;
  let units = 1;
  while (reachChance(onPoints(modelOf(rules)), units) > RARE_TURN) units++;
  return units;
}

/**
 * A lead that is safe, by Chernoff's bound: if no play of a turn has E[exp(θ × banked)] above g,
 * then R turns bank D or more with a chance of at most g^R × exp(−θD). Any θ will do; this one is
 * three quarters of the rate at which large turns become rare.
 */
function safeLead(rules: Rules): number {
  const horizon = unreachableGain(modelOf(rules));
  const rate = (0.75 * Math.log(1e9)) / horizon;
  const stakes = { bank: (units: number) => Math.exp(rate * units), farkle: 1, least: 0, horizon };
  const growth = solveTurn(onPoints(modelOf(rules)), stakes)(0, rules.dice).value;
  return Math.ceil(((rules.rounds ?? 0) * Math.log(growth) - Math.log(AT_THE_EDGE)) / rate);
}

/** The length of a row that has room for every lead that matters. */
export function leadCount(rules: Rules): number {
  const fall = mostPenalties(rules, rules.rounds ?? 0, penaltyFarkle(rules) - 1) / UNIT;
  return 2 * (safeLead(rules) + fall + longestTakeOver(rules)) + 1;
}

export function emptyRoundsTable(rules: Rules): WinTable {
  return emptyTable(rules, leadCount(rules));
}

function stagesOf({ rounds = 0 }: Rules): number {
  return 2 * rounds;
}

/** Gives the mover's chance in each of some turns. It may pause. */
type Play = (turns: Turn[]) => Generator<void, number[]>;

/** Solves the half of a row in which the mover leads (`side` 1) or trails (−1). `level` has no lead. */
function* solveSide(table: WinTable, level: Turn, side: number, play: Play): Generator<void> {
  const { rules, size, chances } = table;
  const turnAt = (distance: number): Turn => ({ ...level, mover: side * distance });
  const edge = size >> 1;
  const [limit] = yield* play([turnAt(edge)]);
  const tolerance = (rules.piggyback ? SETTLED_ROUGHLY : SETTLED) / stagesOf(rules);
  // One who is hopelessly behind may still be offered the bank that put them there.
  const margin = side < 0 ? longestTakeOver(rules) : 0;

  let distance = side < 0 ? 1 : 0;
  for (let unsettled = distance; distance <= Math.min(unsettled + margin + 1, edge);) {
    const length = Math.min(AT_ONCE, edge + 1 - distance);
    const turns = Array.from({ length }, (_, lane) => turnAt(distance + lane));
    for (const chance of yield* play(turns)) {
      if (Math.abs(chance - limit) > tolerance) unsettled = distance;
      chances[indexOf(table, turnAt(distance++))] = chance;
    }
  }
  while (distance <= edge) chances[indexOf(table, turnAt(distance++))] = limit;
}

export function* solveRounds(
  table: WinTable,
  play: Play,
  onProgress?: (fraction: number) => void,
): Generator<void> {
  const [stages, blocks] = [stagesOf(table.rules), blockCount(table.rules)];
  for (let stage = 1, solved = 0; stage <= stages; stage++) {
    for (let moverBlock = 0; moverBlock < blocks; moverBlock++) {
      for (let opponentBlock = 0; opponentBlock < blocks; opponentBlock++) {
        const level = { stage, mover: 0, opponent: 0, moverBlock, opponentBlock };
        yield* solveSide(table, level, 1, play);
        yield* solveSide(table, level, -1, play);
        onProgress?.(++solved / (stages * blocks ** 2));
      }
    }
  }
}
