/** The table's earlier sheets: their list, and the view in which one is read and corrected. */

import { html, nothing } from 'lit';
import type { Game } from '../../../game/game.js';
import { isFromHere } from '../../../portal/rows.js';
import { Narrator } from '../../../words/narration.js';
import type { Command } from '../../session/commands.js';
import { matchOf, outcomeOf } from '../../session/match.js';
import { isSame } from '../../session/settings.js';
import type { Panel } from '../../session/state.js';
import { dialogView } from '../../view/dialog.js';
import type { FeatureHost } from '../feature.js';
import { editButton, questionDialog } from './forms.js';
import { type Edit, opening, type PastSheet } from './pad-panel.js';
import type { PadView } from './pad-view.js';
import { gameOn } from './sheet-book.js';
import type { Sheet } from './sheet-rows.js';

/** The button for the list, where there is anything in it. */
export function pastSheetsButton(view: PadView): unknown {
  return view.book.besides(view.match.game).length
    ? editButton(view, view.words.t('padSheets'), () => opening({ page: 'sheets' }))
    : nothing;
}

export function pastSheetsDialog(view: PadView): unknown {
  const { match, book, words, apply } = view;
  const { t } = words;
  const dates = new Intl.DateTimeFormat(words.lang, { dateStyle: 'medium', timeStyle: 'short' });
  const sheets = book.besides(match.game);
  const ownGames = new Set([
    match.game.id,
    ...sheets.filter(isFromHere).map(({ subject }) => subject),
  ]);
  const isOthers = (sheet: Sheet): boolean => !isFromHere(sheet) && ownGames.has(sheet.subject);
  const item = (sheet: Sheet): unknown => {
    const { at, seats, scores, winner } = sheet;
    const narrator = new Narrator({ ...match.game, seats }, words);
    const open = (): void => {
      const game = gameOn(sheet);
      if (game) apply(() => opening({ page: 'sheet', past: { game, at } }));
    };
    const totals = scores.map(
      (score, seat) =>
        html`<span><bdi>${narrator.about(seat).name}</bdi>: <b>${words.number(score)}</b></span> `,
    );
    return html`<li>
      <button aria-haspopup="dialog" @click=${open}>
        <b>${winner === null ? t('padUnfinished') : t('wins', narrator.about(winner))}</b>
        <small>${dates.format(at)}${isOthers(sheet) ? ` · ${t('otherDevice')}` : ''}</small>
        <span class="totals">${totals}</span>
      </button>
    </li>`;
  };
  const body = html`<div class="page">
    <ol class="past-sheets">
      ${sheets.map(item)}
    </ol>
    ${sheets.length ? nothing : html`<p>${t('padNoSheets')}</p>`}
  </div>`;
  return dialogView(view, { title: t('padSheets'), body });
}

/** A dialog about an earlier sheet leads back to it. With a `game` it would close at once, since that is not the board's. */
function aboutPast(command: Command, past: PastSheet): Command[] {
  if (command.type === 'close') return opening({ page: 'sheet', past });
  if (command.type !== 'open') return [command];
  return [{ ...command, panel: { ...command.panel, game: undefined, past } as Panel }];
}

/**
 * The scorepad's view of an earlier sheet. The same dialogs correct it, but what they change goes
 * into the book, and the game on the board stays as it is.
 */
export function pastView(view: PadView, past: PastSheet, host: FeatureHost): PadView {
  const { book, words } = view;
  const match = matchOf(past.game);
  const state = { ...view.state, match };
  const correct = (game: Game): void => {
    book.write(game, past.game);
    if (game.winner !== null && !isSame(outcomeOf(game), outcomeOf(past.game))) {
      host.tellCorrection(game, book.sheetOf(game)?.hints ?? 0);
    }
    view.apply(() => opening({ page: 'sheet', past: { ...past, game } }));
  };
  const apply = (update: Edit): void => {
    const commands = update({ ...state, history: view.history });
    const correction = commands.find((command) => command.type === 'correct');
    if (correction) correct(correction.game);
    else view.apply(() => commands.flatMap((command) => aboutPast(command, past)));
  };
  return { ...view, state, match, narrator: new Narrator(past.game, words), past, apply };
}

export function removeSheetDialog(board: PadView, past: PastSheet): unknown {
  const { t } = board.words;
  const remove: Edit = () => {
    board.book.remove(past.game);
    return opening({ page: 'sheets' });
  };
  return questionDialog(board, {
    title: t('padRemoveSheet'),
    body: html`<p>${t('padRemoveAsk')}</p>`,
    yes: [t('padRemoveSheet'), remove],
    no: [t('padCancel'), () => opening({ page: 'sheet', past })],
  });
}
