/** The computer players. Each sees a position, never the game or its seed. */

import { checkPosition } from '../game/check-position.js';
import { UNIT } from '../game/checks.js';
import { rollOdds } from '../game/odds.js';
import type { Move, Position } from '../game/position.js';
import { diceAfter } from '../game/scoring.js';
import { checkLevel, type Level, type LevelName } from '../game/setup.js';
import { bestMove } from './advice.js';
import { checkOptions, type Options } from './options.js';
import { byValue, expectedPoints } from './points-value.js';
import { followHabit, type Habit, RULES_OF_THUMB } from './rule-of-thumb.js';

/** What Hard charges itself for a farkle, beyond the points lost. It makes Hard too careful. */
const HARD_CHARGE = 750;

const hard: Habit = (moves, position) => byValue(moves, expectedPoints(position, HARD_CHARGE))[0];

/** Looks one roll ahead: what survives the farkle odds, plus the mean of the richest keep. */
const steady: Habit = (moves, { rules, dice, turnPoints }) =>
  byValue(moves, ({ keep, points, action }) => {
    const total = turnPoints + points;
    if (action === 'bank') return total;
    const { farkle, groups } = rollOdds(rules, diceAfter(rules, dice.length, keep.length));
    const gain = groups.reduce((sum, group) => sum + group.chance * group.choices[0].units, 0);
    return (1 - farkle) * total + gain * UNIT;
  })[0];

export const HABITS: Record<Exclude<LevelName, 'expert'>, Habit> = {
  ...RULES_OF_THUMB,
  hard,
  steady,
};

/** The move that a level makes, or `null` on a farkle. Only Expert needs the win table. */
export async function chooseMove(
  level: Level,
  position: Position,
  options: Options = {},
): Promise<Move | null> {
  const name = checkLevel('invalid-argument', 'level', level);
  if (name !== 'expert') {
    return followHabit(HABITS[name], checkPosition(position, checkOptions(options).rules));
  }
  const best = await bestMove(position, options);
  return best && { keep: best.keep, points: best.points, action: best.action };
}
