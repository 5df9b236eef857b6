/** The log of turns, latest first. */

import { html, nothing, type TemplateResult } from 'lit';
import { eventOf, takenOverIn, turnEndOf } from '../../../game/events.js';
import { historyOf } from '../../../review/history.js';
import { gainText } from '../../ui/figures.js';
import { smallDice, table } from '../../ui/tables.js';
import type { View } from '../../view/context.js';

export function turnsPanel({ match, narrator, words }: View): TemplateResult {
  const { t } = words;
  const rows = historyOf(match.game).flatMap(({ after }) => {
    const end = turnEndOf(after);
    const win = eventOf(after, 'instantWin');
    const turn = end ?? win;
    if (!turn) return [];
    const lost = end ? end.points + end.penalty : 0;
    const farkle = `${t('farkle')} ${lost ? `(${words.number(-lost)})` : ''}`;
    const result = end?.type === 'bank' ? gainText(end.points, words) : farkle;
    const points = takenOverIn(after);
    const taken = points ? html`<small>${t('logTaken', { points })}</small>` : nothing;
    const dice = [...turn.kept.map((keep) => keep.dice), ...(win ? [win.roll] : [])];
    const row = [
      html`<bdi>${narrator.about(turn.seat).name}</bdi>`,
      html`<span class="keeps">${taken}${dice.map((faces) => smallDice(faces))}</span>`,
      win ? t('instantWin') : result,
      words.number(after.scores[turn.seat]),
    ];
    return [row];
  });
  if (!rows.length) return html`<p>${t('noTurns')}</p>`;
  return table(
    t('turns'),
    [t('logPlayer'), t('logKept'), t('logResult'), t('logTotal')],
    rows.reverse(),
  );
}
