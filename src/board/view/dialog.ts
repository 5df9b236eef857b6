/** The board's one dialog, and the questions that it asks before a game is left or lost. */

import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Command } from '../session/commands.js';
import { choicesOf } from '../session/choices.js';
import type { View } from './context.js';

export interface DialogContent {
  title: string;
  /** In place of the title as a heading. */
  header?: unknown;
  body: unknown;
  /** A question, rather than a page to read. */
  small?: boolean;
}

/** The element makes it modal once it is drawn. Each panel gets a dialog of its own. */
export function dialogView({ state, send, words, extras }: View, content: DialogContent): unknown {
  const { title, header, body, small } = content;
  const dialog = html`<dialog part="panel" aria-label=${title} ?data-small=${small}>
    <header>
      ${header ?? html`<h2>${title}</h2>`}
      <button
        class="close"
        part="close"
        aria-label=${words.t('close')}
        @click=${() => send({ type: 'close' })}
      >
        ×
      </button>
    </header>
    <div class="warnings" role="alert">${extras('warning')}</div>
    ${body}
  </dialog>`;
  return keyed(state.panel, dialog);
}

interface Question {
  title: string;
  text: string;
  yes: string;
  command: Command;
}

function questionOf({ state, match, words: { t } }: View): Question | undefined {
  if (state.panel?.name === 'leave') {
    return {
      title: t('newGame'),
      text: t('leave'),
      yes: t('leaveNow'),
      command: { type: 'newGame' },
    };
  }
  const { bank, position, loses } = choicesOf(match);
  if (state.panel?.name !== 'losingBank' || !bank || !loses) return undefined;
  const points = position.turnPoints + bank.points;
  return {
    title: t('bankLoses'),
    text: t('losingBank', { points, total: Math.max(...position.scores) }),
    yes: t('bankAnyway'),
    command: { type: 'press', button: 'bankAnyway' },
  };
}

/** The question that is open, if one is. The safe answer has the focus. */
export function questionView(view: View): unknown {
  const question = questionOf(view);
  if (!question) return undefined;
  const close = (): void => view.send({ type: 'close' });
  const agree = (): void => {
    view.send(question.command);
    close();
  };
  const body = html`<div class="question">
    <p>${question.text}</p>
    <button class="primary" autofocus @click=${close}>${view.words.t('keepPlaying')}</button>
    <button @click=${agree}>${question.yes}</button>
  </div>`;
  return dialogView(view, { title: question.title, body, small: true });
}
