/** A game as text: its set-up and its actions. docs/formats.md describes the format. */

import { DICE_VERSION } from './dice.js';
import { type Action, checkGame, type Game } from './game.js';

export const FORMAT = 'farkle-game';
export const VERSION = 1;

function writeAction(action: Action): string {
  if (action.action === 'enter') return `e${action.points}`;
  const keep = action.keep?.join('') ?? '';
  if (action.action === 'bank') return `b${keep}`;
  return action.dice ? `r${keep}:${action.dice.join('')}` : `r${keep}`;
}

/** A game as versioned JSON text, with its full rules. */
export function serializeGame(game: Game): string {
  checkGame(game);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    diceVersion: DICE_VERSION,
    setup: game.setup,
    actions: game.actions.map(writeAction).join(' '),
  });
}
