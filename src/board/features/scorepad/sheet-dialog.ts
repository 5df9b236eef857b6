/** The whole sheet in a dialog, and its ways out of the page: paper, the clipboard and a file. */

import { html, nothing } from 'lit';
import { copyFrom } from '../../../portal/clipboard.js';
import { download } from '../../../portal/download.js';
import { isOver } from '../../session/match.js';
import { settingsOf } from '../../session/state.js';
import { copyField } from '../../ui/fields.js';
import { dialogView } from '../../view/dialog.js';
import { sheetCsv } from './csv.js';
import { editButton } from './forms.js';
import { opening } from './pad-panel.js';
import type { PadView } from './pad-view.js';
import { pastSheetsButton } from './past-sheets.js';
import { liveSheet } from './play-view.js';
import { print } from './printing.js';

/** The byte-order mark tells a spreadsheet that names are in UTF-8. */
function saveCsv(csv: string): string {
  return download('farkle.csv', 'text/csv', `\ufeff${csv}`);
}

/** The game that gives way to an unfinished one is kept as a sheet in its turn. */
function pastButtons(view: PadView): unknown {
  const { match, send } = view;
  const { t } = view.words;
  const carryOn = (): void => {
    const { scratch } = view.book.sheetOf(match.game) ?? {};
    send({ type: 'show', game: match.game });
    if (scratch) send({ type: 'scratch', scratch });
    send({ type: 'close' });
  };
  const list = (): void => opening({ page: 'sheets' }).forEach(send);
  return html`${isOver(match) ? nothing : html`<button class="primary" @click=${carryOn}>${t('padCarryOn')}</button>`}
    ${editButton(view, t('padRemoveSheet'), () => opening({ page: 'removeSheet' }))}
    <button @click=${list}>${t('padSheets')}</button>`;
}

export function sheetDialog(view: PadView): unknown {
  const { state, match, words, past } = view;
  const { t } = words;
  const csv = sheetCsv(match.game, words);
  const dialogOf = ({ target }: Event): Element => (target as Element).closest('dialog') as Element;
  const tell = (dialog: Element, text: string): void =>
    dialog.querySelector('[role=status]')?.replaceChildren(text);
  const copy = async (event: Event): Promise<void> => {
    const dialog = dialogOf(event);
    const box = dialog.querySelector('.csv') as HTMLElement;
    const field = box.querySelector('textarea') as HTMLTextAreaElement;
    // The field shows only where the clipboard is refused, and has to be there to be selected.
    box.hidden = false;
    box.hidden = await copyFrom(field);
    tell(dialog, t(box.hidden ? 'copied' : 'copyByHand'));
  };
  const printSheet = async (event: Event): Promise<void> => {
    const dialog = dialogOf(event);
    if (!(await print(view, dialog))) tell(dialog, t('padNoPrinting'));
  };
  const save = (event: Event): void =>
    tell(dialogOf(event), t('backupSaved', { file: saveCsv(csv) }));
  const help = settingsOf(state).hints === 'on' && !past ? t('padHintsHelp') : '';
  const body = html`${liveSheet(view)}
    <div class="page sheet-tools">
      <p role="status" .textContent="${t('padSheetHelp')} ${help}"></p>
      <div class="csv" hidden>${copyField(t('padSheet'), csv, 3)}</div>
      <div class="buttons">
        ${past ? nothing : editButton(view, t('players'), () => opening({ page: 'players' }))}
        ${editButton(view, t('padAdjust'), () => opening({ page: 'adjust' }))}
        <button @click=${printSheet}>${t('padPrint')}</button>
        <button @click=${copy}>${t('padCopy')}</button>
        <button @click=${save}>${t('padSaveCsv')}</button>
        ${past ? pastButtons(view) : pastSheetsButton(view)}
      </div>
    </div>`;
  const date = past && new Date(past.at).toLocaleDateString(words.lang, { dateStyle: 'long' });
  return dialogView(view, { title: date ?? t('padSheet'), body });
}
