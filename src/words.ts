/**
 * The board's own sentences, in its languages, without a DOM: for bots, terminals and servers.
 *
 * @packageDocumentation
 */

export type { CardSection, CardText } from './words/card-text.js';
export { addLanguage, type LanguageSource } from './words/languages.js';
export { loadWords, type RulesText, type Words } from './words/load-words.js';
export type { Message, MessageKey, Messages } from './words/translator.js';
