/** The timing of a game: it follows the match, and plays the computer's turns step by step. */

import type { Move } from '../../game/position.js';
import { type Match, turnEndOf } from './match.js';
import type { Speed } from './settings.js';

/** What the board is busy showing. Roll and Bank wait for `ready`. */
export type Phase = 'tumbling' | 'showing' | 'computer' | 'ready';

/** What each speed multiplies a pause by. */
export const PACE: Record<Speed, number> = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };

/** Pauses at normal speed, in milliseconds. */
export const TUMBLE_MS = 600;
const FARKLE_MS = 2000;
const BANK_MS = 1000;
const THINK_MS = 500;
const KEEP_MS = 900;
/** At any speed Roll rests this long after a farkle or a Skip, so that a double press acts once. */
const DOUBLE_PRESS_MS = 400;

export interface PacerHost {
  speed(): Speed;
  chooseMove(match: Match): Promise<Move>;
  /** Takes over another tab's progress, if there is any. That replaces the match. */
  catchUp(): boolean;
  redraw(): void;
}

export class Pacer {
  phase: Phase = 'ready';
  #hurrying = false;
  #run?: object;
  #timer?: ReturnType<typeof setTimeout>;
  #wake?: () => void;
  readonly #host: PacerHost;

  constructor(host: PacerHost) {
    this.#host = host;
  }

  /** What pauses and animations are multiplied by right now. */
  get pace(): number {
    return this.#hurrying ? 0 : PACE[this.#host.speed()];
  }

  /** Shows the latest action if `played`, and carries on until a person has to act. */
  follow(match: Match, played: boolean): void {
    this.stop();
    const run = (this.#run = {});
    const steps = this.#steps(match, played);
    const resume = (answer?: Move): void => {
      if (this.#run !== run) return;
      const { value: wait } = steps.next(answer as Move);
      if (this.#run !== run) return;
      if (typeof wait === 'number') this.#timer = setTimeout((this.#wake = () => resume()), wait);
      else void wait?.then(resume);
      this.#host.redraw();
    };
    resume();
  }

  /** Plays the computer's turns without pauses until a person is next. */
  hurry(): void {
    if (this.#hurrying) return;
    this.#hurrying = true;
    clearTimeout(this.#timer);
    this.#wake?.();
  }

  /** Leaves no timer behind. `follow` carries on from the same place. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#run = this.#wake = undefined;
    this.phase = 'ready';
  }

  /** Yields a pause in milliseconds, or a move to wait for. */
  *#steps(match: Match, played: boolean): Generator<number | Promise<Move>, void, Move> {
    const { events, setup } = match.game;
    const computerIsNext = !!match.level && !match.isOver;
    const end = turnEndOf(match.game);
    if (!played && !computerIsNext) this.#hurrying = false;

    if (played && setup.seed !== null && events.some((event) => event.type === 'roll')) {
      yield* this.#pause('tumbling', TUMBLE_MS);
    }
    if (played && end) {
      const isFarkle = end.type === 'farkle';
      const least = isFarkle && !setup.seats[end.seat].level ? DOUBLE_PRESS_MS : 0;
      // A turn's end stays on the lid until the next roll, so a person need not be kept waiting.
      const staysOnView = !computerIsNext && setup.seed !== null;
      yield* this.#pause('showing', staysOnView ? 0 : isFarkle ? FARKLE_MS : BANK_MS, least);
    }
    if (computerIsNext && !match.needsDice) return yield* this.#computerSteps(match);
    if (this.#hurrying) yield* this.#pause('showing', 0, DOUBLE_PRESS_MS);
    this.#hurrying = false;
    this.phase = 'ready';
  }

  *#pause(phase: Phase, ms: number, least = 0): Generator<number, void, unknown> {
    this.phase = phase;
    const wait = Math.max(ms * this.pace, least);
    // Each step of a computer's turn gets a task of its own, even without a pause.
    if (wait || phase === 'computer') yield wait;
    this.#wake = undefined;
  }

  /** Ends by changing the match, which starts the next run of steps. */
  *#computerSteps(match: Match): Generator<number | Promise<Move>, void, Move> {
    yield* this.#pause('computer', THINK_MS);
    let move: Move | undefined;
    if (match.game.roll) {
      move = yield this.#host.chooseMove(match);
      if (this.#host.catchUp()) return;
      match.select(move.keep);
      yield* this.#pause('computer', KEEP_MS);
    }
    if (this.#host.catchUp()) return;
    if (move?.action === 'bank') match.play(move);
    else match.roll();
  }
}
