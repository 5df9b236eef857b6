/** What a view draws from. Drawing reads this and starts nothing; a press sends a command. */

import type { Translator } from '../../words/translator.js';
import type { Command } from '../session/commands.js';
import type { Match } from '../session/match.js';
import type { Playing } from '../session/state.js';
import type { Narrator } from '../../words/narration.js';

/** The places on the board where a feature may draw. */
export type Place =
  'table' | `seat${number}` | 'turn' | 'tools' | 'again' | 'notice' | 'panel' | 'record';

export interface View {
  state: Playing;
  match: Match;
  words: Translator;
  narrator: Narrator;
  send(command: Command): void;
  /** What the features have for a place. */
  extras(place: Place): unknown[];
}
