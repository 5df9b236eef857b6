/**
 * The whole board. It draws the session's state and decides nothing.
 *
 * Changing text that is centred or ranged right is bound to `textContent`, which replaces its node.
 * Browsers count a node that is edited in place as having moved, against the page's layout shift.
 */

import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../words/translator.js';
import { paceOf } from '../session/pacer.js';
import {
  awaitsReferee,
  type BoardState,
  isPuzzle,
  noticeOf,
  settingsOf,
} from '../session/state.js';
import { bannerStyles } from './banner.styles.js';
import { boardStyles } from './board.styles.js';
import type { View } from './context.js';
import { questionView } from './dialog.js';
import { dialogStyles } from './dialog.styles.js';
import { diceStyles } from './dice.styles.js';
import { fitStyles } from './fit.styles.js';
import { lidView } from './lid.js';
import { lidStyles } from './lid.styles.js';
import { motionStyles } from './motion.styles.js';
import { noticeStyles } from './notice.styles.js';
import { isRightToLeft } from '../../words/narration.js';
import { seatNameStyles } from './seat-name.js';
import { stageStyles } from './stage.styles.js';
import { themeStyles } from './theme.styles.js';
import { trayView } from './tray.js';
import { trayStyles } from './tray.styles.js';

export const VIEW_STYLES = [
  themeStyles,
  boardStyles,
  lidStyles,
  seatNameStyles,
  stageStyles,
  diceStyles,
  trayStyles,
  noticeStyles,
  bannerStyles,
  dialogStyles,
  motionStyles,
  fitStyles,
];

export interface Showing {
  state: BoardState;
  words: Translator;
  /** Whether the words are hidden until their language has loaded. */
  isBlank: boolean;
  /** Why the rules were refused, if they were. */
  reason?: string;
  /** Absent while there is no game. */
  view?: View;
}

function gameView(view: View): unknown {
  const [own] = view.extras('table');
  if (isPuzzle(view.state)) {
    return own ?? html`<p class="refusal">${view.words.t(noticeOf(view.state) ?? 'wait')}</p>`;
  }
  return html`${own ?? html`<div class="table">${lidView(view)}${trayView(view)}</div>`}
  ${questionView(view) ?? view.extras('panel')}`;
}

function refusalView({ state: { refusal }, reason, words }: Showing): unknown {
  if (!refusal) return nothing;
  return html`<p class="refusal" role="alert"><b>${words.t('badRules')}</b> ${reason}</p>`;
}

function loadingView({ state, words }: Showing): unknown {
  if (!awaitsReferee(state) || isPuzzle(state) || noticeOf(state)) return nothing;
  return html`<p class="loading" role="status">${words.t('dailyLoading')}</p>`;
}

export function boardView(showing: Showing): TemplateResult {
  const { state, words, isBlank, view } = showing;
  const { look } = settingsOf(state);
  return html`<div
    class="fit"
    ?data-puzzle=${isPuzzle(state)}
    ?data-restyled=${look !== (state.options?.settings.look ?? look)}
  >
    <div
      class="board"
      part="board"
      role="group"
      aria-label=${words.t('board')}
      lang=${words.lang}
      dir=${isRightToLeft(words) ? 'rtl' : 'ltr'}
      tabindex="-1"
      data-look=${look}
      ?data-blank=${isBlank}
      .style=${`--pace:${paceOf(state)}`}
    >
      ${view ? gameView(view) : refusalView(showing)} ${loadingView(showing)}
      <div class="live" role="status" aria-live="polite" aria-atomic="false"></div>
    </div>
  </div>`;
}
