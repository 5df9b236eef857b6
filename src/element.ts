/**
 * The class of `<farkle-board>`, not registered: for another tag name, or a subclass.
 *
 * @packageDocumentation
 */

export type { BoardProperties } from './board/element/board-properties.js';
export type {
  FirstPlayer,
  Look,
  Player,
  SettingChanges,
  Speed,
  Switch,
} from './board/session/settings.js';
export type { DailyDetail } from './board/features/feature.js';
export type { FarkleEventDetails, FarkleEventMap, GameDetail } from './board/element/events.js';
export { FarkleBoard } from './board/element/farkle-board.js';
export { addLanguage, type LanguageSource } from './words/languages.js';
export type { Message, MessageKey, Messages } from './words/translator.js';
