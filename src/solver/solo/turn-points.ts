/** A turn played for points alone, blind to the scores. */

import { unreachableGain } from '../../game/reach.js';
import { perRules, type Rules, withoutInstantWin } from '../../game/rules.js';
import { type SolvedTurn, solveTurn } from '../../game/solve-turn.js';

/** The aim of a turn, in units of 50. */
export interface PointsAim {
  /** The least that may be banked. */
  least: number;
  /** What a farkle costs, beyond the turn's points. */
  charge: number;
  /** The turn points that meet an exact target. */
  room?: number;
}

/** Turn points are solved in blocks of this many units; nearly every turn stays in the first. */
const BLOCK = 100;
const BLOCKS_KEPT = 16;

/** The turn for points, to be asked about turn points from `from` up to `upTo`. */
export function solveForPoints(
  rules: Rules,
  aim: PointsAim,
  from: number,
  upTo: number,
): SolvedTurn {
  const { least, charge, room } = aim;
  const horizon = Math.max(upTo, least) + unreachableGain(rules);
  const bank = (units: number): number => units;
  return solveTurn(
    withoutInstantWin(rules),
    { bank, farkle: -charge, least, horizon, room },
    from,
    upTo,
  );
}

const knownBlocks = /* @__PURE__ */ perRules(() => new Map<string, SolvedTurn>());

/** The turn for points, in units of 50, for one who has `units` and is about to keep. */
export function pointsTurn(rules: Rules, aim: PointsAim, units: number): SolvedTurn {
  const blocks = knownBlocks(rules);
  const from = units - (units % BLOCK);
  const key = `${aim.least} ${aim.charge} ${aim.room} ${from}`;
  const turn = blocks.get(key) ?? solveForPoints(rules, aim, from, from + BLOCK);
  if (blocks.size > BLOCKS_KEPT) blocks.clear();
  blocks.set(key, turn);
  return turn;
}
