/** The game move by move. It works before, and without, the win table. */

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { eventOf, turnEndOf } from '../../../game/events.js';
import { isSameMove, moverPosition } from '../../../game/position.js';
import { gradeMove } from '../../../review/grades.js';
import { moveText, reasonText } from '../../../words/advice-text.js';
import { lettersIn } from '../../../words/die-names.js';
import { betterText, GRADE_WORDS, whyText } from '../../../words/move-words.js';
import { tableNews } from '../../../words/narration.js';
import { likelyMove, reasonFor } from '../../../words/reasons.js';
import { sentences } from '../../../words/translator.js';
import { valueOf } from '../../ui/fields.js';
import { gainText } from '../../ui/figures.js';
import { type Picture, rollPicture } from './roll-picture.js';
import {
  type Frame,
  questionText,
  scoresLine,
  soFarText,
  type StudyContext,
  swingText,
} from './study.js';

function whatHappened(context: StudyContext, frame: Frame): string {
  const { words, narrator } = context;
  const { t } = words;
  const { seat, move, state, after } = frame;
  const who = narrator.about(seat);
  const end = move?.action === 'roll' ? undefined : turnEndOf(after);
  const dice = eventOf(after, 'roll')?.dice;
  return sentences(
    move && (move.keep.length ? soFarText(state, words) : questionText(frame, context)),
    move
      ? t('stepMove', { ...who, move: moveText(move, words, moverPosition(state)) })
      : dice?.length && t('rolled', { ...who, dice: words.faces(dice) }),
    end && narrator.turnEnd(end, frame.openSet),
    tableNews(after, narrator, words),
    move?.action !== 'roll' && after.winner !== null && narrator.result(after.winner),
  );
}

function pictureOf({ seat, state, after, move }: Frame, { words }: StudyContext): Picture {
  const end = move ? undefined : turnEndOf(after);
  const win = move ? undefined : eventOf(after, 'instantWin');
  if (win) return { roll: win.roll, word: words.t('instantWin') };
  const letters = lettersIn(state.seats[seat].cup, (end ?? state).thrown);
  if (!end) return { roll: state.roll ?? [], letters, move, offer: state.offer };
  const word = end.type === 'farkle' ? words.t('farkle') : gainText(end.points, words);
  return { roll: end.roll ?? [], letters, word };
}

function judgement({ study, words }: StudyContext): string {
  const { t } = words;
  const { review, index } = study;
  const step = review?.steps[index];
  if (!step) return '';
  if (step.type === 'roll') return swingText(review, index, words);
  if (step.stoodIn) return t('stepStoodIn');
  if (step.grade === 'best') {
    const isWithinError = gradeMove(step.cost, review.measure) !== 'best';
    return t(isWithinError ? 'stepTooClose' : 'stepBest');
  }
  const { position, best, move: other } = step;
  const grade = t(GRADE_WORDS[step.grade]);
  return sentences(t('stepCost', { grade }), betterText({ position, best, other }, words));
}

/** Why another move was better or, for the best, why it beat the likeliest other. */
function reasonAt({ study: { review, index }, words, narrator }: StudyContext): string {
  const step = review?.steps[index];
  if (step?.type !== 'move' || step.stoodIn) return '';
  const { position, best, move, grade } = step;
  const who = narrator.about(step.seat);
  if (grade !== 'best') return whyText({ position, best, other: move }, words, who);
  if (!isSameMove(move, best)) return '';
  return reasonText(reasonFor(position, best, likelyMove(position, best)), words, who);
}

export function stepperView(context: StudyContext): TemplateResult | typeof nothing {
  const { study, words } = context;
  const { t } = words;
  const { frames, index } = study;
  const frame = frames.at(index);
  if (!frame) return nothing;
  const last = frames.length - 1;
  const goTo = (wanted: number): void => {
    study.index = Math.max(0, Math.min(last, wanted));
    context.redraw();
  };
  const why = reasonAt(context);
  const place = t('step', { number: index + 1, count: frames.length });
  return html`<h3>${t('stepThrough')}</h3>
    <div class="steps">
      <button
        aria-label=${t('previous')}
        aria-disabled=${index === 0}
        @click=${() => goTo(study.index - 1)}
      >
        ‹
      </button>
      <input
        type="range"
        max=${last}
        aria-label=${t('stepThrough')}
        aria-valuetext=${place}
        .value=${live(`${index}`)}
        @input=${(event: Event) => goTo(Number(valueOf(event)))}
      />
      <button
        aria-label=${t('next')}
        aria-disabled=${index === last}
        @click=${() => goTo(study.index + 1)}
      >
        ›
      </button>
    </div>
    <div class="pair stepper">
      ${rollPicture(pictureOf(frame, context), words)}
      <div class="caption" aria-live="polite">
        <p><b>${scoresLine(frame.state, context)}</b></p>
        <p>${whatHappened(context, frame)} ${judgement(context)}</p>
        ${why ? html`<p class="why">${why}</p>` : nothing}
        <small>${place}</small>
      </div>
    </div>`;
}
