/** A position on a patch of felt, its buttons, and the answer with its reason and its cost. */

import { html, nothing, type TemplateResult } from 'lit';
import {
  farkleRisk,
  type FullPosition,
  handLeft,
  keepsAt,
  measureOf,
  type Move,
} from '../../../game/position.js';
import { sameRules, STANDARD } from '../../../game/rules.js';
import { placesOf } from '../../../game/scoring.js';
import { chasersLeft } from '../../../game/turn-end.js';
import type { RatedMove } from '../../../players/expert.js';
import { costOf, gradeMove } from '../../../review/grades.js';
import { GRADE_WORDS, ratedMoveText, whyText } from '../../../words/move-words.js';
import { type Phrase, sentences, type Translator } from '../../../words/translator.js';
import { rulesFold } from '../../ui/rules-tables.js';
import { dieFace } from '../../view/dice.js';
import { answersOf, isRight, type Lesson, moveFor, selectedKeep, temptingMove } from './lesson.js';

export interface Controls {
  pressDie(place: number): void;
  answer(action: Move['action']): void;
}

function aimOf(position: FullPosition): Phrase {
  const { rules, scores, turnsLeft = 0 } = position;
  const { rounds = 0, target } = rules;
  if (rounds) return ['round', { number: rounds - turnsLeft + 1, rounds }];
  if (chasersLeft(position) < 0) return ['target', { points: target }];
  return ['toBeat', { points: Math.max(...scores.slice(1)) }];
}

function standingView(lesson: Lesson, words: Translator): TemplateResult {
  const { t } = words;
  const { position } = lesson;
  const { scores, farkles, rules, turnPoints } = position;
  const gathered = turnPoints + (selectedKeep(lesson)?.points ?? 0);
  const seats = scores.map((score, seat) => {
    const count = rules.farklePenalty && farkles[seat];
    return html`<div>
      <dt>
        ${!seat ? t('you') : scores.length > 2 ? t('player', { number: seat + 1 }) : t('opponent')}
      </dt>
      <dd>${words.number(score)}</dd>
      ${count ? html`<dd><small>${t('strikes', { count })}</small></dd>` : nothing}
    </div>`;
  });
  return html`<dl>
    ${seats}
    <div>
      <dt>${t('thisTurn')}</dt>
      <dd>${words.number(gathered)}</dd>
      <dd><small>${t(...aimOf(position))}</small></dd>
    </div>
  </dl>`;
}

/** Once there is an answer, the dice of the best move are marked. */
function diceRow(lesson: Lesson, { t }: Translator, controls: Controls): TemplateResult {
  const { position, selected, played } = lesson;
  const scoring = keepsAt(position).flatMap((keep) => keep.dice);
  const best = played ? placesOf(position.dice, answersOf(lesson)[0].keep, selected) : [];
  const dice = position.dice.map((face, place) => {
    const [isKept, scores] = [selected.includes(place), scoring.includes(face)];
    const die = t(isKept ? 'dieKept' : scores ? 'dieScores' : 'dieIdle', { face });
    return html`<button
      class="quiet"
      aria-label=${best.includes(place) ? t('hinted', { die }) : die}
      aria-pressed=${isKept}
      aria-disabled=${!scores || !!played}
      tabindex=${scores && !played ? 0 : -1}
      ?data-scores=${scores}
      ?data-best=${best.includes(place)}
      @click=${() => controls.pressDie(place)}
    >
      ${dieFace(face)}
    </button>`;
  });
  return html`<div class="lesson-dice">${dice}</div>`;
}

function questionView(lesson: Lesson, words: Translator, controls: Controls): TemplateResult {
  const { t } = words;
  const { position, isRefused } = lesson;
  const [roll, bank] = [moveFor(lesson, 'roll'), moveFor(lesson, 'bank')];
  const odds =
    roll &&
    t('rollOdds', {
      count: handLeft(position, roll).diceLeft,
      odds: words.chance(farkleRisk(position, roll), 0),
    });
  const button = (action: Move['action'], label: string, note = ''): TemplateResult =>
    html`<button
      name=${action}
      aria-disabled=${!moveFor(lesson, action)}
      @click=${() => controls.answer(action)}
    >
      ${label} <small>${note}</small>
    </button>`;
  const open = position.openSet?.length && t('setOpen', { face: position.openSet[0] });
  return html`<div class="lesson-moves">
      ${button('roll', t('roll'), odds ?? t('keepFirst'))}
      ${bank ? button('bank', t('bankPoints', { points: position.turnPoints + bank.points })) : nothing}
    </div>
    <p role="status">${isRefused ? t('cannotScore') : sentences(open, t('practiceAsk'))}</p>`;
}

/** A wrong answer stands beside the best move, and a right one beside the move that it avoided. */
function verdictView(
  lesson: Lesson,
  played: RatedMove,
  words: Translator,
  note = '',
): TemplateResult {
  const { t } = words;
  const { position } = lesson;
  const answers = answersOf(lesson);
  const isSolved = isRight(lesson, played);
  const [best, other] = isSolved ? [played, temptingMove(lesson, played)] : [answers[0], played];
  const line = (title: string, move: RatedMove, beside = move): TemplateResult =>
    html`<p ?data-best=${move === answers[0]} ?data-played=${move === played}>
      <b>${t('ruleIs', { option: title, value: '' })}</b
      >${ratedMoveText(move, beside, position, words)}
    </p>`;
  const grade = t(GRADE_WORDS[gradeMove(costOf(answers, played), measureOf(position))]);
  const why = other && whyText({ position, best, other }, words);
  const notes = sentences(!played.exact && t('isEstimate'), !isSolved && note);
  return html`<p class="headline" ?data-right=${isSolved}>
      ${isSolved ? t('practiceRight') : t('practiceWrong', { grade })}
    </p>
    ${line(t('played'), played, isSolved ? other : best)}
    ${other ? line(t(isSolved ? 'practiceWorse' : 'better'), isSolved ? other : best, played) : nothing}
    ${why ? html`<p class="why">${why}</p>` : nothing}
    ${notes ? html`<p class="small-print">${notes}</p>` : nothing}`;
}

/** `after` follows the verdict, and `note` ends it if the answer was wrong. */
export function lessonView(
  lesson: Lesson,
  words: Translator,
  controls: Controls,
  { after, note }: { after: unknown; note?: string },
): TemplateResult {
  const { position, origin, played } = lesson;
  return html`<div class="lesson-table">
      <div class="lesson ${played ? '' : 'heir'}" tabindex="-1">
        ${origin ? html`<p class="origin">${words.t(origin)}</p>` : nothing}
        ${standingView(lesson, words)} ${diceRow(lesson, words, controls)}
      </div>
      <div>
        <div class="lesson-verdict" role="status">
          ${played ? verdictView(lesson, played, words, note) : nothing}
        </div>
        ${played ? after : questionView(lesson, words, controls)}
      </div>
    </div>
    ${sameRules(position.rules, STANDARD) ? nothing : rulesFold(position.rules, words)}`;
}
