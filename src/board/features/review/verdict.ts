/** How much of the game was dice and how much was play, and how each side did at both. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Measure } from '../../../game/position.js';
import type { MoveGrade } from '../../../review/grades.js';
import { isWholeTurn } from '../../../review/history.js';
import type { Review } from '../../../review/review.js';
import { amountText } from '../../../words/advice-text.js';
import { isPersonsSeat } from '../../session/deciders.js';
import { smallDice } from '../../ui/tables.js';
import { causesOf, enteredTurns, gradesOf, greatestSwing, subjectOf } from './findings.js';
import { type StudyContext, swingText } from './study.js';

const COUNT_WORDS = { slip: 'slips', mistake: 'mistakes', blunder: 'blunders' } as const;
const CAUSE_WORDS = { dice: 'causeDice', play: 'causePlay' } as const;

/** Where turns were entered whole, fewer moves than this are too small a sample for a level. */
const LEAST_SAMPLE = 10;

/** Each part is as long as its weight. The text beside it says the same. */
function bar(parts: Record<string, number>): TemplateResult {
  const shown = Object.entries(parts).filter(([, weight]) => weight > 0);
  return html`<div class="shares" aria-hidden="true">
    ${shown.map(([name, weight]) => html`<i data-share=${name} .style=${`flex:${weight}`}></i>`)}
  </div>`;
}

/** Alone, luck and cost add up to the difference from what the best play could expect. */
function balanceView({ words }: StudyContext, review: Review, measure: Measure): unknown {
  const { t } = words;
  const [{ luck, cost }] = review.seats;
  const amount = (size = 0): { amount: string } => ({ amount: amountText(size, measure, words) });
  const [expects, gained] =
    measure === 'turns'
      ? (['bestTakes', 'diceSaved'] as const)
      : (['bestExpects', 'diceGained'] as const);
  return html`<div class="causes">
    <p>${t(expects, amount(review.startExpected))}</p>
    ${bar({ dice: Math.abs(luck), play: cost })}
    <ul>
      <li>
        <i data-share="dice"></i> ${t(luck < 0 ? 'diceLost' : gained, amount(Math.abs(luck)))}
      </li>
      <li><i data-share="play"></i> ${t('playLost', amount(cost))}</li>
    </ul>
  </div>`;
}

function causesView(context: StudyContext, review: Review): unknown {
  const { study, words, narrator } = context;
  const { t } = words;
  const last = study.game.actions.at(-1);
  if (last?.action === 'leave')
    return html`<p class="aside">${t('leaves', narrator.about(last.seat))}</p>`;
  const entered = enteredTurns(study.game);
  if (entered) return html`<p class="aside">${t('turnsEntered', { count: entered })}</p>`;
  if (review.measure) return balanceView(context, review, review.measure);
  const seat = subjectOf(study.game, study.mySeats);
  const { dice, play } = causesOf(review, seat);
  // For someone who made no move of their own, the others' mistakes would read as their skill.
  const isAllStoodIn =
    !review.seats[seat].decisions &&
    review.steps.some((step) => step.type === 'move' && step.seat === seat && step.stoodIn);
  if (isAllStoodIn || (!dice && !play)) return nothing;
  // In whole hundredths, so that the two shares add up and the headline agrees with them.
  const diceShare = Math.round((100 * Math.abs(dice)) / (Math.abs(dice) + Math.abs(play)));
  const cause = (name: 'dice' | 'play', change: number, share: number): TemplateResult => {
    const side = share ? t(change > 0 ? 'helped' : 'hurt', narrator.about(seat)) : nothing;
    return html`<li>
      <b><i data-share=${name}></i> ${t(CAUSE_WORDS[name])} ${words.percent(share / 100, 0)}</b>
      ${side}
    </li>`;
  };
  const verdict = diceShare === 50 ? 'evenCauses' : diceShare > 50 ? 'mostlyDice' : 'mostlyPlay';
  return html`<div class="causes">
    <p>${t(verdict)}</p>
    ${bar({ dice: diceShare, play: 100 - diceShare })}
    <ul>
      ${cause('dice', dice, diceShare)} ${cause('play', play, 100 - diceShare)}
    </ul>
  </div>`;
}

function playView({ study, words, narrator }: StudyContext, review: Review, seat: number): unknown {
  const { t } = words;
  const { decisions, playedLike } = review.seats[seat];
  if (!decisions) return nothing;
  const grades = gradesOf(review, seat);
  const errors = Object.entries(COUNT_WORDS).map(([grade, key]) => {
    const count = grades[grade as MoveGrade];
    return count ? html`<span><i data-share=${grade}></i> ${t(key, { count })}</span> ` : nothing;
  });
  const level =
    isPersonsSeat(study.game.setup, seat) &&
    (decisions >= LEAST_SAMPLE || !study.game.actions.some(isWholeTurn)) &&
    playedLike &&
    t('playedLike', { ...narrator.about(seat), level: t(playedLike) });
  return html`<p>
      <b>${level || nothing}</b> ${t('bestMoves', { best: grades.best, count: decisions })}
    </p>
    ${bar(grades)}
    <p class="errors">${errors}</p>`;
}

function swingView(context: StudyContext, review: Review, seat: number, sign: 1 | -1): unknown {
  const { words } = context;
  const step = greatestSwing(review, seat, sign);
  if (!step) return nothing;
  return html`<p class="swing">
    <b>${words.t(sign > 0 ? 'luckiest' : 'unluckiest')}</b> ${smallDice([...step.dice].sort())}
    <span>${swingText(review, review.steps.indexOf(step), words)}</span>
  </p>`;
}

export function verdictView(context: StudyContext, review: Review): TemplateResult {
  const { words, narrator } = context;
  const sides = review.seats.map((_book, seat) => {
    const swings = [swingView(context, review, seat, 1), swingView(context, review, seat, -1)];
    const count = review.steps.filter(
      (step) => step.type === 'move' && step.seat === seat && step.stoodIn,
    ).length;
    const stoodIn = count
      ? html`<p class="aside">${words.t('movesStoodIn', { ...narrator.about(seat), count })}</p>`
      : nothing;
    const body = [stoodIn, playView(context, review, seat), ...swings];
    if (body.every((part) => part === nothing)) return nothing;
    return html`<li>
      <h4><bdi>${narrator.about(seat).name}</bdi></h4>
      ${body}
    </li>`;
  });
  return html`<h3>${words.t('luckAndSkill')}</h3>
    ${causesView(context, review)}
    <ul class="sides">
      ${sides}
    </ul>`;
}
