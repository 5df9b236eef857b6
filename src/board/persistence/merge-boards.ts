/** Saved boards as the portal knows them, and what a backup code changes in one. */

import { randomSeed } from '../../game/dice.js';
import { createGame, type Game } from '../../game/game.js';
import { serializeGame } from '../../game/saved-game.js';
import type { FindResult, PortalGame } from '../../portal/store.js';
import { isUnderWay, leadOver, NO_NOTES } from '../session/match.js';
import { RECORD_ID } from './results.js';
import { checkSavedBoard, readGame, type SavedBoard, STORE_ID } from './saved-board.js';

/** Whether `later` is the game `earlier`, at the same point or further on. */
function continues(later: Game, earlier: Game): boolean {
  return leadOver(earlier, later) >= 0;
}

/** Leaves out a game that was saved half played before its result. Its settings still come. */
function admit(incoming: SavedBoard, findResult: FindResult): SavedBoard | undefined {
  const game = readGame(incoming.game);
  const isRecordable = isUnderWay(game) && game.setup.seed !== null;
  const result = isRecordable ? findResult(RECORD_ID, game.id) : undefined;
  if (!result || incoming.savedAt > result.at) return incoming;
  if (Object.keys(incoming.settings).length === 0) return undefined;
  const seed = incoming.settings.seed ?? incoming.host.seed ?? randomSeed();
  const fresh = createGame({ ...game.setup, seed });
  return { ...incoming, game: serializeGame(fresh), notes: { selected: [], ...NO_NOTES } };
}

function takesGame(here: SavedBoard, incoming: SavedBoard): boolean {
  const [mine, theirs] = [readGame(here.game), readGame(incoming.game)];
  if (isUnderWay(mine)) {
    return theirs.actions.length > mine.actions.length && continues(theirs, mine);
  }
  if (here.finished?.includes(theirs.id)) return false;
  const isSameGame = mine.setup.seed === null ? continues(mine, theirs) : mine.id === theirs.id;
  // A copy from after the end is another go at the same dice. One from before would undo rolls.
  const hasFinishedIt = mine.winner !== null && isSameGame && incoming.savedAt <= here.savedAt;
  return isUnderWay(theirs) && !hasFinishedIt;
}

/** A game under way here only ever moves on. Settings come where the player has made no choice. */
function merge(here: SavedBoard, incoming: SavedBoard): SavedBoard {
  const settings = { ...incoming.settings, ...here.settings };
  const revision = Math.max(here.revision, incoming.revision) + 1;
  const own = here.finished && { finished: here.finished };
  if (takesGame(here, incoming)) return { ...here, ...incoming, ...own, revision, settings };
  const hasMore = Object.keys(settings).length > Object.keys(here.settings).length;
  return hasMore ? { ...here, revision, settings } : here;
}

export const SAVED_BOARDS: PortalGame<SavedBoard> = {
  id: STORE_ID,
  version: 2,
  check: checkSavedBoard,
  admit,
  merge,
  describe: (before, after) => ({
    games: Number(before?.game !== after.game && isUnderWay(readGame(after.game))),
    settings: Number(
      Object.keys(after.settings).length > Object.keys(before?.settings ?? {}).length,
    ),
  }),
  leavesOut(merged, incoming) {
    const [mine, theirs] = [readGame(merged.game), readGame(incoming.game)];
    const isOld = continues(mine, theirs) || merged.finished?.includes(theirs.id);
    return isUnderWay(mine) && isUnderWay(theirs) && !isOld;
  },
};
