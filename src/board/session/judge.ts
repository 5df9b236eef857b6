/** Works through the finished games that a feature has yet to have judged, one at a time. */

import { loadError } from './patience.js';
import type { BoardAccess } from './session.js';
import { Task } from './waits.js';

export interface Cases<Case> {
  waiting(): Case[];
  /** Once it has succeeded, the case is no longer among those waiting. */
  judge(one: Case, signal: AbortSignal): Promise<void>;
}

export class Judge<Case extends { id: string }> {
  /** The ids of those that could not be judged, as without the table. They wait for `tryAgain`. */
  readonly failed = new Set<string>();
  readonly #task = new Task();
  readonly #board: BoardAccess;
  readonly #cases: Cases<Case>;

  constructor(board: BoardAccess, cases: Cases<Case>) {
    this.#board = board;
    this.#cases = cases;
  }

  /** Starts on the latest case, unless it is at work on that already. */
  look(): void {
    const due = this.#cases.waiting().findLast(({ id }) => !this.failed.has(id));
    this.#task.follow(due && [due.id], (signal) => void this.#run(due as Case, signal));
    this.#board.redraw();
  }

  tryAgain(): void {
    this.failed.clear();
    this.look();
  }

  stop(): void {
    this.#task.stop();
  }

  async #run(one: Case, signal: AbortSignal): Promise<void> {
    try {
      await this.#cases.judge(one, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.failed.add(one.id);
      this.#board.report(loadError(error));
    }
    if (signal.aborted) return;
    this.#task.stop();
    this.look();
  }
}
