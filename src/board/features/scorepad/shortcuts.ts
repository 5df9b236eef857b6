/** The scorepad's keys. Those that it leaves, such as R, are the board's. */

import { type Match, needsDice } from '../../session/match.js';
import {
  bankDraft,
  enterFarkle,
  erase,
  type Mode,
  redo,
  tapDie,
  typeDigits,
  undo,
} from './entering.js';
import { type Edit, refusing } from './pad-panel.js';
import { takesTotal } from './scratch.js';

/** `symbol` is a letter, a digit or `Backspace`. */
export function shortcutOf(symbol: string, match: Match, mode: Mode): Edit | undefined {
  if (symbol === 'Backspace') return erase;
  if (symbol === 'f') return enterFarkle;
  if (symbol === 'u') return undo;
  if (symbol === 'y') return redo;
  if (mode === 'dice') {
    const isFace = /^[1-6]$/.test(symbol) && needsDice(match);
    return isFace ? (state) => tapDie(state, Number(symbol)) : undefined;
  }
  if (!takesTotal(match)) return undefined;
  if (symbol === 'b') return (state) => bankDraft(state);
  if (symbol === 'h') return () => refusing(['padHintsHelp']);
  return /^\d$/.test(symbol) ? (state) => typeDigits(state, symbol) : undefined;
}
