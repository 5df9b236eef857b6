/** Below the lid: the status line and the buttons. */

import { html, nothing, type TemplateResult } from 'lit';
import { sentences } from '../i18n/translator.js';
import { briefStatus } from './brief-status.js';
import type { Command, Commands } from './commands.js';
import type { GameContext } from './context.js';
import { askForNewGame, runCommand } from './input.js';

/** An unavailable button stays focusable, so that focus is not lost and it can say why. */
export function commandButton(
  context: GameContext,
  name: keyof Commands,
  command?: Command,
): unknown {
  if (!command) return nothing;
  const kind = name === 'shortBank' ? 'bank' : name;
  return html`<button
    class=${kind}
    part="button ${kind}"
    aria-disabled=${!command.run}
    @click=${() => runCommand(context, name)}
  >
    <b .textContent=${command.label}></b> <small .textContent=${command.note}></small>
  </button>`;
}

function statusOf(context: GameContext): string {
  const { board, match, names, words } = context;
  const rolled = match.game.events.find((event) => event.type === 'roll');
  if (board.controller.pacer.phase === 'tumbling' && rolled) {
    return words.t('rolling', names.about(rolled.seat));
  }
  const { realDice, inPlay } = board.parts.loaded;
  const status = realDice?.status(match) ?? inPlay?.status(match) ?? briefStatus(context);
  return sentences(board.messenger.reason, status);
}

export function trayView(context: GameContext, commands: Commands): TemplateResult {
  const { board, match, words } = context;
  const { t } = words;
  const open = (panel: 'rules' | 'settings') => async (): Promise<void> =>
    (await board.parts.load('panels'))?.open(panel);
  const review = async (): Promise<void> => (await board.parts.load('review'))?.openGame(match);

  const isOver = match.isOver && board.controller.pacer.phase !== 'tumbling';
  const banking = isOver
    ? html`<button class="review" part="button" @click=${review}><b>${t('review')}</b></button>`
    : (board.parts.loaded.realDice?.pointsForm(match) ?? [
        commandButton(context, 'bank', commands.bank),
        commandButton(context, 'shortBank', commands.shortBank),
      ]);
  return html`<div class="tray" part="tray">
    <div class="line">
      <p class="status" part="status" .textContent=${statusOf(context)}></p>
      ${board.parts.loaded.inPlay?.whileWaiting(match)}
    </div>
    <div class="moves">
      ${banking} ${commandButton(context, 'undo', commands.undo)}
      ${commandButton(context, 'hint', commands.hint)}
    </div>
    <div class="menu">
      <button part="button" ?data-next=${isOver} @click=${() => askForNewGame(context)}>
        ${t('newGame')}
      </button>
      <button part="button" aria-haspopup="dialog" @click=${open('rules')}>${t('rules')}</button>
      <button part="button" aria-haspopup="dialog" @click=${open('settings')}>
        ${t('settings')}
      </button>
    </div>
  </div>`;
}
