/** The scorepad's dialogs, and its commands. */

import type { Game } from '../../../game/game.js';
import type { Command } from '../../session/commands.js';
import type { BoardState, Playing, Update } from '../../session/state.js';
import type { Proposal } from './corrections.js';

/** What the scorepad's controls do to the board. */
export type Edit = (state: Playing) => Update;

export function edit(update: Edit): Command {
  return { type: 'edit', update };
}

/** An earlier sheet that is open, and when it was begun. */
export interface PastSheet {
  game: Game;
  at: number;
}

/** A page that has a `game` closes when the game moves on. With `past`, it is about that sheet. */
export type Page = { past?: PastSheet } & (
  | { page: 'sheet' | 'players' | 'adjust' | 'clearStandings' | 'sheets' | 'removeSheet' }
  | { page: 'entry'; game: Game; index: number }
  | { page: 'unlikely'; game: Game; points: number }
  | { page: 'consequences'; game: Game; proposal: Proposal; unlikely?: number }
);

export function opening(page: Page): Update {
  return { panel: { name: 'scorepad', ...page }, objection: undefined };
}

export function pageOf({ panel }: BoardState): Page | undefined {
  return panel?.name === 'scorepad' && 'page' in panel ? (panel as Page) : undefined;
}
