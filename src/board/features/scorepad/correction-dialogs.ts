/** The dialogs that correct an entry, adjust a total, and ask before what would follow. */

import { html, nothing } from 'lit';
import { seatsFrom } from '../../../game/seating.js';
import { Narrator } from '../../../words/narration.js';
import { readSignedPoints } from '../../../words/read-points.js';
import { labelled } from '../../ui/fields.js';
import { smallDice, table } from '../../ui/tables.js';
import { dialogView } from '../../view/dialog.js';
import { accept, correct, isTableLocked } from './amending.js';
import type { Correction } from './corrections.js';
import { bankDraft, startAfresh } from './entering.js';
import { entriesOf, isSeating, isTurn } from './entries.js';
import { editButton, faultLine, pointsField, questionDialog, submitting } from './forms.js';
import { CLOSE, type Page } from './pad-panel.js';
import { consequenceTexts, entryMark, entryPlace } from './pad-text.js';
import type { PadView } from './pad-view.js';

export function entryDialog(view: PadView, index: number): unknown {
  const { state, match, narrator, words } = view;
  const { t } = words;
  const entry = entriesOf(match.game)[index];
  const { kind, points, actions } = entry;
  const button = (label: string, correction: Correction): unknown =>
    editButton(view, label, (now) => correct(now, correction));
  const save = submitting((field) => {
    const typed = readSignedPoints(field('points'));
    // A phone's number keys have no minus, so an adjustment keeps its sign unless another is typed.
    const sign = kind === 'adjust' && /^\s*\d/.test(field('points')) ? Math.sign(points) : 1;
    view.apply((now) => correct(now, { type: 'change', index, points: sign * typed }));
  });
  const label = t(kind === 'join' ? 'padStartsWith' : kind === 'adjust' ? 'points' : 'turnPoints');
  const value = `${kind === 'farkle' ? '' : points}`;
  const kept = actions.flatMap((action) =>
    'keep' in action && action.keep ? [smallDice(action.keep)] : [],
  );
  const isFixed = isSeating(entry) && isTableLocked(state);
  const hasPoints = kind !== 'leave' && kind !== 'return';
  const body = html`<form class="page" @submit=${save}>
    <p class="written"><b>${entryMark(entry, words)}</b> ${kept}</p>
    ${hasPoints ? pointsField(view, label, value) : faultLine(view)}
    <div class="buttons">
      ${isTurn(entry) ? button(t('enterFarkle'), { type: 'change', index, points: 0 }) : nothing}
      ${hasPoints ? html`<button class="primary">${t('padSave')}</button>` : nothing}
    </div>
    <div class="buttons lesser">
      ${isFixed ? nothing : button(t('padRemove'), { type: 'remove', index })}
      ${isTurn(entry) ? button(t('padInsert'), { type: 'insert', index }) : nothing}
    </div>
  </form>`;
  return dialogView(view, { title: entryPlace(entry, narrator, words), body, small: true });
}

export function adjustDialog(view: PadView): unknown {
  const { match, narrator, words } = view;
  const { t } = words;
  const latest = entriesOf(match.game).at(-1)?.seat;
  const options = seatsFrom(match.game, 0).map(
    (seat) =>
      html`<option value=${seat} ?selected=${seat === latest}>
        ${narrator.about(seat).name}
      </option>`,
  );
  const save = submitting((field, button) => {
    const typed = readSignedPoints(field('points'));
    const points = button === 'minus' ? -Math.abs(typed) : typed;
    view.apply((now) => correct(now, { type: 'adjust', seat: Number(field('seat')), points }));
  });
  const body = html`<form class="page" @submit=${save}>
    <p>${t('padAdjustHelp')}</p>
    ${labelled(
      t('logPlayer'),
      html`<select name="seat">
        ${options}
      </select>`,
    )}
    ${pointsField(view, t('points'), '')}
    <div class="buttons">
      <button>${t('padAdd')}</button>
      <button value="minus">${t('padTakeOff')}</button>
    </div>
  </form>`;
  return dialogView(view, { title: t('padAdjust'), body, small: true });
}

export function consequencesDialog(view: PadView, page: Page & { page: 'consequences' }): unknown {
  const { words } = view;
  const { t } = words;
  const { proposal, unlikely } = page;
  const before = view.match.game;
  const { game } = proposal;
  const narrator = new Narrator(game, words);
  // Seats keep their numbers, unless a join has gone.
  const hasSameSeats = game.seats.length === before.seats.length;
  const totals = game.scores.flatMap((score, seat) =>
    hasSameSeats && score !== before.scores[seat]
      ? [
          [
            html`<bdi>${narrator.about(seat).name}</bdi>`,
            words.number(before.scores[seat]),
            words.number(score),
          ],
        ]
      : [],
  );
  const texts = [
    ...(unlikely ? [t('padUnlikely', { points: unlikely })] : []),
    ...consequenceTexts(before, proposal, words),
  ];
  const body = html`${totals.length ? table(t('scores'), [t('logTotal'), t('padNow'), t('padThen')], totals) : nothing}
    <ul class="effects">
      ${texts.map((text) => html`<li>${text}</li>`)}
    </ul>`;
  return questionDialog(view, {
    title: t('padConsequences'),
    body,
    yes: [t('padCorrect'), () => accept(game)],
    no: [t('padCancel')],
  });
}

export function unlikelyDialog(view: PadView, points: number): unknown {
  const { match, narrator } = view;
  const { t } = view.words;
  return questionDialog(view, {
    title: t('ruleIs', { option: narrator.about(match.game.turn).name, value: points }),
    body: html`<p>${t('padUnlikely', { points })}</p>`,
    yes: [t('bankPoints', { points }), (state) => bankDraft(state, { isConfirmed: true })],
    no: [t('padRetype'), () => [...startAfresh(), CLOSE]],
  });
}
