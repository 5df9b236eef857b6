/** Below the lid: the status line and the buttons. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Command, Commands } from './commands.js';
import type { GameContext } from './context.js';
import { askForNewGame, runCommand } from './input.js';
import { type Narrator, sentences } from './narration.js';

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
    <b>${command.label}</b> <small>${command.note}</small>
  </button>`;
}

function statusOf({ board, match, words }: GameContext, narrator: Narrator): string {
  const { pacer, counsel } = board.controller;
  const rolled = match.game.events.find((event) => event.type === 'roll');
  if (pacer.phase === 'tumbling' && rolled) return words.t('rolling', narrator.about(rolled.seat));
  if (counsel.waiting && counsel.advisor?.progress !== undefined) return words.t('solving');
  const status = board.parts.loaded.realDice?.status(match, narrator) ?? narrator.status(match);
  return sentences(board.messenger.reason, status);
}

export function trayView(
  context: GameContext,
  commands: Commands,
  narrator: Narrator,
): TemplateResult {
  const { board, match, words } = context;
  const { t } = words;
  const { pacer, counsel } = board.controller;
  const open = (panel: 'rules' | 'settings') => async (): Promise<void> =>
    (await board.parts.load('panels'))?.open(panel);
  const review = async (): Promise<void> => (await board.parts.load('review'))?.openGame(match);
  const canSkip = !!match.level && !match.isOver && !match.needsDice;

  const banking = match.isOver
    ? html`<button class="review" part="button" @click=${review}><b>${t('review')}</b></button>`
    : (board.parts.loaded.realDice?.pointsForm(match) ?? [
        commandButton(context, 'bank', commands.bank),
        commandButton(context, 'shortBank', commands.shortBank),
      ]);
  return html`<div class="tray" part="tray">
    <div class="line">
      <p class="status" part="status">${statusOf(context, narrator)}</p>
      ${
        canSkip
          ? html`<button part="button" @click=${() => pacer.hurry()}>${t('skip')}</button>`
          : nothing
      }
      ${
        counsel.waiting
          ? html`<progress
              aria-label=${t('wait')}
              value=${counsel.advisor?.progress ?? nothing}
            ></progress>`
          : nothing
      }
    </div>
    <div class="moves">
      ${banking} ${commandButton(context, 'undo', commands.undo)}
      ${commandButton(context, 'hint', commands.hint)}
    </div>
    <div class="menu">
      <button part="button" ?data-next=${match.isOver} @click=${() => askForNewGame(context)}>
        ${t('newGame')}
      </button>
      <button part="button" aria-haspopup="dialog" @click=${open('rules')}>${t('rules')}</button>
      <button part="button" aria-haspopup="dialog" @click=${open('settings')}>
        ${t('settings')}
      </button>
    </div>
  </div>`;
}
