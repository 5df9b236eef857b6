/** Beside the status line while the player waits: Skip, and the progress of a slow answer. */

import { html, nothing } from 'lit';
import type { GameContext } from './context.js';

export function waitingView({ board, match, words: { t } }: GameContext): unknown {
  const { pacer, counsel } = board.controller;
  const skip = html`<button part="button" @click=${() => pacer.hurry()}>${t('skip')}</button>`;
  const progress = html`<progress
    aria-label=${t('wait')}
    value=${counsel.advisor?.progress ?? nothing}
  ></progress>`;
  const canSkip = match.level && !match.isOver && !match.needsDice;
  return [canSkip ? skip : nothing, counsel.waiting ? progress : nothing];
}
