/**
 * Defines `<farkle-board>`, and exports its class and the engine. Safe to import on a server.
 *
 * @packageDocumentation
 */

export * from './define.js';
export * from './engine.js';
