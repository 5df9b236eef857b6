/** The decisions that cost the most, each beside the better move. */

import { html, nothing, type TemplateResult } from 'lit';
import type { RatedMove } from '../../../players/expert.js';
import type { MoveStep, Review } from '../../../review/review.js';
import { GRADE_WORDS, ratedMoveText } from '../../../words/move-words.js';
import { rollPicture } from './roll-picture.js';
import { effectText, questionText, roundOf, scoresLine } from './study.js';
import type { StudyContext } from './study.js';

const DECISIONS_SHOWN = 3;

function decisionView(context: StudyContext, review: Review, index: number): TemplateResult {
  const step = review.steps[index] as MoveStep;
  const { study, words, narrator } = context;
  const { t } = words;
  const frame = study.frames[index];
  const { dice, turnPoints: points } = step.position;
  const figure = (title: string, move: RatedMove): TemplateResult =>
    html`<figure>
      ${rollPicture({ roll: dice, move, offer: frame.state.offer }, words)}
      <figcaption>
        <b>${title}</b>
        ${ratedMoveText(move, step.position, words)}
      </figcaption>
    </figure>`;
  const heading = t('decision', {
    number: roundOf(frame),
    name: narrator.about(step.seat).name,
    grade: t(GRADE_WORDS[step.grade]),
    chance: effectText(step.cost, review, words),
  });
  return html`<section class="decision">
    <h4>${heading}</h4>
    <p>
      ${t('standing', { scores: scoresLine(frame.state, context), points })}
      ${questionText(frame, context)}
    </p>
    <div class="pair">${figure(t('played'), step.move)} ${figure(t('better'), step.best)}</div>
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
      step.type === 'move' && step.grade !== 'best' && counts(step.seat) ? [{ step, index }] : [],
    )
    .sort((a, b) => b.step.cost - a.step.cost)
    .slice(0, DECISIONS_SHOWN);
  if (!worst.length) return nothing;
  return html`<h3>${context.words.t('costliest')}</h3>
    ${worst.map(({ index }) => decisionView(context, review, index))}`;
}
