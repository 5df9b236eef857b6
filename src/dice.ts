/**
 * The named dice of Kingdom Come: Deliverance and its sequel, for cups.
 *
 * @packageDocumentation
 */

export { DICE, type NamedDie } from './catalogue/kingdom-come.js';
export { findDie, parseCup, parseDice } from './catalogue/parse-dice.js';
