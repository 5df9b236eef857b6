/** The coach during play: a live chance of winning, and a remark after a costly move. */

import { html, nothing } from 'lit';
import type { Game } from '../../game/game.js';
import { moverPosition } from '../../game/position.js';
import { winChance } from '../../players/advice.js';
import type { RatedMove } from '../../players/expert.js';
import { isExact } from '../../players/position-stakes.js';
import { costOf, gradeMove, ratingOf } from '../../review/grades.js';
import { isAbort, loadError } from '../control/counsel.js';
import type { Change, Match } from '../control/match.js';
import { PLAY_ENGLISH } from '../i18n/english-play.js';
import { addEnglish } from '../i18n/translator.js';
import type { BoardContext } from '../view/context.js';
import { chanceText, moveText } from '../view/move-text.js';
import { noticeView } from '../view/notice.js';
import type { LazyPart } from './lazy-parts.js';

export class Part implements LazyPart {
  /** The game whose chance has been asked for. */
  #asked?: Game;
  #chance?: { winChance: number; exact: boolean };
  #remark?: string;
  #hasFailed = false;
  readonly #board: BoardContext;

  constructor(board: BoardContext) {
    addEnglish(PLAY_ENGLISH);
    this.#board = board;
  }

  follow(match: Match, change?: Change): void {
    if (change?.type === 'start') this.#chance = this.#remark = undefined;
    if (change?.type === 'select' && !match.level) this.#remark = undefined;
    if (change?.type !== 'play' || change.before.setup.seats[change.before.turn].level) return;
    this.#remark = undefined;
    if (this.#isOn('remarks') && change.before.roll) {
      this.#judge(match, change.before).catch((error: unknown) => this.#fail(error));
    }
  }

  /** The line under the turn's points. It waits for the dice to land. */
  chance(match: Match): unknown {
    if (!this.#isOn('liveChance')) return nothing;
    if (match.game !== this.#asked && this.#board.controller.pacer.phase !== 'tumbling') {
      this.#findChance(match).catch((error: unknown) => this.#fail(error));
    }
    const words = this.#board.words();
    const { winChance, exact } = this.#chance ?? {};
    const values = { chance: words.percent(winChance ?? 0, 0) };
    const text =
      winChance === undefined ? '' : words.t(exact ? 'liveChance' : 'liveEstimate', values);
    return html`<small class="chance">${text}</small>`;
  }

  remark(): unknown {
    if (!this.#remark || !this.#isOn('remarks')) return nothing;
    const dismiss = (): void => {
      this.#remark = undefined;
      this.#board.redraw();
    };
    return noticeView(this.#remark, dismiss, this.#board.words());
  }

  #isOn(setting: 'liveChance' | 'remarks'): boolean {
    const { settings, match } = this.#board.controller;
    return settings[setting] && settings.hints === 'on' && match?.game.scores.length !== 1;
  }

  /** Against the computer it is always the person's chance; among people, the mover's. */
  async #findChance({ game, level }: Match): Promise<void> {
    this.#asked = game;
    const position = moverPosition(game);
    if (game.winner !== null) this.#chance = undefined;
    if (game.winner !== null || (level && game.scores.length > 2)) return;
    const advisor = await this.#board.controller.counsel.load();
    const movers = await advisor.ask(position.rules, (options) => winChance(position, options));
    if (game !== this.#asked) return;
    this.#chance = { winChance: level ? 1 - movers : movers, exact: isExact(position) };
    this.#board.redraw();
  }

  async #judge(match: Match, before: Game): Promise<void> {
    const action = match.game.actions[before.actions.length];
    const advisor = await this.#board.controller.counsel.load();
    const ranked = await advisor.rankMoves(moverPosition(before));
    const move = ratingOf(ranked, action);
    const isCostly = ['mistake', 'blunder'].includes(gradeMove(costOf(ranked, move)));
    if (isCostly && match === this.#board.controller.match) this.#say(ranked[0], move);
  }

  #say(best: RatedMove, move: RatedMove): void {
    const words = this.#board.words();
    const chances = { best: chanceText(best, words), chance: words.percent(move.winChance) };
    this.#remark = words.t('remark', { move: moveText(best, words), ...chances });
    this.#board.redraw();
  }

  /** Tried again at every move, but reported only once. */
  #fail(error: unknown): void {
    if (this.#hasFailed || isAbort(error)) return;
    this.#hasFailed = true;
    this.#board.controller.report(loadError(error), 'partFailed');
  }
}
