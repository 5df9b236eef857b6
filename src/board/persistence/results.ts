/** A finished game as the site's record has it. */

import { gameLabel } from '../../game/describe-rules.js';
import type { Game } from '../../game/game.js';
import type { GameResult } from '../../portal/record.js';
import { isPersonsSeat } from '../session/deciders.js';

/** The id under which all of a site's boards record their results. */
export const RECORD_ID = 'farkle';

export function resultOf({ id, setup, winner }: Game): GameResult {
  const levels = setup.seats.flatMap((seat) => seat.level ?? []);
  return {
    id,
    level: levels.sort().join(' + '),
    variant: gameLabel(setup),
    outcome: isPersonsSeat(setup, winner as number) ? 'win' : 'loss',
    at: Date.now(),
  };
}
