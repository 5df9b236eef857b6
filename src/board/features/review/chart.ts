/** The chance of winning through the game: a chart, and the same in words and as a table. */

import { html, svg, type TemplateResult } from 'lit';
import type { Review } from '../../../review/review.js';
import { chartFrame } from '../../ui/figures.js';
import { table } from '../../ui/tables.js';
import { subjectOf } from './findings.js';
import { roundOf, type StudyContext } from './study.js';

/** Lines differ in their dashes as well as in colour. */
const DASHES = ['', '7 4', '2 4', '10 4 2 4', '14 5', '2 8', '6 3 2 3 2 3', '4 9'];

/** With two seats one line says it all. */
function chartedSeats({ study: { game, mySeats } }: StudyContext): number[] {
  return game.scores.length === 2 ? [subjectOf(game, mySeats)] : [...game.scores.keys()];
}

function roundsTable(context: StudyContext, review: Review, seats: number[]): TemplateResult {
  const { study, words, narrator } = context;
  const byRound = new Map(
    study.frames.map((frame, index) => [roundOf(frame), review.steps[index]]),
  );
  const rows = [...byRound].map(([round, { chances }]) => [
    words.number(round),
    ...seats.map((seat) => words.chance(chances[seat], 0)),
  ]);
  return table(
    words.t('chartTable'),
    [words.t('chartTurn'), ...seats.map((seat) => narrator.about(seat).name)],
    rows,
  );
}

export function chartView(context: StudyContext, review: Review): TemplateResult {
  const { study, words, narrator } = context;
  const { t } = words;
  const seats = chartedSeats(context);
  const history = [review.startChances, ...review.steps.map((step) => step.chances)];
  const x = (index: number): string => ((100 * index) / Math.max(history.length - 1, 1)).toFixed(2);
  const y = (chance: number): string => (100 - 100 * chance).toFixed(2);
  const points = (seat: number): string =>
    history.map((chances, index) => `${x(index)},${y(chances[seat])}`).join(' ');

  const summaries = seats.map((seat) => {
    const own = history.map((chances) => chances[seat]);
    const percent = (chance = 0): string => words.chance(chance, 0);
    return t('chartSummary', {
      name: narrator.about(seat).name,
      start: percent(own[0]),
      low: percent(own.reduce((a, b) => Math.min(a, b))),
      high: percent(own.reduce((a, b) => Math.max(a, b))),
      end: percent(own.at(-1)),
    });
  });
  const lines = seats.map(
    (seat, index) =>
      svg`<polyline class="series" data-series=${index % 4} stroke-dasharray=${DASHES[index]} points=${points(seat)} />`,
  );
  const legend = summaries.map(
    (summary, index) =>
      html`<p class="legend">
        <svg viewBox="0 0 30 4" aria-hidden="true">
          <path
            class="series"
            data-series=${index % 4}
            stroke-dasharray=${DASHES[index]}
            d="M0 2H30"
          />
        </svg>
        ${summary}
      </p>`,
  );
  const area = seats.length === 1 ? `0,100 ${points(seats[0])} 100,100` : '';
  const drawing = svg`<polygon class="area" points=${area} />${lines}
    <path class="cursor" d="M${x(study.index + 1)} 0V100" />`;

  return html`<h3>${t('chart')}</h3>
    ${chartFrame(t('chart'), 0, drawing, words)} ${legend}
    <details>
      <summary>${t('chartTable')}</summary>
      ${roundsTable(context, review, seats)}
    </details>`;
}
