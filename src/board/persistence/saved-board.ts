/** What one board stores. docs/formats.md describes the format. */

import { LRU } from 'tiny-lru';
import { checkBoolean, checkInteger, checkList, checkObject } from '../../game/checks.js';
import type { Game } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import { parseGame, serializeGame } from '../../game/saved-game.js';
import { readSavedRules, writeRules } from '../../game/saved-rules.js';
import type { GameStore } from '../../portal/store.js';
import type { Entering, GameNotes } from '../session/match.js';
import { readSetting, SETTING_NAMES, type Settings } from '../session/settings.js';
import type { Snapshot } from '../session/state.js';
import { type Tip, TIPS } from '../session/tips.js';

/** The id under which all boards join the portal. */
export const STORE_ID = 'farkle-board';

/** Rules are only what differs from `standard`. */
type SavedSettings = Partial<Omit<Settings, 'rules'> & { rules: Partial<Rules> }>;

interface SavedState {
  /** The host's attributes when last seen. */
  host: SavedSettings;
  /** The player's own choices. */
  settings: SavedSettings;
  /** The tips still to be given. Whoever saved without this is no newcomer. */
  tips?: readonly Tip[];
  game: string;
  notes: GameNotes & { selected: readonly number[]; entering?: Entering };
}

export interface SavedBoard extends SavedState {
  /** Rises with every save, so that a window can tell that it is behind. */
  revision: number;
  savedAt: number;
  /** Under a default key: the path that the board started at. */
  page?: string;
  /** Under a default key: the other keys that have come to mean this board. */
  aliases?: string[];
  /** The ids of the latest games with real dice that ended here, which no record has. */
  finished?: string[];
}

export type BoardStore = GameStore<SavedBoard>;

const CODE = 'invalid-save';
const COUNT = [0, Number.MAX_SAFE_INTEGER] as const;
const TEXTS_REMEMBERED = 16;

/** A board reads its entry before every command, and nearly always finds its own last save. */
const known = new LRU<Game>(TEXTS_REMEMBERED);

export function readGame(text: string): Game {
  const game = known.get(text) ?? parseGame(text);
  known.set(text, game);
  return game;
}

function writeGame(game: Game): string {
  const text = serializeGame(game);
  known.set(text, game);
  return text;
}

function readSettings(name: string, value: unknown): Partial<Settings> {
  const given = checkObject(CODE, name, value);
  const read = (setting: keyof Settings): unknown =>
    setting === 'rules' ? readSavedRules(given.rules) : readSetting(setting, given[setting]);
  const names = SETTING_NAMES.filter((setting) => setting in given);
  return Object.fromEntries(names.map((setting) => [setting, read(setting)]));
}

function writeSettings(settings: Partial<Settings>): SavedSettings {
  const names = SETTING_NAMES.filter((name) => name in settings);
  const inOrder: SavedSettings = Object.fromEntries(names.map((name) => [name, settings[name]]));
  return settings.rules ? { ...inOrder, rules: writeRules(settings.rules) } : inOrder;
}

/** The scorepad checks its own scratch. */
function checkEntering(value: unknown): Entering {
  const { isThrowing, takesOver, scratch } = checkObject(CODE, 'entering', value);
  return {
    isThrowing: isThrowing === true || undefined,
    takesOver: takesOver === true || undefined,
    scratch,
  };
}

function textsIn(list: unknown[]): string[] {
  return list.filter((text) => typeof text === 'string');
}

function checkNotes(value: unknown): SavedState['notes'] {
  const notes = checkObject(CODE, 'notes', value);
  return {
    selected: checkList(CODE, 'selected', notes.selected, [0, 6], (name, place) =>
      checkInteger(CODE, name, place, [0, 5]),
    ),
    hints: checkInteger(CODE, 'hints', notes.hints, COUNT),
    unrated: checkBoolean(CODE, 'unrated', notes.unrated),
    ended: checkBoolean(CODE, 'ended', notes.ended),
    recorded: checkBoolean(CODE, 'recorded', notes.recorded),
    ...(Array.isArray(notes.told) && { told: notes.told.map(Number) }),
    ...(!!notes.entering && { entering: checkEntering(notes.entering) }),
  };
}

export function checkSavedBoard(data: unknown): SavedBoard {
  const saved = checkObject(CODE, 'a saved board', data);
  const { page, aliases, tips, finished } = saved;
  readGame(saved.game as string);
  return {
    revision: checkInteger(CODE, 'revision', saved.revision, COUNT),
    savedAt: checkInteger(CODE, 'savedAt', saved.savedAt, COUNT),
    host: writeSettings(readSettings('host', saved.host)),
    settings: writeSettings(readSettings('settings', saved.settings)),
    game: saved.game as string,
    notes: checkNotes(saved.notes),
    ...(Array.isArray(tips) && { tips: TIPS.filter((tip) => tips.includes(tip)) }),
    ...(typeof page === 'string' && { page }),
    ...(Array.isArray(aliases) && { aliases: textsIn(aliases) }),
    ...(Array.isArray(finished) && { finished: textsIn(finished) }),
  };
}

export function toSaved(snapshot: Snapshot): SavedState {
  const { hostSeen, chosen, tips, game, notes, selected, entering } = snapshot;
  const { hints, unrated, ended, recorded, told } = notes;
  return {
    host: writeSettings(hostSeen),
    settings: writeSettings(chosen),
    tips,
    game: writeGame(game),
    notes: { selected, hints, unrated, ended, recorded, told, entering },
  };
}

export function fromSaved({ host, settings, tips = [], game, notes }: SavedState): Snapshot {
  const { selected, entering, ...others } = notes;
  return {
    hostSeen: readSettings('host', host),
    chosen: readSettings('settings', settings),
    tips,
    game: readGame(game),
    notes: others,
    selected,
    entering,
  };
}
