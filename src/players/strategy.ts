/** Expert's advice for one set of rules, without waiting. */

import { checkPosition, checkStanding } from '../game/check-position.js';
import { checkCups } from '../game/cup.js';
import type { FullPosition, Position } from '../game/position.js';
import { resolveRules } from '../game/resolve-rules.js';
import type { Rules } from '../game/rules.js';
import { MAX_SEATS } from '../game/setup.js';
import { loadEvaluator, type Standing } from './advice.js';
import type { Evaluator } from './evaluator.js';
import { chanceOf, type RatedMove, rateMoves } from './expert.js';
import { checkOptions, type Options } from './options.js';
import { ALONE } from './solo-evaluator.js';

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

/** Loads the win table for some rules and any cups, or solves it on this device. */
export async function loadStrategy(options: Options = {}): Promise<Strategy> {
  const rules = resolveRules(checkOptions(options).rules);
  const seats = Math.max(options.cups?.length ?? 0, 2);
  const cups = checkCups(options.cups, Math.min(seats, MAX_SEATS), rules);
  const withOthers = await loadEvaluator(rules, cups ?? [null, null], options);
  const ask = <Answer>(
    question: (evaluator: Evaluator, position: FullPosition) => Answer,
    position: FullPosition,
  ): Answer => question(position.scores.length > 1 ? withOthers : ALONE, position);
  const rankMoves = (position: Position): RatedMove[] =>
    ask(rateMoves, checkPosition(position, { rules, cups }));
  return {
    rules,
    rankMoves,
    bestMove: (position) => rankMoves(position).at(0) ?? null,
    winChance: (scores) => ask(chanceOf, checkStanding(scores, { rules, cups })),
  };
}
