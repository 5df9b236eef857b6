/** What the scorepad's views draw from, and the parts that they share. */

import type { TemplateResult } from 'lit';
import type { View } from '../../view/context.js';
import { pathIcon } from '../../view/icons.js';
import type { Mode } from './entering.js';
import { UndoHistory } from './history.js';
import type { Edit, PastSheet } from './pad-panel.js';
import type { SheetBook } from './sheet-book.js';

export interface PadView extends View {
  book: SheetBook;
  history: UndoHistory;
  /** The earlier sheet that this is a view of, if it is not of the game on the board. */
  past?: PastSheet;
  mode: Mode;
  setMode(mode: Mode): void;
  /** Sends an edit's commands to the session. */
  apply(update: Edit): void;
  /** Asks for the set-up screen, which shows once a game has no entries. */
  setUp(): void;
}

const PATHS = {
  redo: 'M16 5l4.5 4.5L16 14M20 9.5H10a5 5 0 0 0 0 10h5',
  sheet: 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h3',
  players:
    'M9 11a3.2 3.2 0 1 0 0-6.4A3.2 3.2 0 0 0 9 11M3 20a6 6 0 0 1 12 0M15.5 5a3 3 0 0 1 0 6M18 14.5q3 1.5 3 5.5',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6',
  up: 'M12 19V5M6 11l6-6 6 6',
  remove: 'M6 6l12 12M18 6L6 18',
  digits: 'M9.5 4l-2 16M16.5 4l-2 16M4.5 9h16M3.5 15h16',
  combinations: 'M3 4h7v7H3zM14 13h7v7h-7zM17.5 4.5v6M14.5 7.5h6M3.5 15h6M3.5 18.5h6',
  dice: 'M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4M8.5 8.5h.2M12 12h.2M15.5 15.5h.2',
};

export function padIcon(name: keyof typeof PATHS): TemplateResult {
  return pathIcon(PATHS[name]);
}
