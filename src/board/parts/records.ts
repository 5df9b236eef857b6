/** The site's book-keeping, which can wait until the first roll: the record, and pruning. */

import { rulesLabel } from '../../game/describe-rules.js';
import type { Game } from '../../game/game.js';
import { openRecord } from '../../portal/record.js';
import { joinPortal, type Trouble } from '../../portal/store.js';
import { DEFAULT_KEY, isKeyInUse } from '../control/board-storage.js';
import type { Change, Match } from '../control/match.js';
import { SAVED_BOARDS } from '../control/saved-board.js';
import { PLAY_ENGLISH } from '../i18n/english-play.js';
import { addEnglish } from '../i18n/translator.js';
import type { BoardContext } from '../view/context.js';
import type { LazyPart } from './lazy-parts.js';

/** The id under which all of a site's boards record their results. */
export const RECORD_ID = 'farkle';

/** How many games are kept under default keys. */
const MOST_DEFAULT_KEYS = 50;

/** Only one person's game against the computer's own play, with the board's dice, counts. */
function isRated({ game: { setup }, notes }: Match): boolean {
  const people = setup.seats.filter((seat) => !seat.level);
  return setup.seed !== null && people.length === 1 && setup.seats.length > 1 && !notes.unrated;
}

function prune(): void {
  const store = joinPortal(SAVED_BOARDS);
  const keys = store.keys().filter((key) => key.startsWith(DEFAULT_KEY));
  if (keys.length <= MOST_DEFAULT_KEYS) return;
  const oldestFirst = keys
    .filter((key) => !isKeyInUse(key))
    .map((key) => ({ key, savedAt: store.read(key)?.savedAt ?? Infinity }))
    .sort((a, b) => a.savedAt - b.savedAt);
  for (const { key } of oldestFirst.slice(0, keys.length - MOST_DEFAULT_KEYS)) store.remove(key);
}

export class Part implements LazyPart {
  /** Why the latest result was not saved, if it was not. */
  trouble?: Trouble;
  #added?: Game;
  readonly #record = openRecord(RECORD_ID);
  readonly #board: BoardContext;

  constructor(board: BoardContext) {
    addEnglish(PLAY_ENGLISH);
    this.#board = board;
  }

  follow(match: Match, change?: Change): void {
    const { controller, messenger } = this.#board;
    if (!controller.storage) return;
    const isNews = !change || change.type === 'start';
    if (!change || match.game.actions.length === 1) prune();
    if (isNews) messenger.dismiss('replayNotice');
    if (!isRated(match) || match.notes.recorded) return;
    if (match.isOver) this.#add(match);
    else if (isNews && this.#record.has(match.game.id)) messenger.notify('replayNotice');
  }

  #add({ game, notes }: Match): void {
    const { seats, rules } = game.setup;
    const levels = seats.flatMap((seat) => seat.level ?? []);
    const isNew = this.#record.add({
      id: game.id,
      level: levels.sort().join(' + '),
      variant: rulesLabel(rules),
      outcome: seats[game.winner as number].level ? 'loss' : 'win',
      at: Date.now(),
    });
    if (!isNew && game !== this.#added) this.#board.messenger.notify('replayNotice');
    this.#added = game;
    const trouble = this.#record.trouble();
    this.trouble = trouble === 'full' ? trouble : undefined;
    // A result that found no room is offered again when the page is next opened.
    notes.recorded = !this.trouble;
    this.#board.controller.save();
  }
}
