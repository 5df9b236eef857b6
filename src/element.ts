/**
 * The class of `<farkle-board>`, not registered: for another tag name, or a subclass.
 *
 * @packageDocumentation
 */

export type { BoardProperties } from './board/board-properties.js';
export type { FirstPlayer, Player, Speed } from './board/control/settings.js';
export type { FarkleEventDetails, FarkleEventMap, GameDetail } from './board/events.js';
export { FarkleBoard } from './board/farkle-board.js';
export { addLanguage, type LanguageSource } from './board/i18n/languages.js';
export type { Message, MessageKey, Messages } from './board/i18n/translator.js';
