/** The board's own calls for advice, which no game needs before its first roll. */

import { moverPosition } from '../../game/position.js';
import type { RatedMove } from '../../players/expert.js';
import type { Controller } from './controller.js';
import { isAbort, loadError } from './counsel.js';
import { isUnderWay, type Match } from './match.js';

/** The best move for the person to act, shown on the board; `null` when there is none to show. */
export async function showHint(controller: Controller): Promise<RatedMove | null> {
  const { match, counsel, settings } = controller;
  if (!match?.isChoosing || settings.hints === 'off') return null;
  const { game } = match;
  try {
    const moves = await counsel.waitFor((advisor) => advisor.rankMoves(moverPosition(game)));
    if (controller.catchUp() || controller.match?.game !== game) return null;
    match.showHint(moves);
    return moves[0];
  } catch (error) {
    if (!isAbort(error)) controller.report(loadError(error), 'hintFailed');
    return null;
  }
}

/** Fetches or solves Expert's table while the first turn is played. */
export function prepareExpert(controller: Controller, match: Match): void {
  const { rules, seats } = match.game.setup;
  const needsTable = seats.length > 1 && seats.some((seat) => seat.level === 'expert');
  if (!needsTable || !isUnderWay(match.game)) return;
  controller.counsel.load().then(
    (advisor) => controller.connected && controller.match === match && advisor.prepare(rules),
    () => {}, // Reported when Expert has to move.
  );
}
