/** The page with the best cups, the opponent's dice and the target. */

import { html, nothing, type TemplateResult } from 'lit';
import { UNIT } from '../../game/checks.js';
import { cupKey, type Die, filledUp } from '../../game/cup.js';
import { cupPoints, type RatedCup } from '../../players/best-cups.js';
import { errorText } from '../../words/error-text.js';
import type { Translator } from '../../words/translator.js';
import { cupEditor } from '../ui/cup-editor.js';
import { cupText } from '../ui/die-odds.js';
import { type Choice, labelled, radios, select } from '../ui/fields.js';
import { type PreparationContext, rulesOf } from './preparing.js';
import { CUP_SIZE, MOST_HEAD_START } from './saved-advisor.js';
import type { SlowAnswer } from './slow-answer.js';

export interface SetUpContext extends PreparationContext {
  search: SlowAnswer<RatedCup[]>;
  /** The dice to take. Absent while the best are being sought. */
  cup?: readonly Die[];
  /** Whether Start has been pressed over a game that is under way. */
  isAsking: boolean;
  start(): void;
  keepPlaying(): void;
}

const SEATS = ['you', 'opponent'] as const;
/** Every 500 points, from the shortest game of either edition to beyond the longest. */
const TARGETS = Array.from({ length: 19 }, (_, index) => 1000 + 500 * index);
const HEAD_STARTS = Array.from({ length: MOST_HEAD_START / UNIT + 1 }, (_, index) => UNIT * index);

function searchView({ search, cup, words, change }: SetUpContext): unknown {
  const { t } = words;
  const { answer, error, progress, isStopped } = search;
  if (error) return html`<p class="error" role="alert">${errorText(error, words)}</p>`;
  if (isStopped)
    return html`<button class="heir" @click=${() => search.tryAgain()}>${t('findCups')}</button>`;
  if (!answer) {
    return html`<p class="searching">
      <label>${t('searching')}<progress value=${progress ?? nothing}></progress></label>
      <button class="heir" @click=${() => search.stop()}>${t('stopSearch')}</button>
    </p>`;
  }
  const choices = answer.map((one): Choice<RatedCup | undefined> => [
    one,
    t('cupPoints', { points: Math.round(one.points) }),
    cupText(one.cup, words),
  ]);
  const chosen = answer.find((one) => cupKey(one.cup) === cupKey(filledUp(cup ?? [], CUP_SIZE)));
  return radios('cup', choices, chosen, (one) => change({ cup: one?.cup }));
}

function cupFold(
  { preparation: { edition }, words }: PreparationContext,
  [title, summary]: [string, string],
  dice: readonly Die[],
  change: (dice: Die[]) => void,
): TemplateResult {
  return html`<details class="cup-fold">
    <summary>${title} <small>${summary}</small></summary>
    ${cupEditor({ dice, size: CUP_SIZE, edition, change }, words)}
  </details>`;
}

function field(
  label: string,
  choices: Choice<number>[],
  value: number,
  choose: (value: number) => void,
): TemplateResult {
  return labelled(label, select(label, choices, value, choose));
}

function numbers(list: number[], words: Translator): Choice<number>[] {
  return list.map((one) => [one, words.number(one)]);
}

function gameFields({
  preparation: { target, first },
  words,
  change,
}: PreparationContext): TemplateResult {
  const { t } = words;
  const seats = [...SEATS.map((name) => t(name)).entries()];
  return html`<div class="two">
    ${field(t('optionTarget'), numbers(TARGETS, words), target, (points) => change({ target: points }))}
    ${field(t('firstPlayer'), seats, first, (seat) => change({ first: seat }))}
  </div>`;
}

function headStartFields({
  preparation: { headStarts },
  words,
  change,
}: PreparationContext): TemplateResult {
  const { t } = words;
  const fields = SEATS.map((name, seat) =>
    field(
      t('ruleIs', { option: t('padStartsWith'), value: t(name) }),
      numbers(HEAD_STARTS, words),
      headStarts[seat],
      (points) => change({ headStarts: headStarts.with(seat, points) }),
    ),
  );
  return html`<div class="two">${fields}</div>`;
}

function startBar({
  words: { t },
  cup,
  isAsking,
  start,
  keepPlaying,
}: SetUpContext): TemplateResult {
  if (!isAsking) {
    return html`<button class="primary" aria-disabled=${!cup} @click=${start}>
      ${t('padStart')}
    </button>`;
  }
  return html`<p role="alert">${t('leave')}</p>
    <button class="primary heir" @click=${keepPlaying}>${t('keepPlaying')}</button>
    <button @click=${start}>${t('leaveNow')}</button>`;
}

export function setUpPage(context: SetUpContext): TemplateResult {
  const { preparation, search, cup, words, change } = context;
  const { t } = words;
  const { against } = preparation;
  const own = filledUp(cup ?? [], CUP_SIZE);
  const points = Math.round(cupPoints(own, rulesOf(preparation)));
  const isListed = search.answer?.some((one) => cupKey(one.cup) === cupKey(own));
  const mine = cup && !isListed ? `${cupText(own, words)} · ${t('cupPoints', { points })}` : '';
  const theirs = against.length ? cupText(filledUp(against, CUP_SIZE), words) : t('opponentNote');
  return html`<div class="page">
      <fieldset>
        <legend>${t('bestCups')}</legend>
        ${searchView(context)}
      </fieldset>
      ${gameFields(context)}
      ${cupFold(context, [t('ownCup'), mine], own, (dice) => change({ cup: dice }))}
      ${cupFold(context, [t('opponentsDice'), theirs], against, (dice) => change({ against: dice }))}
      ${headStartFields(context)}
    </div>
    <footer class="page">${startBar(context)}</footer>`;
}
