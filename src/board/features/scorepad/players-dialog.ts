/** The people at the table during a game: their names, who comes and goes, and the standings. */

import { html, nothing, type TemplateResult } from 'lit';
import { seatsFrom } from '../../../game/seating.js';
import { LONGEST_NAME } from '../../../game/setup.js';
import { hasFreeSeat } from '../../../game/table-actions.js';
import { readPoints } from '../../../words/read-points.js';
import { isOver } from '../../session/match.js';
import { labelled, valueOf } from '../../ui/fields.js';
import { dialogView } from '../../view/dialog.js';
import { isTableLocked, join, leave, mayLeave, rename } from './amending.js';
import { editButton, pointsField, questionDialog, submitting } from './forms.js';
import { CLOSE, type Edit, opening } from './pad-panel.js';
import type { PadView } from './pad-view.js';
import { standingsTable } from './standings.js';

function seatRow(view: PadView, seat: number): TemplateResult {
  const { state, match, narrator, apply } = view;
  const { t } = view.words;
  const { name = '', level } = match.game.seats[seat];
  const leaves = html`<button
    aria-label="${t('padLeave')}: ${narrator.about(seat).name}"
    @click=${({ detail }: MouseEvent) => detail < 2 && apply((now) => leave(now, seat))}
  >
    ${t('padLeave')}
  </button>`;
  return html`<li>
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
    ${mayLeave(state, seat) ? leaves : nothing}
  </li>`;
}

function joinForm(view: PadView): unknown {
  const { state, match } = view;
  const { t } = view.words;
  const { game } = match;
  if (isTableLocked(state) || isOver(match) || !hasFreeSeat(game)) return nothing;
  const submit = submitting((field) =>
    view.apply((now) => join(now, field('name'), readPoints(field('points').trim() || '0'))),
  );
  const name = html`<input
    name="name"
    maxlength=${LONGEST_NAME}
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
  />`;
  const lowest = Math.min(...seatsFrom(game).map((seat) => game.scores[seat]));
  return html`<h3>${t('padLate')}</h3>
    <form @submit=${submit}>
      <div class="pair-of-fields">
        ${labelled(t('padName'), name)} ${pointsField(view, t('padStartsWith'), '0', false)}
      </div>
      <p><small>${t('padLowest', { points: lowest })}</small></p>
      <button class="primary">${t('padJoin')}</button>
    </form>`;
}

export function playersDialog(view: PadView): unknown {
  const { state, match, send } = view;
  const { t } = view.words;
  const newGame = (): void => {
    view.setUp();
    send({ type: 'press', button: 'newGame' });
  };
  const body = html`<div class="page">
    ${isTableLocked(state) ? html`<p class="aside">${t('locked')}</p>` : nothing}
    <ol class="roster">
      ${seatsFrom(match.game, 0).map((seat) => seatRow(view, seat))}
    </ol>
    ${joinForm(view)}
    <div class="standings">${standingsTable(view)}</div>
    <div class="buttons lesser">
      <button @click=${newGame}>${t('newGame')}</button>
      ${view.book.people.length ? editButton(view, t('padClear'), () => opening({ page: 'clearStandings' })) : nothing}
    </div>
  </div>`;
  return dialogView(view, { title: t('players'), body, small: true });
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
