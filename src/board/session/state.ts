/** All that a board knows, as one value. Only `Session.send` replaces it. */

import type { FarkleError } from '../../game/errors.js';
import type { Game } from '../../game/game.js';
import type { Trouble } from '../../portal/store.js';
import type { MessageKey, Phrase } from '../../words/translator.js';
import type { Entering, GameNotes, Match, Ruling } from './match.js';
import type { Selection } from './selection.js';
import {
  DEFAULTS,
  type HostOptions,
  type SettingName,
  type Settings,
  settingsUnder,
} from './settings.js';
import { type Tip, TIPS } from './tips.js';

/** What the board is busy with. A person's Roll and Bank wait for `ready`. */
export type Phase =
  | 'tumbling'
  /** The end of a turn is on view. */
  | 'showing'
  /** The computer's three steps: a pause, a wait for Expert's table, and its keep on view. */
  | 'thinking'
  | 'deciding'
  | 'keeping'
  /** The referee has been asked for a person's action. */
  | 'asking'
  | 'ready';

/** What is open over the board. There is one at most, and the computer waits while it is. */
export interface Panel {
  /** `leave` and `losingBank` are the board's own questions. Any other is a feature's. */
  name: string;
  /** A panel that is about a game closes when that changes. */
  game?: Game;
  /** The link or the code that it was opened with. */
  code?: string;
  /** For the review: a game that is no longer on the board. */
  pastGame?: Ruling;
}

export interface BoardState {
  /** Absent until the host's attributes are read, and while its rules are unusable. */
  readonly options?: HostOptions;
  /** Why there is no game to show. */
  readonly refusal?: FarkleError;
  /** The host's attributes when last seen, to notice when the host changes one. */
  readonly hostSeen: Partial<Settings>;
  /** The player's own choices. */
  readonly chosen: Partial<Settings>;
  /** The tips that this player has yet to be given. */
  readonly tips: readonly Tip[];
  readonly match?: Match;
  /** The board's own game, which waits while one with a referee is on the board. */
  readonly parked?: Match;
  readonly phase: Phase;
  /** Whether Skip has taken the pauses out of the computer's turns. */
  readonly hurrying: boolean;
  /** Whether the latest move was another window's, which then gets to make the computer's next. */
  readonly following: boolean;
  /** A board that is off the page has no timer, listener or solve. */
  readonly connected: boolean;
  readonly panel?: Panel;
  /** Whether Medium is moving for Expert, whose table could not load. */
  readonly standIn: boolean;
  /** Whether the wait for a move or a hint has lasted long enough to be shown. */
  readonly isSlow?: boolean;
  /** How far the solve is that a move or a hint waits for. */
  readonly progress?: number;
  /** Why the latest press did nothing. It leads the status line until something happens. */
  readonly objection?: Phrase;
  /** Notes pinned over the status line, latest first. */
  readonly notices: readonly MessageKey[];
  readonly dismissed: readonly MessageKey[];
  /** Why the game or its result is not being saved. */
  readonly trouble?: Trouble;
}

/** A board with a game on it. */
export type Playing = BoardState & { readonly match: Match };

/** A game with real dice can be taken back and end again. That is news only if its result differs. */
export type Ending = 'first' | 'corrected';

/** What a command brought about, for events, speech and sound. */
export type Change =
  | { type: 'play'; before: Game; ending?: Ending }
  /** The game changed by a correction, or was put back to how it once was. */
  | { type: 'revise'; ending?: Ending; isRestored: boolean }
  | { type: 'takeBack'; isRestored: boolean }
  | { type: 'select' | 'tap' | 'hint' | 'request' | 'askAgain' | 'objection' }
  /** The game is new to the board: just made, or read from storage. */
  | { type: 'start'; resumed: boolean };

/** What a command changes in the state. */
export type Update = Partial<BoardState> & { change?: Change };

/** The part of the state that outlives the page. */
export interface Snapshot extends Pick<BoardState, 'hostSeen' | 'chosen' | 'tips'> {
  game: Game;
  notes: GameNotes;
  selected: Selection;
  entering?: Entering;
}

export const EMPTY_BOARD: BoardState = {
  hostSeen: {},
  chosen: {},
  tips: TIPS,
  phase: 'ready',
  hurrying: false,
  following: false,
  connected: false,
  standIn: false,
  notices: [],
  dismissed: [],
};

export function isPlaying(state: BoardState): state is Playing {
  return !!state.match && !state.refusal;
}

/** Whether the game on the board only holds the place of one whose referee has yet to load. */
export function awaitsReferee({ match }: BoardState): boolean {
  return !!match?.ruling?.isPending;
}

/** Whether the board shows one position, and no game. */
export function isPuzzle({ options }: BoardState): boolean {
  return options?.position !== undefined;
}

export function isSwitchedOn({ options }: Pick<BoardState, 'options'>, feature: string): boolean {
  return !!options?.features.includes(feature);
}

/** Whether the host keeps the player from changing a setting. */
export function isLocked({ options }: BoardState, name: SettingName): boolean {
  return !!options?.locked.includes(name);
}

/** The settings in force. */
export function settingsOf({ options, chosen, match }: BoardState): Settings {
  const settings = options ? settingsUnder(options, chosen) : DEFAULTS;
  return match?.ruling?.forbidsHints ? { ...settings, hints: 'off' } : settings;
}

export const TROUBLES = {
  blocked: 'notSaved',
  full: 'notSaved',
  newer: 'savedByNewer',
  damaged: 'savedDamaged',
} satisfies Record<Trouble, MessageKey>;

/** The latest note, or else a state of affairs that lasts until it ends or is dismissed. */
export function noticeOf(state: BoardState): MessageKey | undefined {
  const { notices, standIn, trouble, dismissed } = state;
  // That says all that a failed hint or a stand-in would, and that trying again is no use.
  const isHopeless = notices.includes('tooLarge');
  const all = [
    ...(isHopeless ? without(notices, 'hintFailed') : notices),
    standIn && !isHopeless && ('standInNotice' as const),
    trouble && TROUBLES[trouble],
  ];
  return all.find((notice): notice is MessageKey => !!notice && !dismissed.includes(notice));
}

export function without<Item>(list: readonly Item[], item: Item): Item[] {
  return list.filter((other) => other !== item);
}

export function withNotice({ notices, dismissed }: BoardState, notice: MessageKey): Update {
  return { notices: [notice, ...without(notices, notice)], dismissed: without(dismissed, notice) };
}
