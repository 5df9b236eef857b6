/** The decisions that cost the most, each beside the better move. */

import { html, nothing, type TemplateResult } from 'lit';
import type { RatedMove } from '../../../players/expert.js';
import type { MoveStep, Review } from '../../../review/review.js';
import { lettersIn } from '../../../words/die-names.js';
import { GRADE_WORDS, ratedMoveText, whyText } from '../../../words/move-words.js';
import { rollPicture } from './roll-picture.js';
import { questionText, roundOf, scoresLine } from './study.js';
import type { StudyContext } from './study.js';

const DECISIONS_SHOWN = 3;

function decisionView(context: StudyContext, review: Review, index: number): TemplateResult {
  const step = review.steps[index] as MoveStep;
  const { study, words, narrator } = context;
  const { t } = words;
  const frame = study.frames[index];
  const { position, best, move: played } = step;
  const who = narrator.about(step.seat);
  const why = whyText({ position, best, other: played }, words, who);
  const letters = lettersIn(position.cups?.[0], position.thrown);
  const figure = (title: string, move: RatedMove, beside: RatedMove): TemplateResult =>
    html`<figure>
      ${rollPicture({ roll: position.dice, letters, move, offer: frame.state.offer }, words)}
      <figcaption>
        <b>${title}</b>
        ${ratedMoveText(move, beside, position, words)}
      </figcaption>
    </figure>`;
  const heading = t('decision', {
    number: roundOf(frame),
    name: who.name,
    grade: t(GRADE_WORDS[step.grade]),
  });
  return html`<section class="decision">
    <h4>${heading}</h4>
    <p>${scoresLine(frame.state, context)}<br />${questionText(frame, context)}</p>
    <div class="pair">
      ${figure(t('played'), played, best)} ${figure(t('better'), best, played)}
    </div>
    ${why ? html`<p class="why">${why}</p>` : nothing}
  </section>`;
}

/** The decisions of the people at this board, unless only computers played. */
export function costliestView(context: StudyContext, review: Review): unknown {
  const { seats } = context.study.game;
  const { mySeats } = context.study;
  const counts = (seat: number): boolean =>
    mySeats?.length
      ? mySeats.includes(seat)
      : !seats[seat].level || seats.every(({ level }) => level);
  const worst = review.steps
    .flatMap((step, index) =>
      step.type === 'move' && step.grade !== 'best' && !step.stoodIn && counts(step.seat)
        ? [{ step, index }]
        : [],
    )
    .sort((a, b) => b.step.cost - a.step.cost)
    .slice(0, DECISIONS_SHOWN);
  if (!worst.length) return nothing;
  return html`<h3>${context.words.t('costliest')}</h3>
    ${worst.map(({ index }) => decisionView(context, review, index))}`;
}
