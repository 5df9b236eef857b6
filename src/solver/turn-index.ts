/** Finding turns in a win table. This is apart from win-table.ts so that it loads with the evaluator. */

import type { Rules } from '../game/rules.js';
import { afterFarkleIn, blockCount } from './blocks.js';
import type { Turn, WinTable } from './win-table.js';

/** Where a turn is in `chances`. A lead beyond the table's is taken as its greatest. */
export function indexOf({ rules, size }: WinTable, turn: Turn): number {
  const { stage, mover, opponent } = turn;
  if (!rules.rounds) return (stage * size + mover) * size + opponent;
  const { moverBlock = 0, opponentBlock = 0 } = turn;
  const blocks = blockCount(rules);
  const row = ((stage - 1) * blocks + moverBlock) * blocks + opponentBlock;
  return row * size + Math.max(0, Math.min(mover - opponent + (size >> 1), size - 1));
}

/** The opponent's turn after one that banks some units, or 0 for a farkle. */
export function turnAfter(rules: Rules, turn: Turn, units: number): Turn {
  const { stage, mover, opponent } = turn;
  if (!rules.rounds) {
    return { stage: rules.equalTurns ? 1 - stage : 0, mover: opponent, opponent: mover + units };
  }
  const { moverBlock = 0, opponentBlock = 0 } = turn;
  const { block, penalty } = units ? { block: 0, penalty: 0 } : afterFarkleIn(rules, moverBlock);
  return {
    stage: stage - 1,
    mover: opponent,
    opponent: mover + units - penalty,
    moverBlock: opponentBlock,
    opponentBlock: block,
  };
}
