/** The element: attributes in, events out. The board's state is in `session/`. */

import type { CSSResultGroup, PropertyValues, TemplateResult } from 'lit';
import { FarkleError } from '../../game/errors.js';
import { type Action, checkGame, type Game } from '../../game/game.js';
import { parseGame } from '../../game/saved-game.js';
import type { RatedMove } from '../../players/expert.js';
import { adoptStyles } from '../../portal/adopt-styles.js';
import { DoublePressGuard } from '../../portal/double-press.js';
import { Narrator } from '../../words/narration.js';
import { FeatureLoader } from '../features/loader.js';
import { BoardStorage } from '../persistence/board-storage.js';
import { loadExpert } from '../session/win-tables.js';
import type { Call } from '../session/commands.js';
import { isRollDue } from '../session/controls.js';
import { REAL_CLOCK } from '../session/patience.js';
import { leadOfShown } from '../session/referee.js';
import { Session } from '../session/session.js';
import {
  awaitsReferee,
  type BoardState,
  type Change,
  isPlaying,
  isPuzzle,
  noticeOf,
  settingsOf,
} from '../session/state.js';
import { Task } from '../session/waits.js';
import { boardView, VIEW_STYLES } from '../view/board.js';
import type { View } from '../view/context.js';
import { announce, announcementOf } from '../view/status.js';
import { BoardProperties } from './board-properties.js';
import { boardEvent, endEvent, eventsOf, settingsEvents } from './events.js';
import { FocusController } from './focus-controller.js';
import { HostReader } from './host-options.js';
import { HostReferee } from './host-referee.js';
import { listenToKeys } from './keyboard.js';
import { LanguageFollower } from './language-follower.js';
import { LinkOpener } from './link-opener.js';
import { ModalController } from './modal-controller.js';
import { RefusalReason } from './refusal-reason.js';
import { warmUp } from './warm-up.js';

/**
 * A game of Farkle, against the computer or around one device.
 *
 * @tagname farkle-board
 *
 * @attr {string} lang - A language tag. By default the nearest `lang` above, or else English.
 *
 * @fires farkle-start - A game is on the board: `resumed`.
 * @fires farkle-roll - Dice were rolled: `dice`, the `keep` before them, and any points `takenOver`.
 * @fires farkle-bank - A turn was banked: `points`, `scores`.
 * @fires farkle-bust - A turn ended in a farkle: `points` lost, `penalty`, `scores`.
 * @fires farkle-hint - A hint was shown: `move`.
 * @fires farkle-end - The game ended: `winner`, `scores`, `hintsUsed`, the serialised `game`, and any `room`. It fires again, with `corrected: true`, when a correction changes the winner or the scores.
 * @fires farkle-change - The game changed in any way, also by an undo or a correction: `scores`, `winner`, and the serialised `game`.
 * @fires farkle-request - Under `dice="host"`, a person asks for `action`, which would be the game's at `index`.
 * @fires farkle-rematch - Under `dice="host"`, a person pressed Play again. Answer by showing a new game.
 * @fires farkle-daily - The daily challenge has its result: the fields of `reviewDaily`, the `streak`, and the serialised `game`.
 * @fires farkle-settings - The player changed settings: `changes`, by property name.
 * @fires farkle-error - An attribute is unusable, or something failed to load: `code`, `message`.
 *
 * @slot logo - On the felt, in place of the game's name. It fades while dice lie on it.
 * @slot buttons - The host's own buttons, after Settings.
 *
 * @csspart board - The whole box.
 * @csspart lid - The surface that the game is played on.
 * @csspart grain - The wood's grain, over the lid's colour.
 * @csspart circle - The throwing circle.
 * @csspart logo - What is on the felt.
 * @csspart shelf - The groove for kept dice.
 * @csspart die - The face of each die.
 * @csspart face-1 - A die that shows a 1. Likewise `face-2` to `face-6`.
 * @csspart wild - A die that shows a wild face.
 * @csspart loaded - A die that is not fair.
 * @csspart scoring - A die in the circle that can score.
 * @csspart kept - A die that is selected, or was kept earlier in the turn.
 * @csspart open-set - A kept die that later dice can add to, under `extendSets`.
 * @csspart hinted - A die that the hint keeps.
 * @csspart scores - The list of scores.
 * @csspart seat - One player's name and score.
 * @csspart person - A person's seat.
 * @csspart computer - A computer's seat.
 * @csspart to-play - The seat whose turn it is.
 * @csspart winner - The seat that has won.
 * @csspart emblem - The picture at a seat: a computer's level, or the player's own seat among other people.
 * @csspart presence - In a room, the mark that shows whether a player is connected.
 * @csspart turn - The turn's points.
 * @csspart banner - The word for a farkle, hot dice, a bank or the result.
 * @csspart notice - A note pinned over the status line.
 * @csspart dismiss - The button that removes it.
 * @csspart tray - The status line and the buttons.
 * @csspart status - The status line.
 * @csspart button - Every button of the tray.
 * @csspart leading - The button that stands out, when one does.
 * @csspart unavailable - A button that would do nothing now.
 * @csspart roll - The Roll button.
 * @csspart bank - Either Bank button.
 * @csspart short-bank - The Bank button for a smaller keep.
 * @csspart take-over - The Take over button, under `piggyback`.
 * @csspart undo - The Undo button.
 * @csspart hint - The Hint button.
 * @csspart skip - The Skip button.
 * @csspart new-game - The New game button.
 * @csspart rules - The Rules button.
 * @csspart settings - The Settings button.
 * @csspart friends - With a `server`, the Play with friends button: under New game, and in a room's game among the tools.
 * @csspart daily - With `daily`, the button for the result, the streak and the history.
 * @csspart practice - With `practice`, the Practice button: under New game, or among the tools of a board without it.
 * @csspart review - The Review game button.
 * @csspart play-again - The Play again button.
 * @csspart farkle - With real dice, the Farkle button.
 * @csspart key - With real dice, each key of the pad.
 * @csspart sheet - With real dice, the paper that has the turns or the set-up.
 * @csspart redo - With real dice, the Redo button.
 * @csspart puzzle - With a `position`, the paper that has the puzzle.
 * @csspart panel - The dialog for a new game, settings, rules and the review.
 * @csspart close - The dialog's Close button.
 *
 * @cssprop [--farkle-frame=#3a2213] - The box's rim and the tray.
 * @cssprop [--farkle-wood=#7a4a28] - The lid.
 * @cssprop [--farkle-felt=#1d6343] - The throwing circle, and the buttons that make a move.
 * @cssprop [--farkle-line=#f1e2b8] - The painted line, and the words on those buttons.
 * @cssprop [--farkle-chalk=#fbf6ea] - Scores, rings and the tray's text.
 * @cssprop [--farkle-die=#fdf8ec] - The dice.
 * @cssprop [--farkle-pip=#241a14] - Their pips.
 * @cssprop [--farkle-accent=#f4c152] - The leading button, hints and whose turn it is.
 * @cssprop [--farkle-accent-text=#2e1c08] - Text on the accent.
 * @cssprop [--farkle-danger=#a8231b] - A farkle's banner.
 * @cssprop [--farkle-texture=1] - The wood's grain and the felt's weave, from 0 for none to 1.
 * @cssprop [--farkle-shading=1] - Every shadow and highlight, from 0 for a flat board to 1.
 * @cssprop --farkle-panel - The panels' paper: cream, or dark brown under a dark `color-scheme`.
 * @cssprop --farkle-panel-text - Text on that paper.
 * @cssprop [--farkle-font=system-ui] - Buttons, the status line and panels.
 * @cssprop --farkle-chalk-font - Scores. By default a handwriting font of the device.
 * @cssprop --farkle-paint-font - Roll, Bank, banners and headings. By default a serif of the device.
 * @cssprop [--farkle-radius=18px] - The box's corners.
 * @cssprop [--farkle-max-width=900px] - How wide the box may grow.
 */
export class FarkleBoard extends BoardProperties {
  /** @internal */
  static override styles: CSSResultGroup = VIEW_STYLES;

  readonly #report = ({ code, message }: FarkleError): void => {
    console.warn(`farkle-board: ${message}`);
    if (code === 'table-too-large') this.#session.send({ type: 'notify', notice: 'tooLarge' });
    this.#fire(boardEvent('farkle-error', { code, message }));
  };
  readonly #storage = new BoardStorage({
    path: () => location.pathname,
    id: () => this.id,
    stored: () => this.#session.send({ type: 'look' }),
  });
  readonly #session: Session = new Session({
    clock: REAL_CLOCK,
    persistence: this.#storage,
    loadExpert,
    referee: () =>
      this.#session.state.options?.hosting
        ? this.#hostReferee
        : this.#features.ask((feature) => feature.referee).at(0),
    changed: (state, change) => this.#changed(state, change),
    chose: (before) =>
      this.#outbox.push(...settingsEvents(before, settingsOf(this.#session.state))),
    settled: () => this.#sendEvents(),
    report: this.#report,
  });
  readonly #hostReferee = new HostReferee(this.#session, (event) => this.#fire(event));
  readonly #features: FeatureLoader = new FeatureLoader(
    {
      session: this.#session,
      clock: REAL_CLOCK,
      id: () => this.id,
      words: () => this.#language.words,
      tellRoom: (id) => (this.room = id ?? null),
      redraw: () => this.requestUpdate(),
      report: this.#report,
      tellDaily: (result) => this.#fire(boardEvent('farkle-daily', result)),
      tellCorrection: (game, hints) => this.#fire(endEvent(game, hints, 'corrected')),
    },
    () => this.#adoptStyles(),
  );
  readonly #language = new LanguageFollower(
    this,
    () => settingsOf(this.#session.state).language,
    (error) => {
      this.#session.send({ type: 'notify', notice: 'partFailed' });
      this.#report(error);
    },
  );
  readonly #refusalReason = new RefusalReason(this, () => this.#session.state.refusal);
  readonly #focus = new FocusController(this, () => isRollDue(this.#session.state));
  readonly #reader = new HostReader(this.#report, () => this.requestUpdate('rules', {}));
  /** Events wait here while the board is mid-change, so that listeners may call it freely. */
  readonly #outbox: Event[] = [];
  /** Each is called at the next change of state. */
  readonly #waiters: (() => void)[] = [];
  readonly #warming = new Task();
  #isUpdating = false;
  #isSending = false;

  constructor() {
    super();
    new DoublePressGuard(this);
    new ModalController(this, this.#session);
    new LinkOpener(this, this.#session);
  }

  /** The engine's immutable game: `null` until `farkle-start`, and while the rules are unusable. */
  get game(): Game | null {
    const state = this.#currentState();
    return isPlaying(state) && !awaitsReferee(state)
      ? (state.match.ruling?.latest ?? state.match.game)
      : null;
  }

  /** Starts a new game, without asking. */
  newGame(): void {
    this.#call({ type: 'newGame' });
  }

  /** Selects exactly these faces of the roll: a legal keep, or none. */
  select(dice: readonly number[]): void {
    this.#call({ type: 'select', dice });
  }

  /** Keeps the selection and rolls. It declines an offer to take over. */
  roll(): void {
    this.#call({ type: 'roll' });
  }

  /** Under `piggyback`, starts the turn from `game.offer` and rolls. */
  takeOver(): void {
    this.#call({ type: 'takeOver' });
  }

  /** Banks the richest keep that may be banked. */
  bank(): void {
    this.#call({ type: 'bank' });
  }

  /** Takes back the latest selection or, with real dice, the latest sum, die, entry or correction. */
  undo(): void {
    this.#call({ type: 'undo' });
  }

  /** Shows a hint, and gives its move: `null` when there is nothing to decide or hints are off. */
  async hint(): Promise<RatedMove | null> {
    const session = this.#session;
    const nextState = (): Promise<void> => new Promise((wake) => this.#waiters.push(wake));
    while (!this.game && !session.state.refusal && !isPuzzle(session.state)) await nextState();
    this.#call({ type: 'hint' });
    while (session.state.match?.wantsHint) await nextState();
    return (
      (settingsOf(session.state).hints === 'on' && session.state.match?.hint?.moves[0]) || null
    );
  }

  /** Applies an engine action for whichever seat is to act. */
  act(action: Action): void {
    this.#call({ type: 'act', action });
  }

  /** Puts a game, or its text, on the board. If it continues the one there, its new actions are shown. */
  show(game: Game | string): void {
    const shown = typeof game === 'string' ? parseGame(game) : game;
    checkGame(shown);
    const { match, parked } = this.#currentState();
    if (!match || parked || leadOfShown(match, shown) < 0) {
      return this.#call({ type: 'show', game: shown });
    }
    for (const action of shown.actions.slice(match.game.actions.length)) this.act(action);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptStyles();
    this.#storage.connect();
    this.#session.send({ type: 'connect', connected: true });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#storage.disconnect();
    // A board that is only being moved is back by then, and its solve goes on.
    queueMicrotask(() => {
      if (!this.isConnected) this.#session.send({ type: 'connect', connected: false });
    });
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof FarkleBoard;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    listenToKeys(
      root,
      this.#session.send,
      (symbol, event) =>
        this.#features.ask((feature) => feature.takesKey?.(symbol, event)).length > 0,
    );
    return root;
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    this.#isUpdating = true;
    if (!changed.size) return;
    const options = this.#reader.read(this);
    if (options instanceof FarkleError) this.#session.send({ type: 'badOptions', error: options });
    else if (options) this.#session.send({ type: 'configure', options });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { state } = this.#session;
    const { words } = this.#language;
    const isBlank =
      this.#language.isBlank || (awaitsReferee(state) && !isPuzzle(state) && !noticeOf(state));
    const reason = this.#refusalReason.text(words);
    return boardView({ state, words, isBlank, reason, view: this.#viewOf(state) });
  }

  /** @internal */
  protected override updated(): void {
    this.#isUpdating = false;
    this.#sendEvents();
  }

  #adoptStyles(): void {
    const { elementStyles } = this.constructor as typeof FarkleBoard;
    adoptStyles(this.renderRoot as ShadowRoot, [...elementStyles, ...this.#features.styles]);
  }

  #viewOf(state: BoardState): View | undefined {
    if (!isPlaying(state)) return undefined;
    const { words } = this.#language;
    const view: View = {
      state,
      words,
      match: state.match,
      narrator: new Narrator(state.match.game, words, { ...state, ...state.match.ruling }),
      send: this.#session.send,
      extras: (place) => this.#features.ask((feature) => feature.draw?.(place, view)),
    };
    return view;
  }

  /** Applies any attributes that are waiting for the next batch. */
  #currentState(): BoardState {
    if (this.renderRoot && !this.#isUpdating && !this.#session.isBusy) this.performUpdate();
    return this.#session.state;
  }

  /** A call that comes before the game is on the board waits for it. */
  #call(call: Call): void {
    const state = this.#currentState();
    if (state.refusal) throw state.refusal;
    if (isPuzzle(state))
      throw new FarkleError('illegal-action', 'a board with a position has no game');
    if (!this.game) this.addEventListener('farkle-start', () => this.#call(call), { once: true });
    else if (call.type === 'show' && state.options?.hosting) this.#hostReferee.show(call.game);
    else if (!this.#features.ask((feature) => feature.takesCall?.(call)).length)
      this.#session.send(call);
  }

  #changed(state: BoardState, change?: Change): void {
    const view = change && !awaitsReferee(state) && this.#viewOf(state);
    if (view) this.#outbox.push(...eventsOf(view.match, change));
    this.#features.follow(state, change);
    if (view) {
      const [own] = this.#features.ask((feature) => feature.announce?.(view, change));
      if (this.hasUpdated) announce(this.renderRoot, own ?? announcementOf(view, change));
      if (change.type === 'start') this.#focus.gameStarted();
      if (change.type === 'play') this.#language.retry();
    }
    for (const wake of this.#waiters.splice(0)) wake();
    this.requestUpdate();
    this.#language.follow();
    const rules =
      state.connected && isPlaying(state) && !isPuzzle(state)
        ? [state.match.game.setup.rules]
        : undefined;
    this.#warming.follow(rules, (signal) => warmUp(this.#viewOf(state) as View, signal));
  }

  #fire(event: Event): void {
    this.#outbox.push(event);
    this.#sendEvents();
  }

  /** One at a time, so that every listener hears them in the order in which they happened. */
  #sendEvents(): void {
    if (this.#isUpdating || this.#isSending || this.#session.isBusy) return;
    this.#isSending = true;
    for (let event; (event = this.#outbox.shift());) this.dispatchEvent(event);
    this.#isSending = false;
  }
}
