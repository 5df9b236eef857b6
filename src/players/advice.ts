/** Expert's advice, one call at a time. Each loads the win table if it has to. */

import { LRU } from 'tiny-lru';
import { checkPosition, checkStanding } from '../game/check-position.js';
import type { Cups } from '../game/cup.js';
import { FarkleError, refuse } from '../game/errors.js';
import type { Game } from '../game/game.js';
import { checkCupsPlayable, checkPlayable } from '../game/playable.js';
import { type FullPosition, legalMoves, type Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { runInSlices } from '../platform/slices.js';
import { tableKey } from '../solver/duel/win-table.js';
import { duelsOf, loadTables } from '../tables/table-set.js';
import type { Evaluator } from './evaluator.js';
import { type PositionRating, type RatedMove, rateMoves, ratePosition } from './expert.js';
import { checkOptions, type Options } from './options.js';

/** Scores with the mover first, a position whose roll may be yet to come, or a running game. */
export type Standing = readonly number[] | (Omit<Position, 'dice'> & Partial<Position>) | Game;

/** Imports a module once. A failure is not remembered, so the next call tries again. */
function lazily<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let module: Module | undefined;
  const fail = (cause: unknown): never => {
    throw new FarkleError('load-failed', 'cannot load the evaluator', { cause });
  };
  return async () => (module ??= await load().catch(fail));
}

const forOne = /* @__PURE__ */ lazily(() => import('./solo-evaluator.js'));
const forSeveral = /* @__PURE__ */ lazily(() => import('./table-evaluator.js'));
const forBelowZero = /* @__PURE__ */ lazily(() => import('./below-zero-evaluator.js'));

/** Many seats with different cups need more win tables than stay in memory by themselves, so these hold on to theirs. */
const multiTableEvaluators = /* @__PURE__ */ new LRU<Evaluator>(2);

async function evaluatorFor(rules: Rules, cups: Cups, options: Options): Promise<Evaluator> {
  const duels = duelsOf(rules, cups);
  const key = duels.length > 1 && !options.tableUrl && duels.map(tableKey).sort().join();
  const known = key && multiTableEvaluators.get(key);
  if (known) return known;
  const [tables, { tableEvaluator }] = await Promise.all([
    loadTables(duels, options),
    forSeveral(),
  ]);
  const evaluator = tableEvaluator(...tables);
  if (key) multiTableEvaluators.set(key, evaluator);
  return evaluator;
}

/**
 * What judges a game whose seats have these cups, and whose `lowest` score may be an adjusted one
 * below 0. Its code arrives beside its tables, if it needs any.
 */
export async function loadEvaluator(
  rules: Rules,
  cups: Cups,
  options: Options,
  lowest = 0,
): Promise<Evaluator> {
  checkCupsPlayable(rules, cups);
  if (cups.length === 1) return (await forOne()).ALONE;
  const usual = await evaluatorFor(rules, cups, options);
  if (lowest >= 0 || options.tableUrl) return usual;
  const { belowZeroEvaluator, raisedRules } = await forBelowZero();
  const raised = raisedRules(rules, lowest);
  if (!raised) return usual;
  const deep = await evaluatorFor(raised, cups, options).catch((error: unknown) => {
    if (!(error instanceof FarkleError && error.code === 'table-too-large')) throw error;
  });
  return deep ? belowZeroEvaluator(usual, deep, raised) : usual;
}

/** Does all the slow work that a position needs, without holding up the thread. */
async function prepare(position: FullPosition, options: Options): Promise<Evaluator> {
  const { rules, scores, cups = scores.map(() => null) } = position;
  const evaluator = await loadEvaluator(rules, cups, options, Math.min(...scores));
  await runInSlices(evaluator.prepare(position), options.signal, options.onProgress);
  return evaluator;
}

/** Every legal move, best first. A farkle has none. */
export async function rankMoves(position: Position, options: Options = {}): Promise<RatedMove[]> {
  const checked = checkPosition(position, checkOptions(options));
  return legalMoves(checked).length ? rateMoves(await prepare(checked, options), checked) : [];
}

/** The move with the best chance of winning, or `null` on a farkle. */
export async function bestMove(position: Position, options?: Options): Promise<RatedMove | null> {
  return (await rankMoves(position, options)).at(0) ?? null;
}

export async function ratingAt(position: FullPosition, options: Options): Promise<PositionRating> {
  return ratePosition(await prepare(position, options), position);
}

/** The mover's chance of winning before a turn's first roll or, given dice, after that roll. */
export async function winChance(scores: Standing, options: Options = {}): Promise<number> {
  const checked = checkStanding(scores, checkOptions(options));
  return (await ratingAt(checked, options)).winChance;
}

/**
 * The turns that a player alone can expect to take with the best play, counting the one that is due
 * or under way. Under `rounds`, the turns that are left.
 */
export async function turnsToFinish(score: Standing, options: Options = {}): Promise<number> {
  const position = checkStanding(score, checkOptions(options));
  if (position.scores.length > 1) {
    refuse('invalid-position', 'scores', 'the score of one player', position.scores);
  }
  checkPlayable(position.rules);
  return position.turnsLeft || ((await ratingAt(position, options)).expectedTurns as number);
}
