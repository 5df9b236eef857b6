/** The scorepad's dialogs, and the form in which its controls say what they do. */

import type { Game } from '../../../game/game.js';
import type { Phrase } from '../../../words/translator.js';
import type { Command } from '../../session/commands.js';
import type { BoardState, Playing } from '../../session/state.js';
import type { Proposal } from './corrections.js';
import type { UndoHistory } from './history.js';

export type PadState = Playing & { history: UndoHistory };

/** The commands that a control sends, given the state in which it is used. */
export type Edit = (state: PadState) => Command[];

export const CLOSE: Command = { type: 'close' };

/** Any dialog stays open, with the reason beside its field. */
export function refusing(objection: Phrase): Command[] {
  return [{ type: 'object', objection }];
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
  | { page: 'leave'; game: Game; seat: number }
  | { page: 'unlikely'; game: Game; points: number }
  | { page: 'consequences'; game: Game; proposal: Proposal; unlikely?: number }
);

export function opening(page: Page): Command[] {
  return [{ type: 'open', panel: { name: 'scorepad', ...page } }];
}

export function pageOf({ panel }: BoardState): Page | undefined {
  return panel?.name === 'scorepad' && 'page' in panel ? (panel as unknown as Page) : undefined;
}
