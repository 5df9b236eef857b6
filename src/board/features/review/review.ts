/** The dialog that looks back on a game: the board's own, or anyone's from a replay code. */

import { html, nothing, type TemplateResult } from 'lit';
import { FarkleError } from '../../../game/errors.js';
import type { Game } from '../../../game/game.js';
import { moverPosition } from '../../../game/position.js';
import { makeReplayCode, parseReplayCode } from '../../../review/replay-code.js';
import { reviewOwnMoves } from '../../../review/review-game.js';
import { isStandInAt } from '../../../rooms/protocol.js';
import { REVIEW_ENGLISH } from '../../../words/english/review.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { errorText } from '../../../words/error-text.js';
import { Narrator } from '../../../words/narration.js';
import { addEnglish, type Translator } from '../../../words/translator.js';
import type { Ruling } from '../../session/match.js';
import { loadError } from '../../session/patience.js';
import type { Panel, Playing } from '../../session/state.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { figureStyles } from '../../ui/figures.styles.js';
import { pageDialog } from '../../ui/page.js';
import { pageStyles } from '../../ui/page.styles.js';
import { rulesFold } from '../../ui/rules-tables.js';
import type { Place, View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import { type Feature, type FeatureHost, MOST_REPLAYED_ACTIONS } from '../feature.js';
import { chartView } from './chart.js';
import { costliestView } from './costliest.js';
import { fairDiceView } from './fair-dice.js';
import { reviewStyles } from './review.styles.js';
import { stepperView } from './stepper.js';
import { framesOf, type Study, type StudyContext } from './study.js';
import { verdictView } from './verdict.js';

addEnglish(SHARED_ENGLISH, REVIEW_ENGLISH);

export class GameReview implements Feature {
  readonly styles = [pageStyles, fieldStyles, figureStyles, reviewStyles];
  #panel?: Panel;
  /** What is on show: a game, or why a replay could not be read. */
  #showing?: Study | FarkleError;
  #progress?: number;
  /** Aborts when the dialog closes. */
  #stop = new AbortController();
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  follow({ panel, match }: Playing): void {
    if (panel === this.#panel) return;
    this.disconnect();
    this.#panel = panel;
    this.#stop = new AbortController();
    if (panel?.pastGame) this.#open(panel.pastGame.latest, 0, panel.pastGame);
    else if (panel?.name === 'review') this.#open(match.game, match.notes.hints, match.ruling);
    if (panel?.name === 'replay') void this.#openCode(panel.code ?? '');
  }

  disconnect(): void {
    this.#stop.abort();
    this.#panel = this.#showing = undefined;
  }

  draw(place: Place, view: View): unknown {
    const { words } = view;
    const { t } = words;
    const showing = this.#showing;
    if (place !== 'panel' || !showing) return undefined;
    if (showing instanceof FarkleError) {
      const reason = errorText(showing, words);
      const body = html`<p class="page" role="alert">${t('badReplay', { reason })}</p>`;
      return dialogView(view, { title: t('replayTitle'), body, small: true });
    }
    const title = t(showing.hints === undefined ? 'replayTitle' : 'reviewTitle');
    return pageDialog(view, title, this.#page(showing, words));
  }

  /** The board's own game is left as it is. */
  async #openCode(code: string): Promise<void> {
    const { signal } = this.#stop;
    const read = await parseReplayCode(code, { mostActions: MOST_REPLAYED_ACTIONS }).catch(
      loadError,
    );
    if (signal.aborted) return;
    if (read instanceof FarkleError) this.#host.report((this.#showing = read));
    else this.#open(read);
    this.#host.redraw();
  }

  #open(game: Game, hintsHere?: number, { mySeats, room }: Partial<Ruling> = {}): void {
    const hints = room
      ? room.seats.reduce((sum, seat) => sum + (seat.hints ?? 0), 0) || hintsHere
      : hintsHere;
    const isStoodIn: Study['isStoodIn'] = (seat, index) =>
      isStandInAt(room?.seats[seat] ?? {}, index);
    const study: Study = { game, frames: framesOf(game), index: 0, hints, mySeats, isStoodIn };
    this.#showing = study;
    void this.#analyse(study);
    void makeReplayCode(game).then((code) => {
      study.code = code;
      this.#host.redraw();
    });
  }

  async #analyse(study: Study): Promise<void> {
    const { session, redraw, report } = this.#host;
    const { game } = study;
    const onProgress = (fraction: number): void => {
      this.#progress = fraction;
      redraw();
    };
    study.hasFailed = this.#progress = undefined;
    redraw();
    try {
      const question = { ...moverPosition(game), signal: this.#stop.signal, onProgress };
      study.review = await session.winTables.ask(question, (_, options) =>
        reviewOwnMoves(game, study.isStoodIn, options),
      );
    } catch (error) {
      study.hasFailed = true;
      report(loadError(error));
    }
    redraw();
  }

  #page(study: Study, words: Translator): TemplateResult {
    const { t } = words;
    const { game, hints, mySeats } = study;
    const narrator = new Narrator(game, words, { isOnlooker: hints === undefined, mySeats });
    const context = { study, words, narrator, redraw: this.#host.redraw };
    const stepper = stepperView(context);
    const rulesView = rulesFold(game.setup.rules, words);
    // A replay is there to be watched, so it opens on the moves and keeps the result for later.
    if (hints === undefined)
      return html`${stepper} ${rulesView} ${this.#analysis(context)}
      ${fairDiceView(context, this.#host.session.state)}`;
    const result = game.winner === null ? nothing : narrator.result(game.winner);
    return html`<p class="headline">${result}</p>
      ${this.#analysis(context)} ${stepper}
      <p>${hints ? t('hintsUsed', { count: hints }) : t('noHints')}</p>
      ${rulesView} ${fairDiceView(context, this.#host.session.state)}`;
  }

  #analysis(context: StudyContext): unknown {
    const { study, words } = context;
    const { t } = words;
    const { review } = study;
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
      verdictView(context, review),
      review.exact ? nothing : html`<p class="aside">${t('isEstimate')}</p>`,
      review.measure ? nothing : chartView(context, review),
      costliestView(context, review),
    ];
  }
}
