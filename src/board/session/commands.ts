/** Everything that can happen to a board, and what each thing changes. */

import { act } from '../../game/act.js';
import { FarkleError } from '../../game/errors.js';
import type { Action, Game } from '../../game/game.js';
import type { Move } from '../../game/position.js';
import type { Hint } from '../../words/advice-text.js';
import type { MessageKey, Phrase } from '../../words/translator.js';
import {
  askForHint,
  type Button,
  makingWayForHint,
  objecting,
  press,
  pressDie,
  pressFace,
} from './controls.js';
import {
  amendedTo,
  isOver,
  isPerson,
  type Match,
  type Ruling,
  withFaces,
  withNotes,
} from './match.js';
import { enterPhase, phaseAfter } from './pacer.js';
import {
  backToOwnGame,
  configureFor,
  forOwnGame,
  resuming,
  showRuling,
  withoutRequest,
} from './referee.js';
import { choose, newGame } from './set-up.js';
import type { HostOptions, Settings } from './settings.js';
import {
  type BoardState,
  isPlaying,
  type Panel,
  type Playing,
  type Update,
  withNotice,
  without,
} from './state.js';
import * as moves from './moves.js';

/** A player's input. It is about the game that they saw, so it lapses if that was out of date. */
type Input =
  | { type: 'press'; button: Button }
  | { type: 'pressDie'; place: number }
  | { type: 'pressFace'; face: number }
  /** With real dice: a turn, a roll or a change at the table, as it was entered. */
  | { type: 'enter'; action: Action }
  | { type: 'scratch'; scratch: unknown }
  /** With real dice: the game as it has been corrected, or the match as it once was. */
  | { type: 'correct'; game: Game }
  | { type: 'restore'; match: Match }
  /** Why a feature's control did nothing. Without a reason, the last one goes. */
  | { type: 'object'; objection?: Phrase };

/** The element's methods. They wait for no animation, and an illegal one throws. */
export type Call =
  | { type: 'select'; dice: readonly number[] }
  | { type: 'roll' | 'takeOver' | 'bank' | 'undo' | 'hint' | 'newGame' }
  | { type: 'act'; action: Action }
  | { type: 'show'; game: Game };

/** The end of a wait that the session started. It lapses like a player's input. */
type Answer =
  | { type: 'tick' }
  | { type: 'slow'; progress?: number }
  /** Without an answer, the table could not load. */
  | { type: 'decided'; answer?: Move }
  | { type: 'hinted'; answer?: Hint };

/** These need no game. */
type Housekeeping =
  | { type: 'configure'; options: HostOptions }
  | { type: 'badOptions'; error: FarkleError }
  | { type: 'connect'; connected: boolean }
  /** Storage may hold something new. */
  | { type: 'look' }
  | { type: 'choose'; choices: Partial<Settings> }
  | { type: 'open'; panel: Panel }
  | { type: 'close' }
  | { type: 'expertReady' }
  /** A referee's game comes on the board or moves on; a request is turned down; or the game leaves. */
  | { type: 'rule'; ruling: Ruling }
  | { type: 'refuse' | 'backToOwnGame' }
  | { type: 'notify' | 'withdraw' | 'dismiss'; notice: MessageKey };

export type Command = Input | Call | Answer | Housekeeping;

const PRESSES = ['press', 'pressDie', 'pressFace'];
const ENTRIES = ['enter', 'scratch', 'correct', 'restore', 'object'];
const ANSWERS = ['tick', 'slow', 'decided', 'hinted'];

/** Whether a command is void once the game turns out to have moved on elsewhere. */
export function lapses({ type }: Command): boolean {
  return [PRESSES, ENTRIES, ANSWERS].some((types) => types.includes(type));
}

function forPerson(state: Playing): Playing {
  if (isPerson(state.match) || isOver(state.match)) return state;
  throw new FarkleError(
    'illegal-action',
    `it is ${state.match.ruling ? 'another device' : 'the computer'}’s turn`,
  );
}

/** No button asks a referee for an illegal action, but a script may, and is told at once. */
function ifLegal(update: Update): Update {
  const { game, request } = update.match ?? {};
  // Any seed will do to try a roll.
  if (game && request) act({ ...game, setup: { ...game.setup, seed: '' } }, request);
  return update;
}

function hinted(state: Playing, hint?: Hint): Update {
  const match = { ...state.match, wantsHint: undefined };
  if (!hint) return { match, ...withNotice(state, 'hintFailed') };
  const shown = withNotes({ ...match, hint }, { hints: match.notes.hints + 1 });
  return {
    match: state.match.wantsHint === 'toPlay' ? makingWayForHint(shown) : shown,
    notices: without(state.notices, 'hintFailed'),
    change: { type: 'hint' },
  };
}

function inGame(state: Playing, command: Input | Call | Answer): Update {
  switch (command.type) {
    case 'press':
      return press(state, command.button);
    case 'pressDie':
      return pressDie(state, command.place);
    case 'pressFace':
      return pressFace(state, command.face);
    case 'enter':
      return moves.play(state, command.action);
    case 'scratch':
      return { match: { ...state.match, scratch: command.scratch }, change: { type: 'tap' } };
    case 'correct':
      return moves.revising(state, amendedTo(state.match, command.game));
    case 'restore':
      return moves.revising(state, command.match, true);
    case 'object':
      return command.objection ? objecting(command.objection) : { objection: undefined };

    case 'select':
      return moves.selecting(withFaces(forPerson(state).match, command.dice));
    case 'roll':
    case 'takeOver':
      return ifLegal(moves.rollTaking(forPerson(state), command.type === 'takeOver'));
    case 'bank':
      return ifLegal(moves.bank(forPerson(state)));
    case 'undo':
      return moves.undo(state);
    case 'hint':
      return askForHint(state);
    case 'newGame':
      if (!state.match.ruling) return newGame(state);
      throw new FarkleError(
        'illegal-action',
        'only its referee can start another game: the host, a room or the daily challenge',
      );
    case 'act':
      return ifLegal(moves.playForHost(state, command.action));
    case 'show':
      return forOwnGame(state, (own) => resuming(own, command.game));

    case 'tick': {
      if (state.phase === 'asking') return { ...withoutRequest(state), ...objecting(['noAnswer']) };
      const phase = phaseAfter(state);
      return phase ? enterPhase(state, phase) : moves.computerStep(state);
    }
    case 'slow':
      return { isSlow: true, progress: command.progress ?? state.progress };
    case 'decided':
      if (!command.answer) return moves.standingIn(state);
      return { ...moves.planning(state, command.answer), standIn: false };
    case 'hinted':
      return hinted(state, command.answer);
  }
}

/** What a command changes. It reads nothing but its arguments, and a random seed for a new game. */
export function updateFor(state: BoardState, command: Command): Update {
  switch (command.type) {
    case 'configure':
      return configureFor(state, command.options);
    case 'badOptions':
      return { options: undefined, refusal: command.error, panel: undefined };
    case 'connect':
      return command.connected ? { connected: true } : { connected: false, panel: undefined };
    case 'look':
      return {};
    case 'choose':
      return forOwnGame(state, (own) => choose(own, command.choices));
    case 'rule':
      return showRuling(state, command.ruling);
    case 'refuse':
      return withoutRequest(state);
    case 'backToOwnGame':
      return backToOwnGame(state);
    case 'open':
      return { panel: command.panel, objection: undefined };
    case 'close':
      return { panel: undefined };
    case 'expertReady':
      return { standIn: false };
    case 'notify':
      return withNotice(state, command.notice);
    case 'withdraw':
      return { notices: without(state.notices, command.notice) };
    case 'dismiss':
      return { dismissed: [...state.dismissed, command.notice] };
    default:
      if (!isPlaying(state)) return {};
      // A panel is modal, so a press either answers its question or came while it was loading.
      return {
        ...(PRESSES.includes(command.type) && { panel: undefined }),
        ...inGame(state, command),
      };
  }
}
