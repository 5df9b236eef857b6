/** The levels as a player is offered them. */

import type { LevelName } from '../../game/setup.js';

/** From the weakest to the strongest. */
export const LEVELS_BY_STRENGTH = [
  'beginner',
  'easy',
  'medium',
  'hard',
  'steady',
  'expert',
] as const satisfies LevelName[];
