/** The people at the table during a game: their names, who comes and goes, and the standings. */

import { html, nothing, type TemplateResult } from 'lit';
import { seatsFrom, tableOrder } from '../../../game/seating.js';
import { LONGEST_NAME } from '../../../game/setup.js';
import { hasFreeSeat } from '../../../game/table-actions.js';
import { readPoints } from '../../../words/read-points.js';
import { isOver } from '../../session/match.js';
import { labelled, valueOf } from '../../ui/fields.js';
import { dialogView } from '../../view/dialog.js';
import { comeBack, isTableLocked, join, leave, mayLeave, mayReturn, rename } from './amending.js';
import { editButton, pointsField, questionDialog, submitting } from './forms.js';
import { CLOSE, type Edit, opening } from './pad-panel.js';
import type { PadView } from './pad-view.js';
import { standingsTable } from './standings.js';

function seatRow(view: PadView, seat: number): TemplateResult {
  const { state, match, narrator, apply } = view;
  const { t } = view.words;
  const { game } = match;
  const { name = '', level } = game.seats[seat];
  const button = (label: string, update: Edit): TemplateResult =>
    html`<button aria-label="${label}: ${narrator.about(seat).name}" @click=${() => apply(update)}>
      ${label}
    </button>`;
  return html`<li ?data-left=${game.left[seat]}>
    <input
      aria-label=${t('playerName', { number: seat + 1 })}
      placeholder=${level ? t(level) : t('player', { number: seat + 1 })}
      maxlength=${LONGEST_NAME}
      dir="auto"
      autocomplete="off"
      autocapitalize="words"
      ?disabled=${isTableLocked(state)}
      .value=${name}
      @change=${(event: Event) => apply((now) => rename(now, seat, valueOf(event)))}
    />
    ${name && level ? html`<small>${t('computer')}</small>` : nothing}
    <b>${view.words.number(game.scores[seat])}</b>
    ${mayLeave(state, seat) ? button(t('padLeave'), () => opening({ page: 'leave', game, seat })) : nothing}
    ${mayReturn(state, seat) ? button(t('padReturn'), (now) => comeBack(now, seat)) : nothing}
  </li>`;
}

function joinForm(view: PadView): unknown {
  const { state, match } = view;
  const { t } = view.words;
  const { game } = match;
  if (isTableLocked(state) || isOver(match) || !hasFreeSeat(game)) return nothing;
  const submit = submitting((field) => {
    const score = readPoints(field('points').trim() || '0');
    view.apply((now) => join(now, field('name'), score, Number(field('after'))));
  });
  const seats = seatsFrom(game, 0);
  const after = html`<select name="after">
    ${seats.map((seat) => html`<option value=${seat} ?selected=${seat === seats.at(-1)}>${view.narrator.about(seat).name}</option>`)}
  </select>`;
  const name = html`<input
    name="name"
    maxlength=${LONGEST_NAME}
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
  />`;
  const lowest = Math.min(...seats.map((seat) => game.scores[seat]));
  return html`<h3>${t('padLate')}</h3>
    <form @submit=${submit}>
      <div class="pair-of-fields">
        ${labelled(t('padName'), name)} ${pointsField(view, t('padStartsWith'), '0', false)}
      </div>
      <p><small>${t('padLowest', { points: lowest })}</small></p>
      ${labelled(t('padAfter'), after)}
      <button class="primary">${t('padJoin')}</button>
    </form>`;
}

export function playersDialog(view: PadView): unknown {
  const { state, match } = view;
  const { t } = view.words;
  const clear = html`<div class="buttons lesser">
    ${editButton(view, t('padClear'), () => opening({ page: 'clearStandings' }))}
  </div>`;
  const body = html`<div class="page">
    ${isTableLocked(state) ? html`<p class="aside">${t('locked')}</p>` : nothing}
    <ol class="roster">
      ${tableOrder(match.game).map((seat) => seatRow(view, seat))}
    </ol>
    ${joinForm(view)}
    <div class="standings">${standingsTable(view)}</div>
    ${view.book.people.length ? clear : nothing}
  </div>`;
  return dialogView(view, { title: t('players'), body, small: true });
}

/** When only one player would stay, leaving ends the game, and the question says so. */
export function leaveDialog(view: PadView, seat: number): unknown {
  const { match, narrator } = view;
  const { t } = view.words;
  const { name } = narrator.about(seat);
  const [heir, ...others] = seatsFrom(match.game).filter((other) => other !== seat);
  const text = others.length
    ? t('padLeaveHelp', { name })
    : t('padLeaveEnds', { name: narrator.about(heir).name });
  return questionDialog(view, {
    title: t('padLeaveAsk', { name }),
    body: html`<p>${text}</p>`,
    yes: [t('padLeaveNow'), (now) => leave(now, seat)],
    no: [t('keepPlaying'), () => opening({ page: 'players' })],
  });
}

export function clearStandingsDialog(view: PadView): unknown {
  const { t } = view.words;
  const clear: Edit = ({ match }) => {
    view.book.clear(match.game);
    return [CLOSE];
  };
  return questionDialog(view, {
    title: t('padClear'),
    body: html`<p>${t('padClearAsk')}</p>`,
    yes: [t('recordConfirmClear'), clear],
    no: [t('padCancel')],
  });
}
