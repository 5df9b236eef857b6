/** A turn played for points alone, blind to the scores. */

import { UNIT } from '../../game/checks.js';
import { cupKey } from '../../game/cup.js';
import { unreachableGain } from '../../game/reach.js';
import { flatOdds } from '../../game/roll-value.js';
import { rulesKey } from '../../game/rules.js';
import { type SolvedTurn, solveTurn } from '../../game/solve-turn.js';
import { onPoints, type TurnModel } from '../../game/turn-model.js';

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

/** The turn for points, to be asked about turn points from `from` up to `upTo`. No more than `most` count. */
export function solveForPoints(
  model: TurnModel,
  { least, charge, room }: PointsAim,
  [from, upTo]: readonly [number, number],
  most?: number,
): SolvedTurn {
  const horizon = most ? Math.max(most, least) : Math.max(upTo, least) + unreachableGain(model);
  const bank = (units: number): number => Math.min(units, most ?? units);
  const stakes = { bank, farkle: -charge, least, horizon, room, ceiling: most };
  return solveTurn(onPoints(model), stakes, from, upTo);
}

/** A cup may score almost for ever, so its blocks are a target long, and nothing beyond a block counts. */
function blockLength({ rules, cup }: TurnModel): number {
  return cup ? rules.target / UNIT : BLOCK;
}

interface Block extends PointsAim {
  model: TurnModel;
  from: number;
  turn: SolvedTurn;
}

const blocks = new Map<string, SolvedTurn>();
let handsInBlocks = 0;
let latest: Block | undefined;

/** Works out every roll of a block at once. That is quicker to ask, and far smaller, than its states. */
function solveBlock(model: TurnModel, aim: PointsAim, from: number): SolvedTurn {
  const end = from + blockLength(model);
  const turn = solveForPoints(model, aim, [from, end], model.cup && end);
  const { byHand, richest } = flatOdds(onPoints(model));
  const hands = byHand.length;
  // From an exact target on, every roll is a farkle.
  const last = Math.max(Math.min(end + richest, aim.room ?? Infinity), from);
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
export function pointsTurn(model: TurnModel, aim: PointsAim, units: number): SolvedTurn {
  const { least, charge, room } = aim;
  const from = units - (units % blockLength(model));
  if (latest?.model === model && latest.from === from) {
    if (latest.least === least && latest.charge === charge && latest.room === room)
      return latest.turn;
  }
  const key = `${least} ${charge} ${room} ${from} ${rulesKey(model.rules)} ${cupKey(model.cup)}`;
  let turn = blocks.get(key);
  if (!turn) {
    if (handsInBlocks > HANDS_KEPT) {
      blocks.clear();
      handsInBlocks = 0;
    }
    handsInBlocks += model.hands.length;
    turn = solveBlock(model, aim, from);
    blocks.set(key, turn);
  }
  latest = { least, charge, room, model, from, turn };
  return turn;
}
