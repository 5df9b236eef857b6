/** The sheet: a column for each player, and a line for each round. */

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { tableOrder } from '../../../game/seating.js';
import type { View } from '../../view/context.js';
import { seatParts } from '../../view/scores.js';
import { nameView } from '../../view/seat-name.js';
import { stepAlongLine } from '../../ui/arrow-keys.js';
import { SIGNED } from '../../../words/narration.js';
import { cellsOf, entriesOf, type Entry } from './entries.js';
import { entryMark, entryPlace, openingDue } from './pad-text.js';

type Sheet = Pick<View, 'match' | 'words' | 'narrator'>;

/** Scrolls the sheet, and nothing around it, to the cell that is to be filled next. */
function reveal(marker?: Element): void {
  if (!marker) return;
  requestAnimationFrame(() => {
    const cell = marker.closest('td');
    const paper = marker.closest('.lines');
    if (!cell || !paper) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = cell;
    const left = offsetLeft + (offsetWidth - paper.clientWidth) / 2;
    paper.scrollTo(left, offsetTop + offsetHeight - paper.clientHeight);
  });
}

const STEPS_DOWN: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** The sheet is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const step = STEPS_DOWN[event.key] ?? stepAlongLine(event);
  if (!step) return;
  const column = /Up|Down/.test(event.key) ? `[data-column='${from.dataset.column}']` : '';
  const entries = [
    ...(event.currentTarget as Element).querySelectorAll<HTMLElement>(`button${column}`),
  ];
  entries[entries.indexOf(from) + step]?.focus();
  event.preventDefault();
  event.stopPropagation();
}

function writing(entry: Entry, { words }: Sheet): TemplateResult {
  const { kind, points, total } = entry;
  // The asterisk and the minus are all that a narrow column has room for.
  const brief = {
    adjust: `∗${words.number(points, SIGNED)}`,
    farkle: points && words.number(points),
  };
  const mark = brief[kind as keyof typeof brief] || entryMark(entry, words);
  return html`<small data-kind=${kind}>${mark}</small> <b>${words.number(total)}</b>`;
}

/** On a screen, where the sheet scrolls, the total stays in view with the name. */
function head(
  { match: { game }, narrator, words }: Sheet,
  seat: number,
  isOnScreen: boolean,
): TemplateResult {
  const names = game.seats.map((_seat, index) => narrator.name(index));
  const { name, level } = game.seats[seat];
  return html`<th
    scope="col"
    part=${isOnScreen ? seatParts(game, seat) : nothing}
    ?data-current=${seat === (game.winner ?? game.turn)}
    ?data-left=${game.left[seat]}
  >
    <span class="name">${isOnScreen ? nameView(names, seat, words) : names[seat]}</span>
    ${name && level ? html`<small>${words.t('computer')}</small>` : nothing}
    ${isOnScreen ? html`<b .textContent=${words.number(game.scores[seat])}></b>` : nothing}
  </th>`;
}

/** Without `open`, it is for paper, and has its totals at the foot. */
export function sheetTable(sheet: Sheet, open?: (index: number) => void): TemplateResult {
  const { match, narrator, words } = sheet;
  const { t } = words;
  const { game } = match;
  const entries = entriesOf(game);
  const latest = entries.findLast(({ kind }) => kind !== 'open');
  const entryView = (entry: Entry): TemplateResult => {
    if (!open) return html`<p class="entry">${writing(entry, sheet)}</p>`;
    // The name has what is written in the cell in one piece, for those who speak it to press it.
    const total = `${words.number(entry.total)} (${t('logTotal')})`;
    return html`<button
      class="entry"
      data-column=${entry.seat}
      tabindex=${entry === latest ? 0 : -1}
      aria-haspopup="dialog"
      aria-label="${entryPlace(entry, narrator, words)}: ${entryMark(entry, words)}, ${total}"
      @click=${() => open(entries.indexOf(entry))}
    >
      ${writing(entry, sheet)}
    </button>`;
  };
  const order = tableOrder(game);
  const points = openingDue(game);
  const due = points ? t('padAtLeast', { points }) : nothing;
  const totals = html`<tfoot>
    <tr>
      <th scope="row">${t('logTotal')}</th>
      ${order.map((seat) => html`<td>${words.number(game.scores[seat])}</td>`)}
    </tr>
  </tfoot>`;
  const rows = cellsOf(game).map((cells, round) => {
    const cellView = (seat: number): TemplateResult => {
      const isNext = !!open && round === game.round && seat === game.turn;
      const marker = html`<i ?data-next=${game.winner === null} ${ref(reveal)}>${due}</i>`;
      return html`<td>${cells[seat].map(entryView)}${isNext ? keyed(game, marker) : nothing}</td>`;
    };
    return html`<tr>
      <th scope="row">${words.number(round + 1)}</th>
      ${order.map(cellView)}
    </tr>`;
  });
  return html`<table
    class="ledger"
    aria-label=${t('padSheet')}
    .style=${`--seats:${game.seats.length}`}
    @keydown=${moveFocus}
  >
    <thead part=${open ? 'scores' : nothing}>
      <tr>
        <th scope="col"><span class="unseen">${t('padRound')}</span></th>
        ${order.map((seat) => head(sheet, seat, !!open))}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
    ${open ? nothing : totals}
  </table>`;
}
