/** Expert's advice for one set of rules, without waiting. */

import { checkPosition, checkStanding } from '../game/check-position.js';
import type { Position } from '../game/position.js';
import { resolveRules } from '../game/resolve-rules.js';
import type { Rules } from '../game/rules.js';
import type { Standing } from './advice.js';
import { chanceOf, type RatedMove, rateMoves } from './expert.js';
import { checkOptions, type Options, tableFor } from './options.js';

/** A loaded win table, and the synchronous forms of the calls that use it. */
export interface Strategy {
  /** The rules that it plays. A position with other rules is an error. */
  readonly rules: Rules;
  /** The move with the best chance of winning, or `null` on a farkle. */
  bestMove(position: Position): RatedMove | null;
  /** Every legal move, best first. */
  rankMoves(position: Position): RatedMove[];
  /** The mover's chance of winning before a turn's first roll or, given dice, after that roll. */
  winChance(scores: Standing): number;
}

/** Loads the win table for some rules, or solves it on this device. */
export async function loadStrategy(options: Options = {}): Promise<Strategy> {
  const rules = resolveRules(checkOptions(options).rules);
  const table = await tableFor(rules, options);
  const rankMoves = (position: Position): RatedMove[] =>
    rateMoves(table, checkPosition(position, rules));
  return {
    rules,
    rankMoves,
    bestMove: (position) => rankMoves(position).at(0) ?? null,
    winChance: (scores) => chanceOf(table, checkStanding(scores, rules)),
  };
}
