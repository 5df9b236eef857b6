/** The board without its DOM: one state, and the one function that changes it. */

import type { FarkleError } from '../../game/errors.js';
import type { Game } from '../../game/game.js';
import type { Trouble } from '../../portal/store.js';
import { Advisor, type LoadExpert } from '../seats/advisor.js';
import type { Clock } from '../seats/patience.js';
import { type Command, lapses, updateFor } from './commands.js';
import { configureFor, forOwnGame } from './hosting.js';
import { enteringOf, isOver, isPerson, type Match, withNotes } from './match.js';
import { takeOver } from './set-up.js';
import type { HostOptions } from './settings.js';
import { type BoardState, type Change, EMPTY_BOARD, type Kept, type Update } from './state.js';
import { isPlaying, settingsOf, withNotice, without } from './state.js';
import { tipsAfter } from './tips.js';
import { awaitsTable, Waits } from './waits.js';

/** Where a board outlives its page. */
export interface Keeper {
  /** Moves to the key of these options. If that is another, gives what is there: maybe nothing. */
  open(options: HostOptions): Partial<Kept> | undefined;
  /** What is stored, if someone else has written it since this board last read or wrote. */
  readNewer(): Kept | undefined;
  write(kept: Kept): void;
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
  keeper: Keeper;
  loadExpert: LoadExpert;
  /** Called after each command, once its result is saved. It may send another. */
  changed(state: BoardState, change?: Change): void;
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
function keptOf({ hostSeen, chosen, tips }: BoardState, match: Match): Kept {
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
  const hasMoved = panel && 'game' in panel && panel.game !== match?.game;
  return {
    ...(match && dropsHint && { match: { ...match, hint: undefined, wantsHint: undefined } }),
    ...(hasMoved && { panel: undefined }),
  };
}

export class Session {
  readonly advisor: Advisor;
  #state = EMPTY_BOARD;
  readonly #waits: Waits;
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
    this.advisor = new Advisor({
      ...around,
      options: () => this.#state.options,
      ready: () => this.send({ type: 'expertReady' }),
    });
    this.#waits = new Waits({ ...around, advisor: this.advisor, send: this.send });
  }

  get state(): BoardState {
    return this.#state;
  }

  /**
   * The one way in. It catches up with storage, works out the next state, saves it and notifies.
   * A command that throws changes nothing of its own.
   */
  readonly send = (command: Command): void => {
    const seen = this.#state.match?.game;
    const options = command.type === 'configure' ? command.options : this.#state.options;
    if (options && command.type !== 'refuse') this.#catchUp(options);
    if (lapses(command) && this.#state.match?.game !== seen) return;
    this.#commit(updateFor(this.#state, command));
  };

  #catchUp(options: HostOptions): void {
    const { keeper } = this.#around;
    const elsewhere = keeper.open(options);
    const newer = !elsewhere && keeper.readNewer();
    if (elsewhere) this.#commit(configureFor(this.#state, options, elsewhere));
    if (newer) {
      this.#commit(
        forOwnGame(this.#state, (own) => takeOver(own, newer)),
        { isStored: true },
      );
    }
    if (keeper.hasLeftOut()) this.#commit(withNotice(this.#state, 'leftOutNotice'));
  }

  #commit({ change, ...update }: Update, { isStored = false } = {}): void {
    const { keeper } = this.#around;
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
    if (match && differs && isNews && !state.refusal) keeper.write(keptOf(state, match));
    this.#state = state = { ...state, trouble: keeper.trouble() };

    if (change) this.#waits.prepare(state);
    this.#waits.follow(state);
    this.#around.changed(state, change);
    const { refusal } = state;
    if (refusal && refusal.message !== before.refusal?.message) this.#around.report(refusal);
  }

  /** Offers a result until the record has it, and warns at the start of a game that is in it. */
  #settleRecord(state: BoardState, change?: Change): Update {
    const { keeper } = this.#around;
    const { match } = state;
    if (!match) return {};
    if (isOver(match) && isForRecord(match)) {
      return keeper.record(match.game) ? { match: withNotes(match, { recorded: true }) } : {};
    }
    if (change?.type !== 'start' || state.following) return {};
    return isForRecord(match) && keeper.isRecorded(match.game)
      ? withNotice(state, 'replayNotice')
      : { notices: without(state.notices, 'replayNotice') };
  }
}
