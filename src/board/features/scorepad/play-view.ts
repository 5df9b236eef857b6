/** The scorepad in play: the sheet on the lid, and the keypad in the tray. */

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { turnEndOf } from '../../../game/events.js';
import { isOver } from '../../session/match.js';
import { buttonView, panelButton } from '../../view/buttons.js';
import { icon } from '../../view/icons.js';
import { lidView } from '../../view/lid.js';
import { isAdvising } from '../../view/status.js';
import { afterTheEnd, waitingView } from '../../view/tray.js';
import { redo, undo } from './entering.js';
import { keypadView, turnButtons } from './keypad.js';
import { opening } from './pad-panel.js';
import { padStatus } from './pad-text.js';
import { padIcon, type PadView } from './pad-view.js';
import { scratchOf } from './scratch.js';
import { sheetTable } from './sheet.js';
import { standingsTable } from './standings.js';

/** A status of more characters than this is set smaller. */
const LONG_STATUS = 84;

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

function tools(view: PadView): TemplateResult {
  const { match, history, words, apply, send } = view;
  const { t } = words;
  const canUndo = history.canUndo(match);
  const hasBegun = match.game.actions.length > 0;
  const newGame = (): void => {
    view.setUp();
    send({ type: 'press', button: 'newGame' });
  };
  return html`<div class="tools">
    ${buttonView({ name: 'undo', caption: [t('undo'), canUndo ? undefined : t('nothingKept')], icon: icon('undo'), isUnavailable: !canUndo }, () => apply(undo))}
    ${buttonView({ name: 'redo', caption: [t('padRedo')], icon: padIcon('redo'), isUnavailable: !history.next }, () => apply(redo))}
    ${buttonView({ name: 'showSheet', caption: [t('padSheetShort')], icon: padIcon('sheet'), opensDialog: true }, () => apply(() => opening({ page: 'sheet' })))}
    ${buttonView({ name: 'players', caption: [t('players')], icon: padIcon('players'), opensDialog: hasBegun }, () => (hasBegun ? apply(() => opening({ page: 'players' })) : view.setUp()))}
    ${buttonView({ name: 'newGame', caption: [t('newGame')], icon: icon('newGame') }, newGame)}
    ${panelButton(view, 'rules')} ${panelButton(view, 'settings')}
    <slot name="buttons"></slot>
  </div>`;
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

export function playView(view: PadView): TemplateResult {
  const { match, mode } = view;
  const status = padStatus(view, mode);
  const hasDice = showsDice(view);
  const paper = hasDice
    ? undefined
    : html`<div class="sheet" part="sheet">${liveSheet(view)}</div>`;
  return html`<div
    class="scorepad"
    ?data-pad=${!!match.isThrowing && !!match.game.roll}
    ?data-choosing=${!!match.game.roll && !match.isThrowing}
  >
    ${lidView(view, paper, scratchOf(match).draft?.points)}
    <div class="tray" part="tray">
      <div class="line">
        <p
          class="status"
          part="status"
          ?data-long=${status.length > LONG_STATUS}
          ?data-advises=${isAdvising(view)}
          .textContent=${status}
        ></p>
        ${view.state.isSlow ? waitingView(view) : nothing}
      </div>
      ${isOver(match) ? resultView(view) : keypadView(view)}
      <div class="moves">${isOver(match) ? afterTheEnd(view) : turnButtons(view)}</div>
      ${tools(view)}
    </div>
  </div>`;
}
