/** A turn played for points alone, blind to the scores. */

import { handsOf } from '../../game/hand.js';
import { unreachableGain } from '../../game/reach.js';
import type { RollOutcome } from '../../game/roll-value.js';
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
/** An exact target needs a block for each score. A block takes about 6 kB for each hand. */
const HANDS_KEPT = 3000;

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

interface Block extends PointsAim {
  from: number;
  turn: SolvedTurn;
}

const knownBlocks = /* @__PURE__ */ perRules(() => ({
  byKey: new Map<string, Block>(),
  latest: undefined as Block | undefined,
}));

/** A player for points asks about the same few states all through a game. */
function remembered(turn: SolvedTurn, from: number): SolvedTurn {
  const byHand: RollOutcome[][] = [];
  return (units, hand) => ((byHand[hand] ??= [])[units - from] ??= turn(units, hand));
}

/** The turn for points, in units of 50, for one who has `units` and is about to keep. */
export function pointsTurn(rules: Rules, aim: PointsAim, units: number): SolvedTurn {
  const known = knownBlocks(rules);
  const { byKey, latest } = known;
  const { least, charge, room } = aim;
  const from = units - (units % BLOCK);
  const isSameAim = latest?.least === least && latest.charge === charge && latest.room === room;
  if (isSameAim && latest.from === from) return latest.turn;

  const key = `${least} ${charge} ${room} ${from}`;
  let block = byKey.get(key);
  if (!block) {
    const turn = remembered(solveForPoints(rules, aim, from, from + BLOCK), from);
    if (byKey.size * handsOf(rules).length >= HANDS_KEPT) byKey.clear();
    byKey.set(key, (block = { least, charge, room, from, turn }));
  }
  known.latest = block;
  return block.turn;
}
