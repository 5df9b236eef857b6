/** What one board stores, and how two copies of it merge. docs/formats.md describes the format. */

import { checkBoolean, checkInteger, checkList, checkObject } from '../../game/checks.js';
import type { Game } from '../../game/game.js';
import { parseGame } from '../../game/parse-game.js';
import { serializeGame } from '../../game/serialize-game.js';
import type { PortalGame } from '../../portal/store.js';
import { STORE_ID } from './board-storage.js';
import { type GameNotes, isUnderWay } from './match.js';
import { isSame, readSetting, SETTING_NAMES, type Settings } from './settings.js';

export interface SavedBoard {
  /** Rises with every save, so that a tab can tell that it is behind. */
  revision: number;
  savedAt: number;
  /** The host's attributes when last seen, to notice when the host changes one. */
  host: Partial<Settings>;
  /** The player's own choices. */
  settings: Partial<Settings>;
  game: string;
  notes: GameNotes;
}

const CODE = 'invalid-save';
const COUNT = [0, Number.MAX_SAFE_INTEGER] as const;

/** A board reads its entry before every action, and nearly always finds its own last save. */
let latest: { text: string; game: Game } | undefined;

export function readGame(text: string): Game {
  if (!latest || latest.text !== text) latest = { text, game: parseGame(text) };
  return latest.game;
}

export function writeGame(game: Game): string {
  latest = { text: serializeGame(game), game };
  return latest.text;
}

function checkSettings(name: string, value: unknown): Partial<Settings> {
  const given = checkObject(CODE, name, value);
  const names = SETTING_NAMES.filter((setting) => setting in given);
  return Object.fromEntries(
    names.map((setting) => [setting, readSetting(setting, given[setting])]),
  );
}

function check(data: unknown): SavedBoard {
  const saved = checkObject(CODE, 'a saved board', data);
  const notes = checkObject(CODE, 'notes', saved.notes);
  readGame(saved.game as string);
  return {
    revision: checkInteger(CODE, 'revision', saved.revision, COUNT),
    savedAt: checkInteger(CODE, 'savedAt', saved.savedAt, COUNT),
    host: checkSettings('host', saved.host),
    settings: checkSettings('settings', saved.settings),
    game: saved.game as string,
    notes: {
      selected: checkList(CODE, 'selected', notes.selected, [0, 6], (name, place) =>
        checkInteger(CODE, name, place, [0, 5]),
      ),
      hints: checkInteger(CODE, 'hints', notes.hints, COUNT),
      unrated: checkBoolean(CODE, 'unrated', notes.unrated),
      ended: checkBoolean(CODE, 'ended', notes.ended),
      recorded: checkBoolean(CODE, 'recorded', notes.recorded),
    },
  };
}

/**
 * An unfinished game comes in unless one is under way here, or this is that very game, finished:
 * an old backup must not take back rolls. Settings come in where the player has made no choice.
 */
function merge(here: SavedBoard, incoming: SavedBoard): SavedBoard {
  const mine = readGame(here.game);
  const theirs = readGame(incoming.game);
  const hasFinishedIt = mine.winner !== null && mine.id === theirs.id && mine.setup.seed !== null;
  const takesGame = isUnderWay(theirs) && !isUnderWay(mine) && !hasFinishedIt;
  const merged = {
    ...(takesGame ? incoming : here),
    revision: here.revision,
    settings: checkSettings('settings', { ...incoming.settings, ...here.settings }),
  };
  return isSame(merged, here) ? here : { ...merged, revision: here.revision + 1 };
}

export const SAVED_BOARDS: PortalGame<SavedBoard> = {
  id: STORE_ID,
  version: 1,
  check,
  merge,
  describe: (before, after) => ({
    games: Number(before?.game !== after.game && isUnderWay(readGame(after.game))),
    settings: Number(
      Object.keys(after.settings).length > Object.keys(before?.settings ?? {}).length,
    ),
  }),
};
