/** The coach during play: a live chance of winning, and a remark after a costly move. */

import { html } from 'lit';
import type { FarkleError } from '../../../game/errors.js';
import type { Game, TurnAction } from '../../../game/game.js';
import { type Measure, measureOf, moverPosition } from '../../../game/position.js';
import type { PositionRating } from '../../../players/expert.js';
import { costOf, gradeMove, ratingOf } from '../../../review/grades.js';
import { moveIn } from '../../../review/history.js';
import { moveText, OUTLOOK_WORDS, ratingText } from '../../../words/advice-text.js';
import { COACH_ENGLISH } from '../../../words/english/coach.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { betterText, type Pair, whyText } from '../../../words/move-words.js';
import { addEnglish, sentences, type Translator } from '../../../words/translator.js';
import { isOver, isPerson, type Match } from '../../session/match.js';
import { type Change, type Playing, settingsOf } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import type { Place, View } from '../../view/context.js';
import { noticeView } from '../../view/notice.js';
import type { Feature, FeatureHost } from '../feature.js';

function isOn(setting: 'liveChance' | 'remarks', state: Playing): boolean {
  const settings = settingsOf(state);
  return settings[setting] && settings.hints === 'on';
}

addEnglish(SHARED_ENGLISH, COACH_ENGLISH);

export class Coach implements Feature {
  #chance?: PositionRating & { measure: Measure };
  #remark?: Pair & { seat: number };
  #hasFailed = false;
  readonly #findingChance = new Task();
  readonly #judging = new Task();
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  follow(state: Playing, change?: Change): void {
    const { match } = state;
    if (change?.type === 'start' || isOver(match)) this.#chance = undefined;
    // The chance waits for the dice to land.
    const isDue = isOn('liveChance', state) && state.phase !== 'tumbling' && !isOver(match);
    this.#findingChance.follow(isDue ? [match.game] : undefined, (signal) =>
      this.#findChance(match, signal),
    );

    const before = change?.type === 'play' ? change.before : undefined;
    const mover = before?.turn ?? match.game.turn;
    const isOutdated =
      change?.type === 'select' || before
        ? isPerson(match, mover)
        : change?.type === 'start' || change?.type === 'revise';
    if (!isOutdated) return;
    this.#remark = undefined;
    const action = before && match.game.actions[before.actions.length];
    const move = action && moveIn(before, action);
    const judged = isOn('remarks', state) && move ? before : undefined;
    this.#judging.follow(judged && [judged], (signal) =>
      this.#judge(judged as Game, move as TurnAction, signal),
    );
  }

  disconnect(): void {
    for (const task of [this.#findingChance, this.#judging]) task.stop();
  }

  draw(place: Place, view: View): unknown {
    const { state, words } = view;
    if (place === 'turn' && isOn('liveChance', state)) return this.#chanceView(words);
    return place === 'shelf' && isOn('remarks', state) ? this.#remarkView(view) : undefined;
  }

  #chanceView(words: Translator): unknown {
    return html`<small class="chance" .textContent=${this.#chanceText(words)}></small>`;
  }

  #chanceText(words: Translator): string {
    if (!this.#chance) return '';
    const { winChance, exact, measure } = this.#chance;
    if (measure === 'chance') {
      return words.t(exact ? 'liveChance' : 'liveEstimate', { chance: words.chance(winChance, 0) });
    }
    const amount = ratingText({ ...this.#chance, exact: true }, measure, words);
    return words.t(OUTLOOK_WORDS[measure], { amount });
  }

  /** A remark is short: it has the reason, or else the two chances. It gives way to a hint about the next roll. */
  #remarkView({ match, words, narrator }: View): unknown {
    const remark = this.#remark;
    if (!remark || match.hint) return undefined;
    const why = whyText(remark, words, narrator.about(remark.seat));
    const move = moveText(remark.best, words, remark.position);
    const dismiss = (): void => {
      this.#remark = undefined;
      this.#host.redraw();
    };
    const text = why ? sentences(words.t('betterMove', { move }), why) : betterText(remark, words);
    const about = words.t('remarkFor', narrator.about(remark.seat));
    return noticeView(sentences(about, text), dismiss, words);
  }

  /** Against the computer it is always the person's chance; among people, the mover's. */
  #findChance(match: Match, signal: AbortSignal): void {
    const position = moverPosition(match.game);
    const { winTables } = this.#host.session;
    if (!isPerson(match) && position.scores.length > 2) return;
    winTables
      .askAbout(position, { signal }, (expert, options) => expert.ratingAt(position, options))
      .then((movers) => {
        this.#chance = {
          ...movers,
          winChance: isPerson(match) ? movers.winChance : 1 - movers.winChance,
          measure: measureOf(position),
        };
        this.#host.redraw();
      }, this.#fail);
  }

  #judge(before: Game, move: TurnAction, signal: AbortSignal): void {
    const position = moverPosition(before);
    const { winTables } = this.#host.session;
    winTables
      .askAbout(position, { signal }, (expert, options) => expert.rankMoves(position, options))
      .then((ranked) => {
        const played = ratingOf(ranked, move);
        const grade = gradeMove(costOf(ranked, played), measureOf(position), played.error);
        if (grade !== 'mistake' && grade !== 'blunder') return;
        this.#remark = { position, best: ranked[0], other: played, seat: before.turn };
        this.#host.redraw();
      }, this.#fail);
  }

  /** Tried again at every move, but reported only once. */
  readonly #fail = (error: FarkleError): void => {
    this.#chance = undefined;
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#host.session.send({ type: 'notify', notice: 'partFailed' });
    this.#host.report(error);
  };
}
