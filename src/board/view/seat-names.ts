/** What the players are called. */

import type { GameSetup, LevelName } from '../../game/setup.js';
import type { Translator } from '../i18n/translator.js';

export class SeatNames {
  readonly #seats: GameSetup['seats'];
  readonly #words: Translator;
  readonly #stoodIn?: ReadonlySet<LevelName>;

  /** `stoodIn` are the levels for which Medium is moving. */
  constructor({ seats }: GameSetup, words: Translator, stoodIn?: ReadonlySet<LevelName>) {
    this.#seats = seats;
    this.#words = words;
    this.#stoodIn = stoodIn;
  }

  name(seat: number): string {
    const { t } = this.#words;
    const { name, level } = this.#seats[seat];
    if (!level) return name || (this.#isYou(seat) ? t('you') : t('player', { number: seat + 1 }));
    const alike = this.#seats.filter((other) => other.level === level);
    const ordinal = alike.length > 1 ? ` ${alike.indexOf(this.#seats[seat]) + 1}` : '';
    const own = name || t(level) + ordinal;
    return this.#stoodIn?.has(level) ? t('standIn', { name: own }) : own;
  }

  /** The values with which a message speaks of a seat. */
  about(seat: number): { name: string; you: boolean } {
    return { name: this.name(seat), you: this.#isYou(seat) };
  }

  /** "You" is the only person at the board, unless they have a name. */
  #isYou(seat: number): boolean {
    const seats = this.#seats;
    return !seats[seat].name && seats.every(({ level }, index) => !level === (index === seat));
  }
}
