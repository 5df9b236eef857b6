/**
 * What the board adds from the first roll on: motion, banners, full sentences and hints.
 * If it fails to load, the game goes on without them.
 */

import type { RatedMove } from '../../players/expert.js';
import { prepareExpert, showHint } from '../control/advice.js';
import type { Change, Match } from '../control/match.js';
import { PLAY_ENGLISH } from '../i18n/english-play.js';
import { addEnglish, type MessageKey } from '../i18n/translator.js';
import { bannerStyles } from '../styles/banners.js';
import { motionStyles } from '../styles/motion.js';
import { type Banner, bannerOf } from '../view/banner.js';
import { type BoardContext, gameContext } from '../view/context.js';
import { keepFocus } from '../view/focus-keeper.js';
import { hintText } from '../view/move-text.js';
import { Narrator } from '../view/narration.js';
import { waitingView } from '../view/waiting.js';
import type { LazyPart } from './lazy-parts.js';

const STORAGE_NOTICES = {
  blocked: 'notSaved',
  full: 'notSaved',
  newer: 'savedByNewer',
  damaged: 'savedDamaged',
} satisfies Record<string, MessageKey>;

export class Part implements LazyPart {
  readonly styles = [bannerStyles, motionStyles];
  readonly #board: BoardContext;

  constructor(board: BoardContext) {
    addEnglish(PLAY_ENGLISH);
    this.#board = board;
    keepFocus(board.root());
  }

  follow(match: Match, change?: Change): void {
    const { controller, messenger } = this.#board;
    prepareExpert(controller, match);
    if (change?.type === 'hint') messenger.announce(this.status(match));
    else if (change) messenger.announce(this.#narrator(match).announcement(match, change));
  }

  showHint(): Promise<RatedMove | null> {
    return showHint(this.#board.controller);
  }

  status(match: Match): string {
    const words = this.#board.words();
    const { counsel } = this.#board.controller;
    if (counsel.waiting && counsel.advisor?.progress !== undefined) return words.t('solving');
    if (match.hint) return hintText(match.hint, match.game.scores.length === 1, words);
    return this.#narrator(match).status(match);
  }

  banner(match: Match): Banner | undefined {
    return bannerOf(match, this.#narrator(match), this.#board.words());
  }

  whileWaiting(match: Match): unknown {
    return waitingView(gameContext(this.#board, match));
  }

  storageNotice(): MessageKey | undefined {
    const { controller, parts } = this.#board;
    const trouble = controller.storage?.trouble ?? parts.loaded.records?.trouble;
    return trouble && STORAGE_NOTICES[trouble];
  }

  #narrator({ game }: Match): Narrator {
    return new Narrator(game, this.#board.words(), this.#board.controller.counsel.stoodIn);
  }
}
