/** What a backup code changes in a saved board. */

import { randomSeed } from '../../game/dice.js';
import { createGame, type Game } from '../../game/game.js';
import { serializeGame } from '../../game/saved-game.js';
import type { FindResult, PortalGame } from '../../portal/store.js';
import { isUnderWay, leadOver } from '../session/match.js';

/** What merging reads of a saved board. Other fields stay; an incoming game brings its own values. */
export interface MergedBoard {
  revision: number;
  savedAt: number;
  host: { seed?: string | null };
  settings: { seed?: string | null };
  game: string;
  notes: object;
  finished?: string[];
}

interface Boards<Board extends MergedBoard> {
  /** The id of the record that finished games go into. */
  recordId: string;
  readGame: (text: string) => Game;
  /** The notes of a game in which nobody has rolled. */
  freshNotes: Board['notes'];
}

type Merging<Board> = Required<
  Pick<PortalGame<Board>, 'admit' | 'merge' | 'describe' | 'leavesOut'>
>;

/** Whether `later` is the game `earlier`, at the same point or further on. */
function continues(later: Game, earlier: Game): boolean {
  return leadOver(earlier, later) >= 0;
}

/** The part of a `PortalGame` that imports call. */
export function boardMerging<Board extends MergedBoard>({
  recordId,
  readGame,
  freshNotes,
}: Boards<Board>): Merging<Board> {
  /** Leaves out a game that was saved half played before its result. Its settings still come. */
  function admit(incoming: Board, findResult: FindResult): Board | undefined {
    const game = readGame(incoming.game);
    const isRecordable = isUnderWay(game) && game.setup.seed !== null;
    const result = isRecordable ? findResult(recordId, game.id) : undefined;
    if (!result || incoming.savedAt > result.at) return incoming;
    if (Object.keys(incoming.settings).length === 0) return undefined;
    const seed = incoming.settings.seed ?? incoming.host.seed ?? randomSeed();
    const fresh = createGame({ ...game.setup, seed });
    return { ...incoming, game: serializeGame(fresh), notes: { ...freshNotes } };
  }

  function takesGame(here: Board, incoming: Board): boolean {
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
  function merge(here: Board, incoming: Board): Board {
    const settings = { ...incoming.settings, ...here.settings };
    const revision = Math.max(here.revision, incoming.revision) + 1;
    const own = here.finished && { finished: here.finished };
    if (takesGame(here, incoming)) return { ...here, ...incoming, ...own, revision, settings };
    const hasMore = Object.keys(settings).length > Object.keys(here.settings).length;
    return hasMore ? { ...here, revision, settings } : here;
  }

  return {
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
}
