/** Beside the status line while the player waits: Skip, and the progress of a slow answer. */

import { html, nothing } from 'lit';
import { turnEndOf } from '../control/match.js';
import type { GameContext } from './context.js';

export function waitingView({ board, match, words: { t } }: GameContext): unknown {
  const { pacer, counsel } = board.controller;
  const skip = html`<button part="button" @click=${() => pacer.hurry()}>${t('skip')}</button>`;
  const progress = html`<progress
    aria-label=${t('wait')}
    value=${counsel.advisor?.progress ?? nothing}
  ></progress>`;
  // While a person's farkle is still in the air, Skip would give it away.
  const end = pacer.phase === 'tumbling' && turnEndOf(match.game);
  const isPersonsThrow = end && !match.game.setup.seats[end.seat].level;
  const canSkip = !isPersonsThrow && match.level && !match.isOver && !match.needsDice;
  return [canSkip ? skip : nothing, counsel.waiting ? progress : nothing];
}
