/** The board's sounds, synthesised: dice on wood, and a few notes for what they bring. */

import { eventOf } from '../../../game/events.js';
import type { GameEvent } from '../../../game/game.js';
import { isPerson, type Match } from '../../session/match.js';
import { paceOf, TUMBLE_MS } from '../../session/pacer.js';
import { type Change, type Playing, settingsOf } from '../../session/state.js';
import type { Feature } from '../feature.js';

/** Tunes, in semitones from the A at 440 Hz. */
const TUNES = {
  bank: [3, 10],
  farkle: [-9, -10, -11, -15],
  takeOver: [-2, 3],
  hotDice: [3, 7, 10, 15],
  win: [3, 7, 10, 15, 10, 15, 19],
  loss: [-2, -5, -9],
};
const NOTE_SECONDS = 0.11;
const KNOCK_SECONDS = 0.04;

/** A sound that is later than this is left out. */
const STALE_MS = 500;

export class Sound implements Feature {
  #audio?: AudioContext;

  follow(state: Playing, change?: Change): void {
    const { match } = state;
    const pace = paceOf(state);
    if (!settingsOf(state).sound) return;
    if (!isPerson(match) && !pace) return;
    if (change?.type === 'select') this.#selected(match);
    if (change?.type !== 'play') return;

    const { events } = match.game;
    const roll = events.find((event) => event.type === 'roll');
    const tumble = roll ? (TUMBLE_MS * pace) / 1000 : 0;
    const knocks = 2 * (roll?.dice.length ?? 0);
    for (let knock = 0; knock < knocks; knock++) this.#knock(Math.random() * tumble * 0.85);
    if (eventOf(match.game, 'takeOver')) this.#play(TUNES.takeOver, 0);
    const tune = events.map((event) => this.#tuneOf(event, match)).findLast(Boolean);
    if (tune) this.#play(tune, tumble);
  }

  disconnect(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }

  #selected({ game, selected }: Match): void {
    this.#knock(0);
    if (selected.length === game.roll?.length) this.#play(TUNES.hotDice, 0);
  }

  #tuneOf(event: GameEvent, match: Match): number[] | undefined {
    if (event.type === 'end') return isPerson(match, event.seat) ? TUNES.win : TUNES.loss;
    return event.type === 'bank' || event.type === 'farkle' ? TUNES[event.type] : undefined;
  }

  #play(tune: number[], delay: number): void {
    for (const [index, semitones] of tune.entries()) {
      this.#tone('triangle', 440 * 2 ** (semitones / 12), delay + index * NOTE_SECONDS, 0.3);
    }
  }

  /** A die on wood: a high click over a low thud. */
  #knock(delay: number): void {
    this.#tone('square', 1400 + Math.random() * 1200, delay, KNOCK_SECONDS / 3);
    this.#tone('sine', 180 + Math.random() * 120, delay, KNOCK_SECONDS * 2);
  }

  #tone(type: OscillatorType, frequency: number, delay: number, seconds: number): void {
    const audio = (this.#audio ??= new AudioContext());
    const asked = performance.now();
    const play = (): void => {
      // Browsers keep a page silent until it has been touched, and would play the backlog then.
      if (performance.now() - asked > STALE_MS) return;
      const start = audio.currentTime + delay;
      const oscillator = new OscillatorNode(audio, { type, frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(type === 'square' ? 0.05 : 0.16, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
      oscillator.connect(volume).connect(audio.destination);
      oscillator.start(start);
      oscillator.stop(start + seconds);
    };
    // It fails if the board has left the page meanwhile, and then there is nothing to play.
    audio.resume().then(play, () => {});
  }
}
