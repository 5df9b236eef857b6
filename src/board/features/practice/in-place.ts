/** A puzzle in a post: the board shows the one roll of its `position`, in place of a game. */

import { css, html, nothing, type TemplateResult } from 'lit';
import { FarkleError } from '../../../game/errors.js';
import type { Move } from '../../../game/position.js';
import { placesOf } from '../../../game/scoring.js';
import { ratingOf } from '../../../review/grades.js';
import { PRACTICE_ENGLISH } from '../../../words/english/practice.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { ratedMoveText } from '../../../words/move-words.js';
import { hintFor } from '../../../words/reasons.js';
import { addEnglish, Translator } from '../../../words/translator.js';
import { loadError } from '../../session/patience.js';
import type { Playing } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { figureStyles } from '../../ui/figures.styles.js';
import { pageStyles } from '../../ui/page.styles.js';
import type { Place, View } from '../../view/context.js';
import type { Feature, FeatureHost } from '../feature.js';
import { answersOf, type Lesson, moveFor, pressingDie, pressingFace } from './lesson.js';
import { pressLessonKey } from './lesson-keys.js';
import { lessonView } from './lesson-view.js';
import { practiceStyles } from './practice.styles.js';
import { Impossible, readTypedPosition } from './typed-position.js';

const inPlaceStyles = css`
  .page.in-place {
    padding-block: 10px 4px;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--paper);
    color: var(--ink);
    overscroll-behavior: auto;
  }

  .in-place > * {
    max-width: 34em;
    margin-inline: auto;
  }

  .in-place .lesson {
    margin-inline: 0;
  }

  .in-place .lesson-table {
    display: block;
  }

  .in-place [data-played='true'] {
    font-weight: bold;
  }
`;

addEnglish(SHARED_ENGLISH, PRACTICE_ENGLISH);

export class PuzzleInPlace implements Feature {
  readonly styles = [pageStyles, fieldStyles, figureStyles, practiceStyles, inPlaceStyles];
  #showing?: Lesson | Impossible;
  /** The reader's move, while it waits for the ratings or they have failed to load. */
  #answer?: { move: Move; hasFailed?: boolean };
  readonly #reading = new Task();
  /** It starts at the reader's first press, so that a post loads no win table for a reader who scrolls past. */
  readonly #rating = new Task();
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  follow({ options }: Playing): void {
    const { position, settings } = options ?? {};
    if (!settings || position === undefined) return this.disconnect();
    this.#reading.follow([position, settings.rules], () => {
      this.#rating.stop();
      this.#answer = undefined;
      try {
        this.#showing = {
          position: readTypedPosition(position, settings.rules),
          hint: { moves: [], comparisons: [] },
          selected: [],
        };
      } catch (error) {
        if (!(error instanceof Impossible)) throw error;
        this.#showing = error;
        this.#host.report(new FarkleError('invalid-position', error.text(new Translator())));
      }
    });
  }

  disconnect(): void {
    this.#reading.stop();
    this.#rating.stop();
    this.#showing = undefined;
  }

  draw(place: Place, { words }: View): unknown {
    const showing = this.#showing;
    if (place !== 'table' || !showing) return undefined;
    if (showing instanceof Impossible) {
      return html`<p class="refusal" role="alert">
        <b>${words.t('badPuzzle')}</b> ${showing.text(words)}
      </p>`;
    }
    const after = showing.played ? this.#afterwards(showing, words) : nothing;
    return html`<div class="page paper in-place" part="puzzle">
      <div>${lessonView(showing, words, this, { after })} ${this.#waiting(words)}</div>
    </div>`;
  }

  takesKey(symbol: string, event: KeyboardEvent): boolean {
    return !!this.#showing && pressLessonKey(symbol, event, this);
  }

  pressDie(place: number): void {
    this.#choose((lesson) => pressingDie(lesson, place));
  }

  pressFace(face: number): void {
    this.#choose((lesson) => pressingFace(lesson, face));
  }

  answer(action: Move['action']): void {
    const lesson = this.#openLesson();
    const move = lesson && moveFor(lesson, action);
    if (!lesson || !move) return;
    this.#answer = { move };
    this.#goOn(lesson);
  }

  #openLesson(): Lesson | undefined {
    const showing = this.#showing;
    return showing instanceof Impossible || showing?.played ? undefined : showing;
  }

  #choose(change: (lesson: Lesson) => Lesson): void {
    const lesson = this.#openLesson();
    this.#answer = undefined;
    if (lesson) this.#goOn(change(lesson));
  }

  /** Gives the verdict once there are both an answer and the ratings. */
  #goOn(lesson: Lesson): void {
    const { position, hint, selected } = lesson;
    const { move } = this.#answer ?? {};
    this.#showing = lesson;
    if (!hint.moves.length)
      this.#rating.follow([position], (signal) => void this.#rate(lesson, signal));
    else if (move) {
      const played = ratingOf(answersOf(lesson), move);
      this.#showing = { ...lesson, played, selected: placesOf(position.dice, move.keep, selected) };
      this.#answer = undefined;
    }
    this.#host.redraw();
  }

  async #rate({ position }: Lesson, signal: AbortSignal): Promise<void> {
    const { session, report, redraw } = this.#host;
    try {
      const hint = await session.winTables.ask({ rules: position.rules, signal }, (_, options) =>
        hintFor(position, options),
      );
      if (!signal.aborted) this.#goOn({ ...(this.#showing as Lesson), hint });
    } catch (error) {
      if (signal.aborted) return;
      this.#rating.stop();
      if (this.#answer) this.#answer.hasFailed = true;
      report(loadError(error));
      redraw();
    }
  }

  #waiting({ t }: Translator): unknown {
    if (!this.#answer) return nothing;
    return this.#answer.hasFailed
      ? html`<p class="error" role="alert">${t('puzzleFailed')}</p>`
      : html`<label class="field waiting">${t('loading')} <progress></progress></label>`;
  }

  #afterwards(lesson: Lesson, words: Translator): TemplateResult {
    const { position, hint, played } = lesson;
    const answers = answersOf(lesson);
    const again = (): void => this.#goOn({ position, hint, selected: [] });
    const rows = answers.map(
      (move, rank) =>
        html`<li data-played=${move === played}>
          ${ratedMoveText(move, answers[rank ? 0 : 1] ?? move, position, words)}
        </li>`,
    );
    return html`<p><button class="primary heir" @click=${again}>${words.t('tryAgain')}</button></p>
      <h3>${words.t('puzzleMoves')}</h3>
      <ol>
        ${rows}
      </ol>`;
  }
}
