/** The sheet on paper, by the scorepad's Print and by the browser's own. */

import { html, render, type TemplateResult } from 'lit';
import { rulesSummary } from '../../../words/rules-words.js';
import { isRightToLeft } from '../../../words/narration.js';
import { printAlone } from '../../ui/printing.js';
import type { PadView } from './pad-view.js';
import { printStyles } from './printing.styles.js';
import { sheetTable } from './sheet.js';
import { ledgerStyles } from './sheet.styles.js';

function printout(view: PadView): TemplateResult {
  const { match, narrator, words } = view;
  const { winner, setup } = match.game;
  const date = new Date(view.past?.at ?? Date.now()).toLocaleDateString(words.lang, {
    dateStyle: 'long',
  });
  return html`<div class="printout" lang=${words.lang} dir=${isRightToLeft(words) ? 'rtl' : 'ltr'}>
    <h1>${words.t('board')}</h1>
    <p>${date} · ${rulesSummary(setup.rules, words)}</p>
    ${sheetTable(view)}
    <h2>${winner === null ? words.t('padUnfinished') : narrator.result(winner)}</h2>
  </div>`;
}

/** Says whether printing began. */
export function print(view: PadView, dialog: Element): Promise<boolean> {
  return printAlone(dialog, view.words.t('board'), printout(view), [ledgerStyles, printStyles]);
}

/** While the browser prints the page, the whole sheet stands in for the board, whose own sheet scrolls. */
export class PagePrinter {
  /** The sheet that the player is looking at. */
  view?: PadView;
  #pad?: Element;
  #paper?: HTMLElement;

  /** A `ref` for the scorepad in play. */
  readonly follow = (pad?: Element): void => {
    const listen = pad ? 'addEventListener' : 'removeEventListener';
    window[listen]('beforeprint', this.#show);
    window[listen]('afterprint', this.#hide);
    this.#pad = pad;
  };

  readonly #show = (): void => {
    this.#hide();
    if (!this.view || !this.#pad) return;
    this.#paper = document.createElement('div');
    this.#paper.className = 'stand-in';
    render(printout(this.view), this.#paper);
    (this.#pad.getRootNode() as ShadowRoot).prepend(this.#paper);
  };

  readonly #hide = (): void => this.#paper?.remove();
}
