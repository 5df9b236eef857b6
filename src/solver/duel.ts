/** What any start of a turn is worth in a game for two: from the table, or from the game's end. */

import { UNIT } from '../game/checks.js';
import type { Rules } from '../game/rules.js';
import { mayTakeOver } from '../game/turn-end.js';
import { blockOf, isOpenedIn } from './blocks.js';
import { takeOverGain } from './take-overs.js';
import { chaseChance } from './win-stakes.js';
import { indexOf } from './turn-index.js';
import type { Turn, WinTable } from './win-table.js';

/** The turn with which a game starts. */
export function firstTurn(rules: Rules): Turn {
  const { rounds = 0 } = rules;
  const block = blockOf(rules, 0, false);
  return { stage: 2 * rounds, mover: 0, opponent: 0, moverBlock: block, opponentBlock: block };
}

/** Whether the mover still has a last turn when the opponent has reached the target. */
export function mayChase(
  { lastTurn, exactTarget, equalTurns }: Rules,
  { stage }: Pick<Turn, 'stage'>,
): boolean {
  return lastTurn && !exactTarget && (!equalTurns || stage === 1);
}

/** Whether the mover has opened. A table of scores takes 0 to mean that they have not. */
export function hasOpened(rules: Rules, { mover, moverBlock = 0 }: Turn): boolean {
  return rules.rounds ? isOpenedIn(rules, moverBlock) : mover > 0;
}

/** Whether the mover may take over a bank. */
export function mayTake(rules: Rules, turn: Turn, units: number): boolean {
  return units > 0 && mayTakeOver(rules, turn.mover * UNIT, hasOpened(rules, turn), units * UNIT);
}

/** The mover's chance, given that the opponent has just banked `units` and left `hand`, if any. */
export function turnChance(table: WinTable, turn: Turn, units = 0, hand = 0): number {
  const { rules, size, chances, takeOvers } = table;
  const { stage, mover, opponent } = turn;
  const offered = mayTake(rules, turn, units) ? units : 0;
  if (rules.rounds && !stage) return Number(mover >= opponent);
  if (!rules.rounds && opponent >= size) {
    const gap = opponent - mover;
    return mayChase(rules, turn) ? chaseChance(rules, gap, mover > 0, offered, hand) : 0;
  }
  const afresh = chances[indexOf(table, turn)];
  if (!takeOvers || !offered) return afresh;
  // Points beyond the curves are left out on both sides, which keeps the taker's lead as it is.
  const excess = Math.max(offered - takeOvers.longest, 0);
  const index = indexOf(table, { ...turn, opponent: opponent - excess });
  return Math.max(afresh, chances[index] + takeOverGain(takeOvers, index, offered - excess, hand));
}
