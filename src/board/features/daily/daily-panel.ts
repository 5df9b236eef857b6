/** The day's result, its text to share, and the days before it. */

import { html, nothing, type TemplateResult } from 'lit';
import { MOVE_GRADES, type MoveGrade } from '../../../review/grades.js';
import { sentences, type Translator } from '../../../words/translator.js';
import { amountText } from '../../../words/advice-text.js';
import type { View } from '../../view/context.js';
import { isRightToLeft } from '../../../words/narration.js';
import { skillText, tiles } from '../../ui/figures.js';
import { GRADE_WORDS } from '../../../words/move-words.js';
import { shareButton, textToCopy } from '../../ui/sharing.js';
import { table } from '../../ui/tables.js';
import { type Attempt, dateOf, isFinished, type Verdict } from './attempts.js';
import { dateText, dayBefore, streaksOf, today } from './calendar.js';
import type { Challenger } from './challenger.js';

const DAYS_LISTED = 60;

/** Shapes differ as well as colours. */
const MARKS: Record<MoveGrade, string> = { best: '🟩', slip: '🟡', mistake: '🔶', blunder: '❌' };

/** It tells how the player decided, and nothing of what a turn rolled or scored. */
export function shareText(attempt: Attempt, streak: number, words: Translator): string {
  const { t } = words;
  const { score: points = 0 } = attempt;
  const { expertScore: expert, skill, grades } = attempt.verdict as Verdict;
  return [
    [t('board'), t('dailyTitle'), dateText(dateOf(attempt), words, 'long')].join(' · '),
    t('dailyLine', { points, expert, skill: skillText(skill, words) }),
    // A line of marks has no direction of its own.
    (isRightToLeft(words) ? '\u200f' : '') + grades.map((grade) => MARKS[grade]).join(''),
    ...(streak > 1 ? [t('dailyStreak', { count: streak })] : []),
  ].join('\n');
}

function verdictView(
  attempt: Attempt,
  streak: number,
  link: string,
  words: Translator,
): TemplateResult {
  const { t } = words;
  const { expertScore, skill, luck, cost, grades } = attempt.verdict as Verdict;
  const amount = (points: number): string => amountText(Math.abs(points), 'points', words);
  const text = `${shareText(attempt, streak, words)}\n${link}`;
  const beside = shareButton({ text }, words);
  const marks = grades.map((grade, index) => {
    const number = t('turnNumber', { number: index + 1 });
    const label = t('ruleIs', { option: number, value: t(GRADE_WORDS[grade]) });
    return html`<li>
      <span role="img" aria-label=${label} title=${label}>${MARKS[grade]}</span>
    </li>`;
  });
  const legend = MOVE_GRADES.filter((grade) => grades.includes(grade)).map(
    (grade) => html`<span>${MARKS[grade]} ${t(GRADE_WORDS[grade])}</span>`,
  );
  return html`${tiles([
      [t('dailyScore'), words.number(attempt.score ?? 0)],
      [t('dailyExpert'), words.number(expertScore)],
      [t('skill'), skillText(skill, words)],
    ])}
    <p>
      ${sentences(
        t('bestExpects', { amount: amount((attempt.score ?? 0) - luck + cost) }),
        t(luck < 0 ? 'diceLost' : 'diceGained', { amount: amount(luck) }),
        cost < 0.5 ? t('costNone') : t('playLost', { amount: amount(cost) }),
      )}
    </p>
    <p class="small-print">${t('skillHelp')}</p>
    <h3>${t('dailyTurns')}</h3>
    <ol class="marks">
      ${marks}
    </ol>
    <p class="marks-legend" aria-hidden="true">${legend}</p>
    <div class="daily-share">
      ${textToCopy({ label: t('dailyShare'), text, rows: 7, action: t('copyText'), beside }, words)}
    </div>`;
}

function resultView(
  challenger: Challenger,
  attempt: Attempt,
  link: string,
  words: Translator,
): TemplateResult {
  const { t } = words;
  if (attempt.verdict) {
    return verdictView(
      attempt,
      streaksOf(challenger.playedDates, dateOf(attempt)).current,
      link,
      words,
    );
  }
  const waiting = challenger.judge.failed.has(attempt.id)
    ? html`<p role="alert">${t('reviewFailed')}</p>
        <button @click=${() => challenger.judge.tryAgain()}>${t('tryAgain')}</button>`
    : html`<label class="field waiting">${t('reviewing')} <progress></progress></label>`;
  return html`${tiles([[t('dailyScore'), words.number(attempt.score ?? 0)]])} ${waiting}`;
}

function historyView({ days, playedDates }: Challenger, shown: string, words: Translator): unknown {
  const { t } = words;
  if (!playedDates.length) return nothing;
  // Yesterday's game can still be finished in time. An older one holds no streak open.
  const on = shown === dayBefore(today()) ? shown : today();
  const { current, longest } = streaksOf(playedDates, on);
  const rowOf = (attempt: Attempt, date: string): unknown[] => {
    const { score = 0, verdict } = attempt;
    const isOther = attempt !== days.get(date)?.[0];
    return [
      html`${dateText(date, words, 'short')}
      ${isOther ? html`<small>${t('otherDevice')}</small>` : nothing}`,
      words.number(score),
      verdict ? words.number(verdict.expertScore) : '',
      verdict ? skillText(verdict.skill, words) : '',
    ];
  };
  const rows = playedDates
    .sort()
    .slice(-DAYS_LISTED)
    .reverse()
    .flatMap((date) => (days.get(date) ?? []).filter(isFinished).map((one) => rowOf(one, date)));
  return html`<h3>${t('dailyHistory')}</h3>
    <p><b>${t('dailyStreak', { count: current })}</b> · ${t('dailyLongest', { count: longest })}</p>
    ${table(t('dailyHistory'), [t('date'), t('points'), t('expert'), t('skill')], rows)}`;
}

export function dailyPage(
  view: View,
  challenger: Challenger,
  date: string,
  link: string,
): TemplateResult {
  const { words, send } = view;
  const { t } = words;
  const [counted, ...others] = challenger.days.get(date) ?? [];
  const attempt = counted && isFinished(counted) && counted;
  const next =
    date === today()
      ? html`<p class="aside">${t('dailyTomorrow')}</p>`
      : html`<p>
          <button class="primary" @click=${() => send({ type: 'close' })}>
            ${t('dailyToday')}
          </button>
        </p>`;
  return html`<p class="headline">${dateText(date, words, 'long')}</p>
    ${attempt ? [resultView(challenger, attempt, link, words), next] : html`<p>${t('dailyIntro')}</p>`}
    ${others.length ? html`<p class="aside">${t('dailyRival')}</p>` : nothing}
    ${historyView(challenger, date, words)}`;
}
