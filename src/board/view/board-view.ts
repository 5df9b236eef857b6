/**
 * The whole board. It draws the controller's state and decides nothing.
 *
 * Changing text that is centred or ranged right is bound to `textContent`, which replaces its node.
 * Browsers count a node that is edited in place as having moved, against the page's layout shift.
 */

import { html, nothing, type TemplateResult } from 'lit';
import { type BoardContext, gameContext, type GameContext } from './context.js';
import { currentCommands, onKey } from './input.js';
import { lidView } from './lid.js';
import { trayView } from './tray.js';

function gameView(context: GameContext): unknown {
  const { board, match } = context;
  const commands = currentCommands(context);
  const { panels, review } = board.parts.loaded;
  return [
    lidView(context, commands),
    trayView(context, commands),
    panels?.render(match),
    review?.render(),
  ];
}

export function boardView(board: BoardContext, rulesError?: Error): TemplateResult {
  const { options, match, pacer } = board.controller;
  const words = board.words();
  const context = options && match && gameContext(board, match);
  const refusal = rulesError
    ? html`<p class="refusal" role="alert"><b>${words.t('badRules')}</b> ${rulesError.message}</p>`
    : nothing;
  return html`<div
    class="board"
    part="board"
    role="group"
    aria-label=${words.t('board')}
    lang=${words.lang}
    dir="auto"
    tabindex="-1"
    .style=${`--pace:${pacer.pace}`}
    @keydown=${(event: KeyboardEvent) => context && onKey(context, event)}
  >
    ${context ? gameView(context) : refusal}
    <div class="live" role="status" aria-live="polite" aria-atomic="false"></div>
  </div>`;
}
