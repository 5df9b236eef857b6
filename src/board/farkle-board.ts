/** The element: attributes in, events out. The game's flow is in `control/`. */

import type { CSSResultGroup, PropertyValues, TemplateResult } from 'lit';
import { FarkleError } from '../game/errors.js';
import type { Action, Game } from '../game/game.js';
import type { RatedMove } from '../players/expert.js';
import { BoardProperties } from './board-properties.js';
import { Controller } from './control/controller.js';
import { loadError, type Trouble } from './control/counsel.js';
import { HostReader } from './control/host-options.js';
import type { Change, Match } from './control/match.js';
import { boardEvent, eventsOf } from './events.js';
import { LanguageFollower } from './i18n/languages.js';
import { LazyParts } from './parts/lazy-parts.js';
import { ReplayLink } from './parts/replay-link.js';
import { boardStyles } from './styles/board.js';
import { diceStyles } from './styles/dice.js';
import { lidStyles } from './styles/lid.js';
import { trayStyles } from './styles/tray.js';
import { boardView } from './view/board-view.js';
import { briefStatus } from './view/brief-status.js';
import { type BoardContext, gameContext } from './view/context.js';
import { giveHint } from './view/commands.js';
import { Messenger } from './view/messenger.js';

function forPerson(match: Match): Match {
  if (!match.level || match.isOver) return match;
  throw new FarkleError('illegal-action', 'it is the computer’s turn');
}

/**
 * A game of Farkle, against the computer or around one device.
 *
 * @tagname farkle-board
 *
 * @attr {string} lang - A language tag. By default the nearest `lang` above, or else English.
 *
 * @fires farkle-start - A game is on the board: `resumed`.
 * @fires farkle-roll - Dice were rolled: `dice`, and the `keep` before them.
 * @fires farkle-bank - A turn was banked: `points`, `scores`.
 * @fires farkle-bust - A turn ended in a farkle: `points` lost, `penalty`, `scores`.
 * @fires farkle-hint - A hint was shown: `move`.
 * @fires farkle-end - The game ended: `winner`, `scores`, `hintsUsed`, and the serialised `game`.
 * @fires farkle-error - An attribute is unusable, or something failed to load: `code`, `message`.
 *
 * @csspart board - The whole box.
 * @csspart lid - The surface that the game is played on.
 * @csspart grain - The wood's grain, over the lid's colour.
 * @csspart circle - The throwing circle.
 * @csspart die - The face of each die.
 * @csspart scores - The list of scores.
 * @csspart seat - One player's name and score.
 * @csspart turn - The turn's points.
 * @csspart banner - The word for a farkle, hot dice, a bank or the result.
 * @csspart notice - A note pinned to the lid.
 * @csspart tray - The status line and the buttons.
 * @csspart status - The status line.
 * @csspart button - Every button of the lid and the tray, but the dice.
 * @csspart roll - The Roll button.
 * @csspart bank - The Bank button.
 * @csspart undo - The Undo button.
 * @csspart hint - The Hint button.
 * @csspart panel - The dialog for settings, rules and the review.
 *
 * @cssprop [--farkle-frame=#3a2213] - The box's rim and the tray.
 * @cssprop [--farkle-wood=#7a4a28] - The lid.
 * @cssprop [--farkle-felt=#1d6343] - The throwing circle.
 * @cssprop [--farkle-line=#f1e2b8] - The painted line, and Roll.
 * @cssprop [--farkle-chalk=#fbf6ea] - Scores, rings and the tray's text.
 * @cssprop [--farkle-die=#fdf8ec] - The dice.
 * @cssprop [--farkle-pip=#241a14] - Their pips.
 * @cssprop [--farkle-accent=#f4c152] - Bank, hints and whose turn it is.
 * @cssprop [--farkle-accent-text=#2e1c08] - Text on the accent.
 * @cssprop [--farkle-danger=#a8231b] - A farkle's banner.
 * @cssprop --farkle-panel - The panels' paper: cream, or dark brown under a dark `color-scheme`.
 * @cssprop --farkle-panel-text - Text on that paper.
 * @cssprop [--farkle-font=system-ui] - Buttons, the status line and panels.
 * @cssprop --farkle-chalk-font - Scores. By default a handwriting font of the device.
 * @cssprop --farkle-paint-font - Roll, banners and headings. By default a serif of the device.
 * @cssprop [--farkle-radius=18px] - The box's corners.
 * @cssprop [--farkle-max-width=900px] - How wide the box may grow.
 */
export class FarkleBoard extends BoardProperties {
  /** @internal */
  static override styles: CSSResultGroup = [boardStyles, lidStyles, diceStyles, trayStyles];

  readonly #redraw = (): void => this.requestUpdate();
  readonly #language = new LanguageFollower(this, (error) =>
    this.#report(loadError(error), 'partFailed'),
  );
  readonly #reader = new HostReader(
    (error) => this.#report(error),
    () => this.requestUpdate('rules', undefined),
  );
  readonly #controller = new Controller({
    whereabouts: () => [location.pathname, this.id],
    changed: (match, change) => this.#changed(match, change),
    report: (error, trouble) => this.#report(error, trouble),
    redraw: this.#redraw,
  });
  readonly #board: BoardContext = {
    controller: this.#controller,
    parts: new LazyParts(() => this.#board),
    messenger: new Messenger(() => this.renderRoot, this.#redraw),
    root: () => this.renderRoot as ShadowRoot,
    words: () => this.#language.words,
    redraw: this.#redraw,
  };
  /** Events wait here while the board is mid-change, so that listeners may call it freely. */
  readonly #outbox: Event[] = [];
  #isUpdating = false;
  #isSending = false;

  constructor() {
    super();
    new ReplayLink(this, this.#board.parts);
  }

  /** The engine's immutable game: `null` until `farkle-start`, and while the rules are unusable. */
  get game(): Game | null {
    return this.#currentMatch()?.game ?? null;
  }

  /** Starts a new game, without asking. */
  newGame(): void {
    this.#withMatch(() => this.#controller.newGame());
  }

  /** Selects exactly these faces of the roll: a legal keep, or none. */
  select(dice: readonly number[]): void {
    this.#withMatch((match) => forPerson(match).select(dice));
  }

  /** Keeps the selection and rolls. */
  roll(): void {
    this.#withMatch((match) => forPerson(match).roll());
  }

  /** Banks the richest keep that may be banked. */
  bank(): void {
    this.#withMatch((match) => forPerson(match).bank());
  }

  /** Takes back the latest selection or, with real dice, the latest entry. */
  undo(): void {
    this.#withMatch((match) => match.undo() || this.#board.parts.loaded.realDice?.takeBack(match));
  }

  /** Shows a hint, and gives its move: `null` when there is no roll to play or hints are off. */
  async hint(): Promise<RatedMove | null> {
    await new Promise((started) => this.#withMatch(started));
    return giveHint(this.#board);
  }

  /** Applies an engine action for whichever seat is to act. */
  act(action: Action): void {
    this.#withMatch((match) => match.playForHost(action));
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#controller.connected = true;
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#controller.storage?.close();
    // A board that is only being moved is back by then, and its solve goes on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#controller.connected = false;
      for (const part of this.#board.parts.all) part.disconnect?.();
    });
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    this.#isUpdating = true;
    if (changed.size) this.#controller.configure(this.#reader.read(this));
  }

  /** @internal */
  protected override render(): TemplateResult {
    return boardView(this.#board, this.#reader.rulesError);
  }

  /** @internal */
  protected override updated(): void {
    this.#isUpdating = false;
    if (this.isConnected) this.#board.parts.loadNeeded();
    this.#sendEvents();
  }

  /** Applies any attributes that are waiting for the next batch. */
  #currentMatch(): Match | undefined {
    if (this.renderRoot && !this.#isUpdating) this.performUpdate();
    return this.#controller.options && this.#controller.match;
  }

  /** A call that comes before the game is on the board waits for it. */
  #withMatch(call: (match: Match) => unknown): void {
    this.#controller.catchUp();
    const match = this.#currentMatch();
    if (match) call(match);
    else if (this.#reader.rulesError) throw this.#reader.rulesError;
    else this.addEventListener('farkle-start', () => this.#withMatch(call), { once: true });
  }

  #changed(match: Match, change: Change): void {
    const { messenger, parts } = this.#board;
    messenger.reason = '';
    if (!parts.loaded.inPlay) messenger.announce(briefStatus(gameContext(this.#board, match)));
    if (change.type === 'start') parts.retry();
    for (const part of parts.all) part.follow?.(match, change);
    this.#outbox.push(...eventsOf(match, change));
    this.requestUpdate();
    this.#sendEvents();
  }

  #report({ code, message }: FarkleError, trouble?: Trouble): void {
    console.warn(`farkle-board: ${message}`);
    if (trouble) this.#board.messenger.notify(trouble);
    this.#outbox.push(boardEvent('farkle-error', { code, message }));
    this.#sendEvents();
  }

  /** One at a time, so that every listener hears them in the order in which they happened. */
  #sendEvents(): void {
    if (this.#isUpdating || this.#isSending) return;
    this.#isSending = true;
    for (let event; (event = this.#outbox.shift());) this.dispatchEvent(event);
    this.#isSending = false;
  }
}
