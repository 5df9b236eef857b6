/**
 * The thread that thinks for computer players, and holds Expert's tables for house rules. It is shown
 * positions, and never a room. Each solve has a worker of its own, whose end frees all but the table.
 */

import {
  checkPosition,
  chooseMove,
  type LevelName,
  type Move,
  type Position,
  rateMoves,
  type Rules,
  runInSlices,
  solveInWorker,
  tableEvaluator,
  type WinTable,
  workerWays,
} from '../../../src/server-entry.js';

export type Question =
  | { type: 'move'; level: LevelName; position: Position }
  /** Expert's, by a table that was solved here. `null` if that is gone, as after a crash of this thread. */
  | { type: 'houseMove'; key: string; position: Position }
  | { type: 'solve'; key: string; rules: Rules }
  /** Also stops its solve. */
  | { type: 'forget'; key: string };

const tables = new Map<string, { stop: AbortController; table?: WinTable }>();

async function solve(key: string, rules: Rules): Promise<void> {
  const stop = new AbortController();
  tables.set(key, { stop });
  const [startWorker] = workerWays();
  const table = await solveInWorker(await startWorker(), rules, { signal: stop.signal });
  if (!stop.signal.aborted) tables.set(key, { stop, table });
}

async function houseMove(table: WinTable, given: Position): Promise<Move> {
  const [evaluator, position] = [tableEvaluator(table), checkPosition(given)];
  await runInSlices(evaluator.prepare(position));
  return rateMoves(evaluator, position)[0];
}

export default async function think(question: Question): Promise<Move | null> {
  if (question.type === 'move') return chooseMove(question.level, question.position);
  const { key } = question;
  const { stop, table } = tables.get(key) ?? {};
  if (question.type === 'houseMove') return table ? houseMove(table, question.position) : null;
  stop?.abort();
  tables.delete(key);
  if (question.type === 'solve') await solve(key, question.rules);
  return null;
}
