/** The day's result, its text to share, and the days before it. */

import { html, nothing, type TemplateResult } from 'lit';
import { MOVE_GRADES, type MoveGrade } from '../../../review/grades.js';
import { GRADE_WORDS } from '../../../words/move-words.js';
import { isRightToLeft } from '../../../words/narration.js';
import { sentences, type Translator } from '../../../words/translator.js';
import {
  type Attempt,
  dateOf,
  isFinished,
  today,
  type Verdict,
} from '../../persistence/attempts.js';
import { skillText, tiles } from '../../ui/figures.js';
import { shareMessage } from '../../ui/sharing.js';
import { table } from '../../ui/tables.js';
import type { View } from '../../view/context.js';
import { dateText, streaksOf } from './calendar.js';
import type { Challenger } from './challenger.js';

const DAYS_LISTED = 60;

/** Shapes differ as well as colours. */
const MARKS: Record<MoveGrade, string> = { best: '🟩', slip: '🟡', mistake: '🔶', blunder: '❌' };

/** The same shapes in a square of 20. They are drawn, because a device may have no emoji. */
const SHAPES: Record<MoveGrade, string> = {
  best: 'M2 2h16v16H2z',
  slip: 'M10 2a8 8 0 1 0 .01 0z',
  mistake: 'M10 1l9 9-9 9-9-9z',
  blunder: 'M2 5l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5z',
};

function markView(grade: MoveGrade): TemplateResult {
  return html`<svg class="day-mark" data-mark=${grade} viewBox="0 0 20 20" aria-hidden="true">
    <path d=${SHAPES[grade]} />
  </svg>`;
}

function verdictLines(points: number, verdict: Verdict, words: Translator): string[] {
  const { expertScore: expert, skill, grades } = verdict;
  return [
    words.t('dailyLine', { points, expert, skill: skillText(skill, words) }),
    // A line of marks has no direction of its own.
    (isRightToLeft(words) ? '\u200f' : '') + grades.map((grade) => MARKS[grade]).join(''),
  ];
}

/** It tells how the player decided, and nothing of what a turn rolled or scored. */
export function shareText(attempt: Attempt, streak: number, words: Translator): string {
  const { t } = words;
  const { score = 0, verdict } = attempt;
  return [
    [t('board'), t('dailyTitle'), dateText(dateOf(attempt), words, 'long')].join(' · '),
    ...(verdict
      ? verdictLines(score, verdict, words)
      : [t('ruleIs', { option: t('points'), value: score })]),
    ...(streak > 1 ? [t('dailyStreak', { count: streak })] : []),
  ].join('\n');
}

/** Luck and cost are averages, so they are told to the nearest ten points. */
function luckAndCost({ luck, cost }: Verdict, { t }: Translator): string {
  const [gained, lost] = [Math.abs(luck), cost].map((points) => 10 * Math.round(points / 10));
  return sentences(
    gained && t(luck < 0 ? 'dailyUnlucky' : 'dailyLucky', { points: gained }),
    lost ? t('dailyCost', { points: lost }) : t('costNone'),
  );
}

function verdictView(score: number, verdict: Verdict, words: Translator): TemplateResult {
  const { t } = words;
  const { expertScore, skill, grades } = verdict;
  const marks = grades.map((grade, index) => {
    const number = t('turnNumber', { number: index + 1 });
    const label = t('ruleIs', { option: number, value: t(GRADE_WORDS[grade]) });
    return html`<li>
      <span role="img" aria-label=${label} title=${label}>${markView(grade)}</span>
    </li>`;
  });
  const legend = MOVE_GRADES.filter((grade) => grades.includes(grade)).map(
    (grade) => html`<span>${markView(grade)} ${t(GRADE_WORDS[grade])}</span>`,
  );
  return html`<div class="daily-figures">
      ${tiles([
        [t('dailyScore'), words.number(score)],
        [t('dailyExpert'), words.number(expertScore)],
        [t('skill'), skillText(skill, words)],
      ])}
    </div>
    <h3>${t('dailyTurns')}</h3>
    <ol class="marks">
      ${marks}
    </ol>
    <p class="marks-legend" aria-hidden="true">${legend}</p>
    <p>${luckAndCost(verdict, words)}</p>
    <p class="small-print">${t('skillHelp')}</p>`;
}

/** Sharing comes first. Where the rest cannot be worked out, the score alone is shared. */
function resultView(
  { judge, playedDates }: Challenger,
  attempt: Attempt,
  link: string,
  words: Translator,
): TemplateResult {
  const { t } = words;
  const { id, score = 0, verdict } = attempt;
  const scoreAlone = tiles([[t('dailyScore'), words.number(score)]]);
  if (!verdict && !judge.failed.has(id)) {
    return html`<label class="field waiting">${t('reviewing')} <progress></progress></label>
      ${scoreAlone}`;
  }
  const streak = streaksOf(playedDates, dateOf(attempt)).current;
  const text = `${shareText(attempt, streak, words)}\n${link}`;
  const failure = html`${scoreAlone}
    <p role="alert">${t('dailyFailed')}</p>
    <button @click=${() => judge.tryAgain()}>${t('tryAgain')}</button>`;
  return html`<div class="daily-share">${shareMessage(t('dailyShare'), text, words)}</div>
    ${verdict ? verdictView(score, verdict, words) : failure}`;
}

function historyView({ days, streaks }: Challenger, words: Translator): unknown {
  const { t } = words;
  const rowOf = (attempt: Attempt, date: string): unknown[] => {
    const { score = 0, verdict } = attempt;
    const isOther = attempt !== days.get(date)?.[0];
    return [
      html`${dateText(date, words, 'short')}
      ${isOther ? html`<small class="not-counted">${t('dailyNotCounted')}</small>` : nothing}`,
      words.number(score),
      verdict ? words.number(verdict.expertScore) : '',
      verdict ? skillText(verdict.skill, words) : '',
    ];
  };
  const rows = [...days.keys()]
    .sort()
    .slice(-DAYS_LISTED)
    .reverse()
    .flatMap((date) => (days.get(date) ?? []).filter(isFinished).map((one) => rowOf(one, date)));
  if (!rows.length) return nothing;
  return html`<h3>${t('dailyHistory')}</h3>
    ${tiles([
      [t('dailyInARow'), words.number(streaks.current)],
      [t('dailyMostInARow'), words.number(streaks.longest)],
    ])}
    ${table(t('dailyHistory'), [t('date'), t('points'), t('expert'), t('skill')], rows)}`;
}

/** `date` is that of the game on the board. */
export function dailyPage(
  { words, send }: View,
  challenger: Challenger,
  date: string,
  link: string,
): TemplateResult {
  const { t } = words;
  const { result, days } = challenger;
  const headline = html`<p class="headline">${dateText(date, words, 'long')}</p>`;
  const hasRival = (days.get(date)?.length ?? 0) > 1;
  const rival = hasRival ? html`<p class="aside">${t('dailyRival')}</p>` : nothing;
  const history = historyView(challenger, words);
  if (!result || dateOf(result) !== date) {
    const yesterdays =
      result &&
      html`<h3>${t('dailyYesterday')}</h3>
        ${resultView(challenger, result, link, words)}`;
    return html`${headline}
      <p>${t('dailyIntro')}</p>
      ${rival} ${yesterdays} ${history}`;
  }
  const next =
    date === today()
      ? html`<p class="aside">${t('dailyTomorrow')}</p>`
      : html`<p><button @click=${() => send({ type: 'close' })}>${t('dailyToday')}</button></p>`;
  return html`${headline} ${resultView(challenger, result, link, words)} ${next} ${rival} ${history}`;
}
