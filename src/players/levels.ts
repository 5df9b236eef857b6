/** The computer players. Each sees a position, never the game or its seed. */

import { checkPosition } from '../game/check-position.js';
import { copyMove, type Move, type Position } from '../game/position.js';
import { checkLevel, type Level } from '../game/setup.js';
import { bestMove } from './advice.js';
import { followHabit, HABITS } from './habits.js';
import { checkOptions, type Options } from './options.js';

/** The move that a level makes, or `null` on a farkle. Only Expert needs the win table. */
export async function chooseMove(
  level: Level,
  position: Position,
  options: Options = {},
): Promise<Move | null> {
  const name = checkLevel('invalid-argument', 'level', level);
  if (name !== 'expert') {
    return followHabit(HABITS[name], checkPosition(position, checkOptions(options)));
  }
  const best = await bestMove(position, options);
  return best && copyMove(best);
}
