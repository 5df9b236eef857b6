/** What the views and the lazy parts know of their board. */

import type { Controller } from '../control/controller.js';
import type { Match } from '../control/match.js';
import type { Translator } from '../i18n/translator.js';
import type { LazyParts } from '../parts/lazy-parts.js';
import type { Messenger } from './messenger.js';
import { SeatNames } from './seat-names.js';

export interface BoardContext {
  readonly controller: Controller;
  readonly parts: LazyParts;
  readonly messenger: Messenger;
  /** The board's shadow root. */
  root(): ShadowRoot;
  words(): Translator;
  redraw(): void;
}

/** A board with a game on it. */
export interface GameContext {
  board: BoardContext;
  match: Match;
  words: Translator;
  names: SeatNames;
}

export function gameContext(board: BoardContext, match: Match): GameContext {
  const words = board.words();
  const names = new SeatNames(match.game.setup, words, board.controller.counsel.stoodIn);
  return { board, match, words, names };
}
