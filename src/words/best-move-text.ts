/** Why the best move is the best, for a reader who has not chosen one. */

import type { FullPosition } from '../game/position.js';
import type { RatedMove } from '../players/expert.js';
import { ratingOf } from '../review/grades.js';
import { reasonText } from './advice-text.js';
import { betterText, whyText } from './move-words.js';
import { likelyMove, reasonFor } from './reasons.js';
import type { Translator } from './translator.js';

/** Sets the first of the `ranked` moves against the likeliest other. Without a reason, their ratings speak. */
export function whyBestText(
  position: FullPosition,
  ranked: RatedMove[],
  words: Translator,
): string {
  const [best] = ranked;
  const likely = likelyMove(position, best);
  if (!likely) return reasonText(reasonFor(position, best), words);
  const pair = { position, best, other: ratingOf(ranked, likely) };
  return whyText(pair, words) || betterText(pair, words);
}
