/** The board without its DOM: one state, and the one function that changes it. */

import type { FarkleError } from '../../game/errors.js';
import type { Game } from '../../game/game.js';
import type { Trouble } from '../../portal/store.js';
import { WinTables, type LoadExpert } from './win-tables.js';
import { type Command, lapses, updateFor } from './commands.js';
import { enteringOf, isOver, isPerson, type Match, withNotes } from './match.js';
import type { Clock } from './patience.js';
import { configureFor, forOwnGame, type Referee } from './referee.js';
import { catchUpWith } from './set-up.js';
import type { HostOptions, Settings } from './settings.js';
import {
  type BoardState,
  type Change,
  EMPTY_BOARD,
  isPlaying,
  settingsOf,
  type Snapshot,
  type Update,
  withNotice,
  without,
} from './state.js';
import { tipsAfter } from './tips.js';
import { awaitsTable, Waits } from './waits.js';

/** Where a board outlives its page. */
export interface Persistence {
  /** Moves to the key of these options. If that is another, gives what is there: maybe nothing. */
  open(options: HostOptions): Partial<Snapshot> | undefined;
  /** What is stored, if someone else has written it since this board last read or wrote. */
  readNewer(): Snapshot | undefined;
  write(snapshot: Snapshot): void;
  /** Adds a finished game to the record, and says whether it is safely there. */
  record(game: Game): boolean;
  isRecorded(game: Game): boolean;
  trouble(): Trouble | undefined;
  /** Whether an imported game has had to give way to this board's. It is true once. */
  hasLeftOut(): boolean;
}

/** What a session needs from the element, or from a test. */
export interface Surroundings {
  clock: Clock;
  persistence: Persistence;
  loadExpert: LoadExpert;
  /** Whoever is asked for a person's actions in a game that is not the board's own. */
  referee(): Referee | undefined;
  /** Called after each command, once its result is saved. Any command that it sends waits its turn. */
  changed(state: BoardState, change?: Change): void;
  /** Called after the player has made a choice here, with the settings from before it. */
  chose(before: Settings): void;
  /** Called once no command is left waiting. */
  settled(): void;
  report(error: FarkleError): void;
}

/** What a feature, or a part that features share, needs of its board. */
export interface BoardAccess {
  /** The board is changed only through `session.send`. */
  readonly session: Session;
  /** Draws the board again, after a change to what only the feature knows. */
  redraw(): void;
  report(error: FarkleError): void;
}

const SAVED_FIELDS = ['chosen', 'hostSeen'] as const;

/** Only one person's game against the computer's own play, with the board's dice, counts. */
function isForRecord({ deciders, source, notes }: Match): boolean {
  const people = deciders.filter((decider) => decider.kind === 'person');
  const isRated = source === 'seed' && people.length === 1 && deciders.length > 1 && !notes.unrated;
  return isRated && !notes.recorded;
}

/** The computer's selection is a step of its show, which every window makes for itself. */
function snapshotOf({ hostSeen, chosen, tips }: BoardState, match: Match): Snapshot {
  const { game, notes } = match;
  const selected = game.roll && !isPerson(match) ? [] : match.selected;
  return { hostSeen, chosen, tips, game, notes, selected, entering: enteringOf(match) };
}

/** Drops a hint that is no longer allowed or wanted, and a question about a position that has gone. */
function outdated(state: BoardState): Update {
  const { match, panel } = state;
  const isOff = settingsOf(state).hints === 'off';
  const isLeft = !state.connected || !isPlaying(state);
  const dropsHint = match?.wantsHint ? isOff || isLeft : isOff && match?.hint;
  const hasMoved = panel?.game && panel.game !== match?.game;
  return {
    ...(match && dropsHint && { match: { ...match, hint: undefined, wantsHint: undefined } }),
    ...(hasMoved && { panel: undefined }),
  };
}

export class Session {
  readonly winTables: WinTables;
  #state = EMPTY_BOARD;
  /** The command that is being carried out, and those that were sent meanwhile. */
  readonly #queue: Command[] = [];
  readonly #waits: Waits;
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
    this.winTables = new WinTables({
      ...around,
      options: () => this.#state.options,
      ready: () => this.send({ type: 'expertReady' }),
    });
    this.#waits = new Waits({ ...around, winTables: this.winTables, send: this.send });
  }

  get state(): BoardState {
    return this.#state;
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  /**
   * The one way in. A command that is sent while another is being carried out waits for it, so its
   * sender does not yet see it in `state`. One that throws changes nothing of its own, and holds up no other.
   */
  readonly send = (command: Command): void => {
    if (this.#queue.push(command) > 1) return;
    const errors: unknown[] = [];
    for (; this.isBusy; this.#queue.shift()) {
      try {
        this.#carryOut(this.#queue[0]);
      } catch (error) {
        errors.push(error);
      }
    }
    this.#around.settled();
    if (errors.length) throw errors[0];
  };

  /** Catches up with storage, works out the next state, saves it and notifies. */
  #carryOut(command: Command): void {
    const seen = this.#state.match?.game;
    const options = command.type === 'configure' ? command.options : this.#state.options;
    if (options && command.type !== 'badOptions') this.#catchUp(options);
    if (lapses(command) && this.#state.match?.game !== seen) return;
    const before = this.#state;
    this.#commit(updateFor(before, command));
    if (command.type === 'choose') this.#around.chose(settingsOf(before));
  }

  #catchUp(options: HostOptions): void {
    const { persistence } = this.#around;
    const elsewhere = persistence.open(options);
    const newer = !elsewhere && persistence.readNewer();
    if (elsewhere) this.#commit(configureFor(this.#state, options, elsewhere));
    if (newer) {
      this.#commit(
        forOwnGame(this.#state, (own) => catchUpWith(own, newer)),
        { isStored: true },
      );
    }
    if (persistence.hasLeftOut()) this.#commit(withNotice(this.#state, 'leftOutNotice'));
  }

  #commit({ change, ...update }: Update, { isStored = false } = {}): void {
    const { persistence } = this.#around;
    const before = this.#state;
    let state: BoardState = { ...before, ...(change && { objection: undefined }), ...update };
    state = { ...state, ...outdated(state) };
    if (!awaitsTable(state)) state = { ...state, isSlow: false, progress: undefined };
    if (before.match && state.match && (change?.type === 'play' || change?.type === 'select')) {
      state = { ...state, tips: tipsAfter(before.match, state.match, state.tips) };
    }
    state = { ...state, ...this.#settleRecord(state, change) };

    // Saved first: a roll is final by the time that anyone sees it.
    const match = state.parked ?? state.match;
    const differs =
      match !== (before.parked ?? before.match) ||
      SAVED_FIELDS.some((field) => state[field] !== before[field]);
    const isNews = !isStored || state.match?.notes !== (update.match ?? before.match)?.notes;
    if (match && differs && isNews && !state.refusal) persistence.write(snapshotOf(state, match));
    this.#state = state = { ...state, trouble: persistence.trouble() };

    if (change) this.#waits.prepare(state);
    this.#waits.follow(state);
    this.#around.changed(state, change);
    const { refusal } = state;
    const { request, game } = state.match ?? {};
    if (change?.type === 'request' && request && game) {
      this.#around.referee()?.ask(request, game.actions.length);
    }
    if (refusal && refusal.message !== before.refusal?.message) this.#around.report(refusal);
  }

  /** Offers a result until the record has it, and warns at the start of a game that is in it. */
  #settleRecord(state: BoardState, change?: Change): Update {
    const { persistence } = this.#around;
    const { match } = state;
    if (!match) return {};
    if (isOver(match) && isForRecord(match)) {
      return persistence.record(match.game) ? { match: withNotes(match, { recorded: true }) } : {};
    }
    if (change?.type !== 'start' || state.following) return {};
    return isForRecord(match) && persistence.isRecorded(match.game)
      ? withNotice(state, 'replayNotice')
      : { notices: without(without(state.notices, 'tooLarge'), 'replayNotice') };
  }
}
