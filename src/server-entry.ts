/** All that the room server uses of this package: the engine, the protocol and a few internals. */

export * from './engine.js';
export * from './rooms/protocol.js';

export { checkInteger, checkObject } from './game/checks.js';
export { messageOf, refuse } from './game/errors.js';
export { replay } from './game/replay.js';
export { perRules } from './game/rules.js';
export { writeRules } from './game/saved-rules.js';
export { randomId } from './game/setup.js';
export { tableKey } from './solver/duel/win-table.js';
export { bundledTableUrl } from './tables/sources.js';
