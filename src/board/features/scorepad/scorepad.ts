/** The board for real dice: its screens and keypads, what Undo goes back to, and the book of its sheets. */

import { isTableAction } from '../../../game/game.js';
import { isWholeTurn } from '../../../review/history.js';
import { SCOREPAD_ENGLISH } from '../../../words/english/scorepad.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { addEnglish } from '../../../words/translator.js';
import type { Call } from '../../session/commands.js';
import { enteringOf, isOver, isPerson, leadOver, type Match } from '../../session/match.js';
import { isSame } from '../../session/settings.js';
import { type Change, isPlaying, type Playing, settingsOf } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { pageStyles } from '../../ui/page.styles.js';
import { RulesEditor } from '../../ui/rules-editor/editor.js';
import { editorStyles } from '../../ui/rules-editor/editor.styles.js';
import type { Place, View } from '../../view/context.js';
import type { Feature, FeatureHost } from '../feature.js';
import {
  adjustDialog,
  consequencesDialog,
  entryDialog,
  unlikelyDialog,
} from './correction-dialogs.js';
import { leavingMode, type Mode, undo } from './entering.js';
import { formStyles } from './forms.styles.js';
import { UndoHistory } from './history.js';
import { keypadStyles } from './keypad.styles.js';
import { layoutStyles } from './layout.styles.js';
import { CLOSE, type Edit, type Page, pageOf } from './pad-panel.js';
import { padAnnouncement } from './pad-text.js';
import type { PadView } from './pad-view.js';
import { pastSheetsDialog, pastView, removeSheetDialog } from './past-sheets.js';
import { leaderLine, playView } from './play-view.js';
import { clearStandingsDialog, leaveDialog, playersDialog } from './players-dialog.js';
import { PagePrinter } from './printing.js';
import { printStyles } from './printing.styles.js';
import { scratchOf, takesTotal } from './scratch.js';
import { setUpView } from './set-up-view.js';
import { SheetBook } from './sheet-book.js';
import { sheetDialog } from './sheet-dialog.js';
import { ledgerStyles, sheetStyles } from './sheet.styles.js';
import { shortcutOf } from './shortcuts.js';
import { changesTable, isSeatedByHost, proposedPlayers, tableChoices } from './table.js';
import { stayAwake } from './wake-lock.js';

/** `view` is of the sheet that the page is about. */
function dialogOf(board: PadView, view: PadView, page: Page): unknown {
  switch (page.page) {
    case 'sheets':
      return pastSheetsDialog(board);
    case 'removeSheet':
      return page.past && removeSheetDialog(board, page.past);
    case 'sheet':
      return sheetDialog(view);
    case 'players':
      return playersDialog(view);
    case 'leave':
      return leaveDialog(view, page.seat);
    case 'adjust':
      return adjustDialog(view);
    case 'clearStandings':
      return clearStandingsDialog(view);
    case 'entry':
      return entryDialog(view, page.index);
    case 'unlikely':
      return unlikelyDialog(view, page.points);
    case 'consequences':
      return consequencesDialog(view, page);
  }
}

/** After a reload, a table of people carries on as it entered its latest turn. */
function modeAtFirst({ game }: Match): Mode {
  const latest = game.actions.findLast((action) => !isTableAction(action));
  const hasDice = latest && !isWholeTurn(latest) && game.seats.every(({ level }) => !level);
  return hasDice ? 'dice' : 'digits';
}

addEnglish(SHARED_ENGLISH, SCOREPAD_ENGLISH);

export class Scorepad implements Feature {
  readonly styles = [
    pageStyles,
    fieldStyles,
    editorStyles,
    layoutStyles,
    keypadStyles,
    ledgerStyles,
    sheetStyles,
    formStyles,
    printStyles,
  ];
  readonly book: SheetBook;
  readonly history = new UndoHistory();
  /** The latest state with real dice. */
  #state?: Playing;
  /** The keypad that was last asked for. */
  #mode: Mode = 'digits';
  #wantsSetUp = false;
  readonly #awake = new Task();
  readonly #watching = new Task();
  readonly #printer = new PagePrinter();
  readonly #editor: RulesEditor;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.book = new SheetBook(host);
    this.#editor = new RulesEditor(host);
  }

  follow(state: Playing, change?: Change): void {
    const before = this.#state;
    const { match } = state;
    this.#state = match.source === 'taps' ? state : undefined;
    if (this.#state && !before) {
      // Whoever chose real dice under New game has set up the table there.
      const isSeated = isSeatedByHost(state) || !!state.chosen.dice;
      this.#wantsSetUp = !isSeated && !match.game.actions.length && !enteringOf(match);
      this.#mode = modeAtFirst(match);
    }
    if (change?.type === 'play') this.#wantsSetUp = false;
    const draft = match.scratch !== before?.match.scratch && scratchOf(match).draft;
    if (draft) this.#mode = draft.parts.length ? 'combinations' : 'digits';
    // A person who rolls, by a key or by the host's script, is going to tap the dice in.
    else if (change?.type === 'select' && isPerson(match) && match.isThrowing) this.#mode = 'dice';
    this.#followWakeLock();
    this.#writeSheet(before, change);
    if (!before) return;
    this.history.follow(before.match, match, change);
    const { game } = before.match;
    const isSameGame =
      change?.type === 'revise' || (change?.type === 'play' && leadOver(game, match.game) > 0);
    if (isSameGame && changesTable(game, match.game)) {
      this.#host.session.send({ type: 'choose', choices: tableChoices(game, match.game) });
    }
  }

  disconnect(): void {
    this.#awake.stop();
    this.#watching.stop();
  }

  draw(place: Place, board: View): unknown {
    const { state, match } = board;
    if (match.source === 'taps' && place === 'turn') return leaderLine(board);
    if (match.source !== 'taps' || (place !== 'table' && place !== 'panel')) return undefined;
    const view: PadView = {
      ...board,
      book: this.book,
      history: this.history,
      mode: this.#modeFor(match),
      setMode: (mode) => this.#setMode(match, mode),
      apply: this.apply,
      setUp: () => this.#setUp(true),
    };
    const page = pageOf(state);
    if (place === 'panel') {
      const shown = page?.past ? pastView(view, page.past, this.#host) : view;
      this.#printer.view = shown;
      return page && dialogOf(view, shown, page);
    }
    this.#printer.view = view;
    if (!this.#isSettingUp(match)) return playView(view, this.#printer);
    return setUpView(view, {
      editor: this.#editor,
      start: () => this.#start(),
    });
  }

  announce(view: View, change: Change): string | undefined {
    const { match } = view;
    if (match.source !== 'taps') return undefined;
    // Each letter of a name starts the game anew, which is no news.
    return this.#isSettingUp(match)
      ? ''
      : padAnnouncement({ ...view, history: this.history }, change, this.#modeFor(match));
  }

  takesKey(symbol: string, event: KeyboardEvent): boolean {
    const match = this.#state?.match;
    if (!match || (event.target as Element).closest('dialog')) return false;
    if (this.#isSettingUp(match)) return event.key !== 'Escape' && event.key !== 'Tab' && !!symbol;
    const mode = this.#modeFor(match);
    const update = shortcutOf(event.key === 'Backspace' ? event.key : symbol, match, mode);
    if (!update) return false;
    event.preventDefault();
    if (!event.repeat) this.apply(update);
    // Enter then banks what was typed, whichever button was pressed before.
    const bank = (event.currentTarget as ShadowRoot).querySelector<HTMLElement>('.bank');
    if (mode !== 'dice' && /\d/.test(symbol)) bank?.focus({ preventScroll: true });
    return true;
  }

  takesCall({ type }: Call): boolean {
    const isOwn = type === 'undo' && !!this.#state;
    if (isOwn) this.apply((state) => (this.history.canUndo(state.match) ? undo(state) : []));
    return isOwn;
  }

  /** A control is about the game and the sum that were on view, so it lapses if another window is ahead. */
  readonly apply = (update: Edit): void => {
    const { session } = this.#host;
    const seen = session.state.match;
    session.send({ type: 'look' });
    const { state, send } = session;
    if (
      !isPlaying(state) ||
      state.match.game !== seen?.game ||
      state.match.scratch !== seen.scratch
    )
      return;
    // A panel is modal, so one that is not the scorepad's has yet to load, and has been given up on.
    if (state.panel && !pageOf(state)) send(CLOSE);
    update({ ...state, history: this.history }).forEach(send);
  };

  #isSettingUp({ game }: Match): boolean {
    return this.#wantsSetUp && !game.actions.length;
  }

  #modeFor(match: Match): Mode {
    return takesTotal(match) && !scratchOf(match).tapped.length ? this.#mode : 'dice';
  }

  #setMode(match: Match, mode: Mode): void {
    if (mode === this.#modeFor(match)) return;
    if (takesTotal(match)) this.#mode = mode;
    this.apply(leavingMode);
  }

  #setUp(isWanted: boolean): void {
    this.#wantsSetUp = isWanted;
    this.#followWakeLock();
    this.#host.redraw();
  }

  #start(): void {
    const { session } = this.#host;
    this.#editor.close();
    const proposed = proposedPlayers(session.state);
    // Enter after the last name leaves an empty line, which is nobody.
    const isSpare =
      proposed.length > 2 &&
      isSame(proposed.at(-1), {}) &&
      proposed.slice(0, -1).every((one) => one.name ?? one.level);
    const players = isSpare ? proposed.slice(0, -1) : proposed;
    this.#setUp(false);
    if (!isSame(players, settingsOf(session.state).players))
      session.send({ type: 'choose', choices: { players } });
  }

  #writeSheet(before?: Playing, change?: Change): void {
    const state = this.#state;
    this.#watching.follow(state && [state.options?.storageKey], (signal) =>
      this.book.watch(signal),
    );
    const isSameTable = before?.options?.storageKey === state?.options?.storageKey;
    const left = change?.type === 'start' && !state?.following && isSameTable && before?.match;
    if (left && left.scratch && left.game.actions.length) {
      this.book.write(left.game, left.game, left.notes.hints, left.scratch);
    }
    if (!state || state.match.game === before?.match.game) return;
    const { game, notes } = state.match;
    const isChanged = before && (change?.type === 'play' || change?.type === 'revise');
    if (isChanged) this.book.write(game, before.match.game, notes.hints);
    // Another window writes down its own moves.
    else if (!state.following) this.book.adopt(game, notes.hints);
  }

  #followWakeLock(): void {
    const match = this.#state?.match;
    const isRunning = match && !isOver(match) && !this.#isSettingUp(match);
    this.#awake.follow(isRunning ? [isRunning] : undefined, stayAwake);
  }
}
