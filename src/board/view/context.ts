/** What a view draws from. Drawing reads this and starts nothing; a press sends a command. */

import type { Translator } from '../../words/translator.js';
import type { Command } from '../session/commands.js';
import type { Match } from '../session/match.js';
import type { Playing } from '../session/state.js';
import type { Narrator } from '../../words/narration.js';

/** Where a feature may draw. `tools` is asked only in a game with a referee, and `modes` is in New game.
 * A `notice` lies over the status line, a passing one on the `shelf`, and a `warning` in any open panel. */
export type Place =
  | 'table'
  | `seat${number}`
  | 'turn'
  | 'moves'
  | 'tools'
  | 'modes'
  | 'again'
  | 'notice'
  | 'shelf'
  | 'warning'
  | 'panel'
  | 'record';

export interface View {
  state: Playing;
  match: Match;
  words: Translator;
  narrator: Narrator;
  send(command: Command): void;
  /** What the features have for a place. */
  extras(place: Place): unknown[];
}
