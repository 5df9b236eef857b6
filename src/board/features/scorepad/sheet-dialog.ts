/** The whole sheet in a dialog, and its ways out of the page: paper, the clipboard and a file. */

import { html, nothing, render } from 'lit';
import { copyFrom } from '../../../portal/clipboard.js';
import { download } from '../../../portal/download.js';
import { rulesSummary } from '../../../words/rules-words.js';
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
import { sheetTable } from './sheet.js';
import { ledgerStyles, printStyles } from './sheet.styles.js';

/** Some browsers start to print only after `print` has returned. */
const PRINT_MS = 1500;

/**
 * Prints from a frame of its own, so that nothing of the host's page is on the paper. It says
 * whether printing began, which a sandbox around the board may forbid without a word.
 */
async function print(view: PadView, dialog: Element): Promise<boolean> {
  const { match, narrator, words } = view;
  const { winner, setup } = match.game;
  dialog.querySelector('iframe')?.remove();
  const frame = dialog.appendChild(dialog.ownerDocument.createElement('iframe'));
  frame.className = 'unseen';
  frame.inert = true;
  // A sandbox without `allow-same-origin` keeps the frame out of reach.
  if (!frame.contentDocument) return false;
  const paper = frame.contentWindow as Window & typeof globalThis;
  const styles = new paper.CSSStyleSheet();
  styles.replaceSync(ledgerStyles.cssText + printStyles.cssText);
  paper.document.adoptedStyleSheets = [styles];
  paper.document.title = words.t('board');
  const date = new Date(view.past?.at ?? Date.now()).toLocaleDateString(words.lang, {
    dateStyle: 'long',
  });
  const page = html`<main lang=${words.lang} dir="auto">
    <h1>${words.t('board')}</h1>
    <p>${date} · ${rulesSummary(setup.rules, words)}</p>
    ${sheetTable(view)}
    <h2>${winner === null ? nothing : narrator.result(winner)}</h2>
  </main>`;
  render(page, paper.document.body);
  return new Promise((resolve) => {
    paper.onbeforeprint = () => resolve(true);
    paper.print();
    setTimeout(resolve, PRINT_MS, false);
  });
}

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
      <div class="csv" hidden>${copyField('CSV', csv, 3)}</div>
      <div class="buttons">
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
