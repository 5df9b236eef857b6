/** Below or beside the lid: the status line and the buttons. */

import { html, nothing, type TemplateResult } from 'lit';
import { canSkip } from '../session/controls.js';
import { isOver, isPerson, needsDice } from '../session/match.js';
import { choicesOf } from '../session/choices.js';
import { settingsOf } from '../session/state.js';
import { buttonView, moveButton, panelButton, toolButton } from './buttons.js';
import type { View } from './context.js';
import { questionView } from './dialog.js';
import { icon } from './icons.js';
import { noticesView } from './notice.js';
import { isAdvising, statusOf } from './status.js';

/** A status of more letters than this is set smaller, and one of half as many again smaller still. */
const LONG_STATUS = 100;

/** In Latin letters. Cyrillic ones are a little wider, and Chinese and Japanese ones twice as wide. */
function widthOf(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return text.length + count(/[\u0400-\u04ff]/g) / 4 + count(/[\u3000-\uffef]/g);
}

/** Beside the status line while the player waits: Skip, and the progress of a slow answer. */
export function waitingView(view: View): unknown {
  const { state, send, extras } = view;
  const { t } = view.words;
  const skip = (): void => send({ type: 'press', button: 'skip' });
  const isLoading = state.isSlow || (state.panel && !questionView(view) && !extras('panel').length);
  return [
    canSkip(state)
      ? buttonView({ name: 'skip', caption: [t('skip')], icon: icon('skip') }, skip)
      : nothing,
    isLoading
      ? html`<progress aria-label=${t('wait')} value=${state.progress ?? nothing}></progress>`
      : nothing,
  ];
}

export function afterTheEnd({ state, match, send, extras, words: { t } }: View): TemplateResult {
  const review = (): void => send({ type: 'open', panel: { name: 'review' } });
  const looks = {
    name: 'playAgain',
    caption: [t('playAgain'), match.wantsRematch ? t('askedAgain') : ''] as [string, string],
    leads: !match.wantsRematch,
    isUnavailable: state.phase !== 'ready',
  };
  const isHostsPlayer =
    state.options?.hosting && match.deciders.some(({ kind }) => kind === 'person');
  const again =
    !match.ruling || isHostsPlayer
      ? buttonView(looks, () => send({ type: 'press', button: 'playAgain' }))
      : extras('again');
  // The review takes the place of Roll, so that it is never under the press of a winning Bank.
  return html`${buttonView({ name: 'review', caption: [t('review')], opensDialog: true }, review)}
    <div class="banks">${again}</div>`;
}

function movesView(view: View): unknown {
  const { state, match } = view;
  if (isOver(match) && state.phase !== 'tumbling') return afterTheEnd(view);
  const [instead] = view.extras('moves');
  if (instead) return instead;
  // Real dice are entered on the scorepad, which has yet to load.
  if (needsDice(match)) return html`<progress aria-label=${view.words.t('wait')}></progress>`;
  const isSplit = state.phase === 'ready' && !!choicesOf(match).shortBank;
  // Take over has Bank's place but is another element, so that it never inherits the focus.
  const isOffered = !!match.game.offer && isPerson(match);
  return html`${moveButton(view, 'roll')}
    <div class="banks" ?data-split=${isSplit}>
      ${isOffered ? moveButton(view, 'takeOver') : nothing}
      ${isOffered ? nothing : moveButton(view, 'bank')}
      ${isSplit ? moveButton(view, 'shortBank') : nothing}
    </div>`;
}

/** The status line, with any notice over it and `beside` at its end. */
export function lineView(
  view: View,
  status: string,
  beside = waitingView(view),
  long = LONG_STATUS,
): TemplateResult {
  const width = widthOf(status);
  return html`<div class="line">
    <div class="says">
      <p
        class="status"
        part="status"
        data-long=${width > 1.5 * long ? 'very' : width > long ? '' : nothing}
        ?data-advises=${isAdvising(view)}
        .textContent=${status}
      ></p>
      ${noticesView(view)}
    </div>
    ${beside}
  </div>`;
}

/** There are five at most. A feature has one only in place of New game, or of Hint as well. */
function toolsView(view: View): TemplateResult {
  const hint = settingsOf(view.state).hints === 'on' ? [toolButton(view, 'hint')] : [];
  const others = view.match.ruling ? view.extras('tools') : [panelButton(view, 'newGame')];
  return html`<div class="tools" data-count=${3 + hint.length + others.length}>
    ${toolButton(view, 'undo')} ${hint} ${others} ${panelButton(view, 'rules')}
    ${panelButton(view, 'settings')}
    <slot name="buttons"></slot>
  </div>`;
}

export function trayView(view: View): TemplateResult {
  return html`<div class="tray" part="tray">
    ${lineView(view, statusOf(view))}
    <div class="moves">${movesView(view)}</div>
    ${toolsView(view)}
  </div>`;
}
