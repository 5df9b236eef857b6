/** The dialog that looks back on a game: the board's own, or anyone's from a replay code. */

import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../game/errors.js';
import type { Game } from '../../game/game.js';
import { makeReplayCode, parseReplayCode } from '../../review/replay-code.js';
import { reviewGame } from '../../review/review-game.js';
import { loadError } from '../control/counsel.js';
import type { Match } from '../control/match.js';
import { REVIEW_ENGLISH } from '../i18n/english-review.js';
import { addEnglish } from '../i18n/translator.js';
import { Modal } from '../panels/modal.js';
import type { LazyPart } from '../parts/lazy-parts.js';
import { REPLAY_FRAGMENT } from '../parts/replay-link.js';
import { formStyles } from '../styles/forms.js';
import { panelStyles } from '../styles/panel.js';
import { reviewStyles } from '../styles/review.js';
import type { BoardContext } from '../view/context.js';
import { Narrator } from '../view/narration.js';
import { chartView } from './chart.js';
import { fairDiceView } from './fair-dice.js';
import { stepperView } from './stepper.js';
import { framesOf, type Study, type StudyContext } from './study.js';
import { costliestView, sidesView } from './verdict.js';

export class Part implements LazyPart {
  readonly styles = [panelStyles, formStyles, reviewStyles];
  /** What is on show: a game, or why a replay could not be read. */
  #showing: Study | string = '';
  #progress?: number;
  #stop?: AbortController;
  readonly #board: BoardContext;
  readonly #modal: Modal;

  constructor(board: BoardContext) {
    addEnglish(REVIEW_ENGLISH);
    this.#board = board;
    this.#modal = new Modal(board, () => this.#stop?.abort());
  }

  openGame({ game, notes }: Match): void {
    this.#open({ game, frames: framesOf(game), index: 0, hints: notes.hints });
  }

  /** The board's own game is left as it is. */
  openReplay(game: Game): void {
    this.#open({ game, frames: framesOf(game), index: 0 });
  }

  async openCode(code: string): Promise<void> {
    try {
      this.openReplay(await parseReplayCode(code));
    } catch (error) {
      this.#showing = messageOf(error);
      this.#board.controller.report(loadError(error));
      this.#modal.open();
    }
  }

  disconnect(): void {
    this.#modal.close();
  }

  render(): unknown {
    const { t } = this.#board.words();
    const showing = this.#showing;
    return this.#modal.render(() => {
      if (typeof showing === 'string') {
        const body = html`<p class="page" role="alert">${t('badReplay', { reason: showing })}</p>`;
        return { title: t('replayTitle'), body, small: true };
      }
      const title = t(showing.hints === undefined ? 'replayTitle' : 'reviewTitle');
      const page = this.#page(showing);
      return {
        title,
        body: html`<div class="page" role="region" aria-label=${title} tabindex="0">${page}</div>`,
      };
    });
  }

  #open(study: Study): void {
    this.#showing = study;
    this.#modal.open();
    void this.#analyse(study);
    void makeReplayCode(study.game).then((code) => {
      study.link = `${location.href.split('#')[0]}${REPLAY_FRAGMENT}${code}`;
      this.#board.redraw();
    });
  }

  async #analyse(study: Study): Promise<void> {
    const { controller, redraw } = this.#board;
    const { game } = study;
    this.#stop?.abort();
    const { signal } = (this.#stop = new AbortController());
    const onProgress = (fraction: number): void => {
      this.#progress = fraction;
      redraw();
    };
    study.hasFailed = this.#progress = undefined;
    try {
      const advisor = await controller.counsel.load();
      study.review = await advisor.withTable(game.setup.rules, { signal, onProgress }, (options) =>
        reviewGame(game, options),
      );
    } catch (error) {
      if (signal.aborted) return;
      study.hasFailed = true;
      controller.report(loadError(error));
    }
    redraw();
  }

  #page(study: Study): TemplateResult {
    const words = this.#board.words();
    const { t } = words;
    const { game, hints } = study;
    const narrator = new Narrator(game, words);
    const context = { study, words, narrator, redraw: this.#board.redraw };
    const stepper = stepperView(context);
    // A replay is there to be watched, so it opens on the moves and keeps the result for later.
    if (hints === undefined)
      return html`${stepper} ${this.#analysis(context)} ${fairDiceView(context)}`;
    const result = game.winner === null ? nothing : narrator.result(game.winner);
    return html`<p class="headline">${result}</p>
      <p>${hints ? t('hintsUsed', { count: hints }) : t('noHints')}</p>
      ${this.#analysis(context)} ${stepper} ${fairDiceView(context)}`;
  }

  #analysis(context: StudyContext): unknown {
    const { study, words } = context;
    const { t } = words;
    const { review } = study;
    if (study.game.scores.length === 1) return nothing;
    if (study.hasFailed) {
      return html`<p role="alert">${t('reviewFailed')}</p>
        <button @click=${() => this.#analyse(study)}>${t('tryAgain')}</button>`;
    }
    if (!review) {
      return html`<label class="field waiting">
        ${t('reviewing')} <progress value=${this.#progress ?? nothing}></progress>
      </label>`;
    }
    return [
      review.exact ? nothing : html`<p class="aside">${t('isEstimate')}</p>`,
      chartView(context, review),
      sidesView(context, review),
      costliestView(context, review),
    ];
  }
}
