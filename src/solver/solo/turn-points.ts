/** A turn played for points alone, blind to the scores. */

import { handsOf } from '../../game/hand.js';
import { unreachableGain } from '../../game/reach.js';
import { flatOdds } from '../../game/roll-value.js';
import { type Rules, rulesKey, withoutInstantWin } from '../../game/rules.js';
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
/** An exact target needs a block for each score. A block takes about 2 kB for each hand. */
const HANDS_KEPT = 12_000;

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
  rules: Rules;
  from: number;
  turn: SolvedTurn;
}

const blocks = new Map<string, SolvedTurn>();
let handsInBlocks = 0;
let latest: Block | undefined;

/** Works out every roll of a block at once. That is quicker to ask, and far smaller, than its states. */
function solveBlock(rules: Rules, aim: PointsAim, from: number): SolvedTurn {
  const turn = solveForPoints(rules, aim, from, from + BLOCK);
  const { byHand, richest } = flatOdds(withoutInstantWin(rules));
  const hands = byHand.length;
  // From an exact target on, every roll is a farkle.
  const last = Math.max(Math.min(from + BLOCK + richest, aim.room ?? Infinity), from);
  const outcomes = new Float64Array(2 * (last - from + 1) * hands);
  for (let units = from, at = 0; units <= last; units++) {
    for (let hand = 1; hand <= hands; hand++) {
      const { value, farkleChance } = turn(units, hand);
      outcomes[at++] = value;
      outcomes[at++] = farkleChance;
    }
  }
  return (units, hand) => {
    const at = 2 * ((Math.min(units, last) - from) * hands + hand - 1);
    return { value: outcomes[at], farkleChance: outcomes[at + 1] };
  };
}

/** The turn for points, in units of 50, for one who has `units` and is about to keep. */
export function pointsTurn(rules: Rules, aim: PointsAim, units: number): SolvedTurn {
  const { least, charge, room } = aim;
  const from = units - (units % BLOCK);
  if (latest?.rules === rules && latest.from === from) {
    if (latest.least === least && latest.charge === charge && latest.room === room)
      return latest.turn;
  }
  const key = `${least} ${charge} ${room} ${from} ${rulesKey(rules)}`;
  let turn = blocks.get(key);
  if (!turn) {
    if (handsInBlocks > HANDS_KEPT) {
      blocks.clear();
      handsInBlocks = 0;
    }
    handsInBlocks += handsOf(rules).length;
    turn = solveBlock(rules, aim, from);
    blocks.set(key, turn);
  }
  latest = { least, charge, room, rules, from, turn };
  return turn;
}
