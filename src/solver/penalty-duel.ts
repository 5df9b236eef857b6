/** What any start of a turn is worth in a game for two, from a table with a penalty. */

import { UNIT } from '../game/checks.js';
import { mayChase } from './duel.js';
import { extrapolate } from './log-odds.js';
import { type Side, sidesOf } from './sides.js';
import { chaseChance } from './win-stakes.js';
import { indexOf } from './turn-index.js';
import type { WinTable } from './win-table.js';

/** Below the table, scores are extrapolated from its lowest and the one up to this many units higher. */
const SPAN = 20;

/** The mover's chance. A side that has no line is taken to have opened. */
export function sidesChance(table: WinTable, stage: number, mover: Side, opponent: Side): number {
  const { rules, chances } = table;
  if (opponent.score * UNIT >= rules.target) {
    const chases = mayChase(rules, { stage });
    return chases ? chaseChance(rules, opponent.score - mover.score, mover.opened) : 0;
  }
  const sides = sidesOf(rules);
  const { lowest } = sides;
  const lineOf = (side: Side, score: number): number =>
    sides.lineOf(score, side.farkles, side.opened || !sides.has({ ...side, score }));
  const entry = (mine: number, theirs: number): number =>
    chances[
      indexOf(table, { stage, mover: lineOf(mover, mine), opponent: lineOf(opponent, theirs) })
    ];
  const below = lowest - Math.min(mover.score, opponent.score);
  if (below <= 0) return entry(mover.score, opponent.score);

  // So far from the target, little counts but the lead. It is kept as far as the table allows.
  const lead = Math.abs(mover.score - opponent.score);
  const ahead = Math.max(mover.score, opponent.score, Math.min(lowest + lead, 0));
  const behind = (score: number): number =>
    mover.score < opponent.score ? entry(score, ahead) : 1 - entry(ahead, score);
  const span = Math.min(SPAN, rules.target / UNIT - 1 - lowest);
  const near = behind(lowest);
  const far = Math.max(behind(lowest + span), near);
  const chance = extrapolate(far, near, (lead - (ahead - lowest)) / span);
  return mover.score < opponent.score ? chance : 1 - chance;
}
