/** The scorepad in play: the sheet on the lid, and the keypad in the tray. */

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { turnEndOf } from '../../../game/events.js';
import { seatsFrom } from '../../../game/seating.js';
import { isOver } from '../../session/match.js';
import { buttonView, panelButton } from '../../view/buttons.js';
import type { View } from '../../view/context.js';
import { icon } from '../../view/icons.js';
import { lidView } from '../../view/lid.js';
import { afterTheEnd, lineView, waitingView } from '../../view/tray.js';
import { redo, undo } from './entering.js';
import { keypadView, turnButtons } from './keypad.js';
import { opening } from './pad-panel.js';
import { padStatus } from './pad-text.js';
import { padIcon, type PadView } from './pad-view.js';
import type { PagePrinter } from './printing.js';
import { scratchOf } from './scratch.js';
import { sheetTable } from './sheet.js';
import { standingsTable } from './standings.js';

/** A status of more characters than this is set smaller. */
const LONG_STATUS = 84;

/** The narrowest sheet shows this many columns. */
const ALWAYS_IN_VIEW = 4;

/** The dice lie on the lid while there is a roll, and after a farkle until the next entry begins. */
function showsDice({ match, mode }: PadView): boolean {
  const end = turnEndOf(match.game);
  const isFarkleOnView = mode === 'dice' && end?.type === 'farkle' && end.roll.length > 0;
  return !!match.game.roll || (isFarkleOnView && !scratchOf(match).tapped.length && !isOver(match));
}

/** A press on an entry opens it. The sheet is drawn anew only when the game has changed. */
export function liveSheet(view: PadView): unknown {
  const { match, words, apply } = view;
  const { game } = match;
  const open = (index: number): void => apply(() => opening({ page: 'entry', game, index }));
  return html`<div class="lines">${guard([game, words], () => sheetTable(view, open))}</div>`;
}

/** Five, as on the board for its own dice. Players is on the lid, and Redo comes only after an Undo. */
function tools(view: PadView): TemplateResult {
  const { match, history, words, apply, send } = view;
  const { t } = words;
  const canUndo = history.canUndo(match);
  const newGame = (): void => {
    view.setUp();
    send({ type: 'press', button: 'newGame' });
  };
  return html`<div class="tools">
    ${buttonView({ name: 'undo', caption: [t('undo'), canUndo ? undefined : t('nothingKept')], icon: icon('undo'), isUnavailable: !canUndo }, () => apply(undo))}
    ${buttonView({ name: 'showSheet', caption: [t('padSheetShort')], icon: padIcon('sheet'), opensDialog: true }, () => apply(() => opening({ page: 'sheet' })))}
    ${buttonView({ name: 'newGame', caption: [t('newGame')], icon: icon('newGame') }, newGame)}
    ${panelButton(view, 'rules')} ${panelButton(view, 'settings')}
    <slot name="buttons"></slot>
  </div>`;
}

function besideStatus(view: PadView): unknown {
  const { state, history, words, apply } = view;
  if (state.isSlow) return waitingView(view);
  const caption: [string] = [words.t('padRedo')];
  return history.next
    ? buttonView({ name: 'redo', caption, icon: padIcon('redo') }, () => apply(redo))
    : nothing;
}

/** Before the first entry, the set-up is where players are changed. */
function paperView(view: PadView): TemplateResult {
  const { match, words, apply } = view;
  const { length: count } = match.game.seats;
  // Some of their columns may be out of view.
  const caption =
    count > ALWAYS_IN_VIEW
      ? words.t('ruleIs', { option: words.t('players'), value: count })
      : words.t('players');
  const opensDialog = match.game.actions.length > 0;
  const open = (): void => (opensDialog ? apply(() => opening({ page: 'players' })) : view.setUp());
  return html`${buttonView({ name: 'players', caption: [caption], icon: padIcon('players'), opensDialog }, open)}
    <div class="sheet" part="sheet">${liveSheet(view)}</div>`;
}

/** At a large table, the leader's column may be out of view. */
export function leaderLine({ match: { game }, narrator, words }: View): unknown {
  const [best, second] = seatsFrom(game).sort((a, b) => game.scores[b] - game.scores[a]);
  const points = game.scores[best];
  if (game.seats.length <= ALWAYS_IN_VIEW || game.winner !== null || points === game.scores[second])
    return undefined;
  const text = words.t('padLeads', { name: narrator.about(best).name, points });
  return html`<small class="leader" .textContent=${text}></small>`;
}

function resultView(view: PadView): TemplateResult {
  const { match, narrator, words } = view;
  return html`<div class="keypad result">
    <p class="victor" part="banner" aria-hidden="true">
      ${words.t('wins', narrator.about(match.game.winner as number))}
    </p>
    ${standingsTable(view)}
  </div>`;
}

export function playView(view: PadView, printer: PagePrinter): TemplateResult {
  const { match, mode } = view;
  const status = padStatus(view, mode);
  const paper = showsDice(view) ? undefined : paperView(view);
  return html`<div
    class="scorepad"
    ${ref(printer.follow)}
    ?data-redo=${!!view.history.next}
    ?data-sheet=${!!paper}
    ?data-pad=${!!match.isThrowing && !!match.game.roll}
    ?data-choosing=${!!match.game.roll && !match.isThrowing}
  >
    ${lidView(view, paper, scratchOf(match).draft?.points)}
    <div class="tray" part="tray">
      ${lineView(view, status, besideStatus(view), LONG_STATUS)}
      ${isOver(match) ? resultView(view) : keypadView(view)}
      <div class="moves">${isOver(match) ? afterTheEnd(view) : turnButtons(view)}</div>
      ${tools(view)}
    </div>
  </div>`;
}
