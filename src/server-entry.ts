/** All that the room server uses of this package: the engine, the protocol and a few internals. */

export * from './engine.js';
export * from './rooms/protocol.js';

export { checkPosition } from './game/check-position.js';
export { checkInteger, checkObject } from './game/checks.js';
export { messageOf, refuse } from './game/errors.js';
export { replay } from './game/replay.js';
export { perRules } from './game/rules.js';
export { writeRules } from './game/saved-rules.js';
export { randomId } from './game/setup.js';
export { rateMoves } from './players/expert.js';
export { whyNotDue, withDice } from './players/referee.js';
export { tableEvaluator } from './players/table-evaluator.js';
export { runInSlices } from './platform/slices.js';
export { type SolveSize, solveSize } from './solver/duel/solve-size.js';
export { tableKey, type WinTable, withoutPenalty } from './solver/duel/win-table.js';
export { solveInWorker } from './tables/solve-table.js';
export { bundledTableUrl } from './tables/sources.js';
export { workerWays } from './tables/workers.js';
