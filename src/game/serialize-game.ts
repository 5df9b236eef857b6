/** A game as text: its set-up and its actions. docs/formats.md describes the format. */

import { DICE_VERSION } from './dice.js';
import { type Action, checkGame, type Game, isTableAction } from './game.js';
import { writeRules } from './saved-rules.js';

export const FORMAT = 'farkle-game';
/** Version 2 added actions, options, head starts and dice by turn, and version 3 an id. */
export const VERSION = 3;

function writeAction(action: Action): string {
  // The rare actions are spelt out, as one word.
  if (isTableAction(action) || 'lost' in action) {
    return JSON.stringify(action).replace(/[\s%]/g, encodeURIComponent);
  }
  const keep = action.takeOver ? 't' : (action.keep?.join('') ?? '');
  if (action.action === 'enter') return keep ? `f${keep}` : `e${action.points}`;
  if (action.action === 'bank') return `b${keep}`;
  return action.dice ? `r${keep}:${action.dice.join('')}` : `r${keep}`;
}

/** Actions as words, with a space between two. */
export function writeActions(actions: readonly Action[]): string {
  return actions.map(writeAction).join(' ');
}

/** A game as versioned JSON text. */
export function serializeGame(game: Game): string {
  checkGame(game);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    diceVersion: DICE_VERSION,
    setup: { ...game.setup, rules: writeRules(game.setup.rules) },
    actions: writeActions(game.actions),
  });
}
