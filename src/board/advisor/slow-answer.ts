/** An answer that takes a while, with its progress, for whatever is being asked at the moment. */

import type { FarkleError } from '../../game/errors.js';
import type { Watch } from '../../tables/watch.js';
import { loadError } from '../session/patience.js';
import { Task } from '../session/waits.js';

export class SlowAnswer<Answer> {
  answer?: Answer;
  error?: FarkleError;
  /** From 0 to 1. */
  progress?: number;
  /** Whether the player has stopped it. */
  isStopped = false;
  #key?: string;
  readonly #task = new Task();
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Starts the work, unless it is done or under way for this key. */
  ask(key: string, work: (watch: Watch) => Promise<Answer>): void {
    if (key !== this.#key) this.#forget();
    this.#key = key;
    if (this.answer ?? this.error ?? this.isStopped) return;
    this.#task.follow([key], (signal) => {
      const note = (fields: Partial<SlowAnswer<Answer>>): void => {
        if (signal.aborted) return;
        Object.assign(this, fields);
        this.#redraw();
      };
      work({ signal, onProgress: (progress) => note({ progress }) }).then(
        (answer) => note({ answer }),
        (error: unknown) => note({ error: loadError(error) }),
      );
    });
  }

  /** Ends any work for now. The next `ask` starts it again. */
  pause(): void {
    this.#task.stop();
  }

  stop(): void {
    this.pause();
    this.isStopped = true;
    this.#redraw();
  }

  tryAgain(): void {
    this.#forget();
    this.#redraw();
  }

  #forget(): void {
    this.pause();
    this.answer = this.error = this.progress = undefined;
    this.isStopped = false;
  }
}
