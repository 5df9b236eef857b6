/** The game in full sentences, for the status line and the live region. */

import type { GameState, TurnEnd } from '../../game/game.js';
import type { LevelName } from '../../game/setup.js';
import { type Change, type Match, turnEndOf } from '../control/match.js';
import { sentences, type Translator } from '../i18n/translator.js';
import { SeatNames } from './seat-names.js';

/** How many characters of a name fit in a sentence. */
const NAME_LENGTH = 16;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** Cuts between whole characters, and keeps a right-to-left name from reordering its sentence. */
function inSentence(name: string): string {
  const characters = name.length > NAME_LENGTH ? [...new Intl.Segmenter().segment(name)] : [];
  const cut =
    characters.length > NAME_LENGTH ? `${name.slice(0, characters[NAME_LENGTH - 1].index)}…` : name;
  return RIGHT_TO_LEFT.test(cut) ? `\u2068${cut}\u2069` : cut;
}

export class Narrator extends SeatNames {
  readonly #game: GameState;
  readonly #words: Translator;

  constructor(game: GameState, words: Translator, stoodIn?: ReadonlySet<LevelName>) {
    super(game.setup, words, stoodIn);
    this.#game = game;
    this.#words = words;
  }

  override about(seat: number): { name: string; you: boolean } {
    const { name, you } = super.about(seat);
    return { name: this.#game.setup.seats[seat].name ? inSentence(name) : name, you };
  }

  turnEnd({ type, seat, points, penalty }: TurnEnd): string {
    const { t } = this.#words;
    const values = { ...this.about(seat), points };
    if (type === 'bank') return t('banked', values);
    const cost = penalty && t('penalty', { points: penalty });
    return sentences(t('farkle'), t(points ? 'lost' : 'noPoints', values), cost);
  }

  /** What happened, and what to do next. */
  status(match: Match): string {
    const { t } = this.#words;
    const { roll, turn, events } = this.#game;
    const end = turnEndOf(this.#game);
    if (!roll) return sentences(end && this.turnEnd(end), this.#outlook());
    const { keep, bank } = match.offers;
    const isPerson = !match.level;
    if (keep) return sentences(this.#keep(match), isPerson && t(bank ? 'rollOrBank' : 'rollOn'));
    return sentences(
      events.some((event) => event.type === 'keep' && event.hotDice) && t('hotDice'),
      t('rolled', { ...this.about(turn), dice: roll.join(' ') }),
      isPerson && t('choose'),
      this.chase(),
    );
  }

  /** What the live region says: each step of a person's turn, and a computer's in one piece. */
  announcement(match: Match, change: Change): string {
    const { t } = this.#words;
    const end = turnEndOf(this.#game);
    if (match.level && match.game.roll) return '';
    if (change.type !== 'play' || !end) return this.status(match);
    const who = this.about(end.seat);
    const keeps = end.kept.map((keep) => keep.dice.join(' ')).join(', ');
    return sentences(
      !!this.#game.setup.seats[end.seat].level && keeps && t('summary', { ...who, dice: keeps }),
      end.type === 'farkle' && end.roll.length && t('rolled', { ...who, dice: end.roll.join(' ') }),
      this.turnEnd(end),
      t('total', { points: this.#game.scores[end.seat] }),
      this.#outlook(),
    );
  }

  result(winner: number): string {
    const { t } = this.#words;
    const { scores, turnCount } = this.#game;
    if (scores.length === 1) return t('alone', { points: scores[0], count: turnCount });
    const best = [...scores].sort((a, b) => b - a).slice(0, 2);
    const shown = best.map((score) => this.#words.number(score)).join(' – ');
    const detail = best[0] === best[1] ? t('tie') : t('finalScore', { scores: shown });
    return sentences(t('wins', this.about(winner)), detail);
  }

  /** In a last turn, the total to beat. */
  chase(): string {
    const { leader, scores } = this.#game;
    return leader === null ? '' : this.#words.t('lastTurn', { points: scores[leader] });
  }

  #outlook(): string {
    const { winner, turn } = this.#game;
    if (winner !== null) return this.result(winner);
    return sentences(this.chase(), this.#words.t('toRoll', this.about(turn)));
  }

  #keep({ offers: { keep } }: Match): string {
    const { t } = this.#words;
    const { dice = [], points = 0 } = keep ?? {};
    const kept = t('keeps', { ...this.about(this.#game.turn), dice: dice.join(' '), points });
    return sentences(kept, dice.length === this.#game.roll?.length && t('hotDice'));
  }
}
