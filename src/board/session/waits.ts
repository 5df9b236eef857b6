/** The work that a state calls for: a pause, Expert's move, a hint. Each ends in a command. */

import type { FarkleError } from '../../game/errors.js';
import { moverPosition } from '../../game/position.js';
import { type WinTables } from './win-tables.js';
import type { Clock } from './patience.js';
import type { Command } from './commands.js';
import { isUnderWay } from './match.js';
import { durationOf, paceOf, phaseAfter } from './pacer.js';
import { type BoardState, isPlaying, type Playing } from './state.js';

/** A wait shorter than this is not worth showing. */
const SLOW_MS = 600;
/** Once Medium has stood in, each move looks for the table only this long. */
const RETRY_MS = 250;

export interface WaitsHost {
  clock: Clock;
  winTables: WinTables;
  send(command: Command): void;
  report(error: FarkleError): void;
}

/** Work that runs for as long as the values that it depends on stay the same. */
export class Task {
  #key?: readonly unknown[];
  #stop?: AbortController;

  /** Without a key, there is nothing to do. */
  follow(key: readonly unknown[] | undefined, start: (signal: AbortSignal) => void): void {
    const before = this.#key;
    if (before && key?.every((value, index) => value === before[index])) return;
    this.stop();
    this.#key = key;
    if (key) start((this.#stop = new AbortController()).signal);
  }

  stop(): void {
    this.#stop?.abort();
    this.#key = undefined;
  }
}

/** Whether a move or a hint is being waited for. */
export function awaitsTable({ phase, match }: BoardState): boolean {
  return phase === 'deciding' || !!match?.wantsHint;
}

export class Waits {
  readonly #pause = new Task();
  readonly #advice = new Task();
  readonly #host: WaitsHost;

  constructor(host: WaitsHost) {
    this.#host = host;
  }

  /** Starts what the state calls for, and ends what it no longer does. */
  follow(board: BoardState): void {
    const { winTables, clock } = this.#host;
    const state = board as Playing;
    const game = board.connected && isPlaying(board) ? board.match.game : undefined;
    // Dice land behind a panel, but the computer waits. A game that is played elsewhere does not.
    const isHeld = !game || (!!state.panel && !phaseAfter(state) && !state.match.ruling);
    const ms = isHeld ? undefined : durationOf(state);
    this.#pause.follow(
      ms === undefined ? undefined : [game, state.phase, paceOf(state)],
      (signal) => clock(ms ?? 0, signal, () => this.#host.send({ type: 'tick' })),
    );

    winTables.release(game && moverPosition(game));
    this.#advice.follow(game && awaitsTable(state) ? [game] : undefined, (signal) =>
      this.#ask(state, signal),
    );
  }

  /** Gets Expert's table on its way while the first turn is played. */
  prepare(state: BoardState): void {
    if (!state.connected || !isPlaying(state) || !isUnderWay(state.match.game)) return;
    const { deciders, game } = state.match;
    const hasExpert = deciders.some((one) => one.kind === 'computer' && one.level === 'expert');
    if (hasExpert && deciders.length > 1) this.#host.winTables.hold(moverPosition(game));
  }

  #ask({ match, phase, standIn }: Playing, signal: AbortSignal): void {
    const { winTables, clock, send, report } = this.#host;
    const position = moverPosition(match.game);
    const type = phase === 'deciding' ? 'decided' : 'hinted';
    const isRetry = type === 'decided' && standIn;
    let isSlow = false;
    const show = (progress?: number): void => {
      if (isSlow && !signal.aborted) send({ type: 'slow', progress });
    };
    clock(SLOW_MS, signal, () => {
      isSlow = true;
      show();
    });

    const haste = isRetry && { ms: RETRY_MS, isHasty: true };
    const wait = { signal, onProgress: show, ...haste };
    winTables
      .askAbout(position, wait, async (expert, options): Promise<Command> =>
        type === 'hinted'
          ? { type, answer: await expert.hintFor(position, options) }
          : { type, answer: (await expert.rankMoves(position, options))[0] },
      )
      .then(
        (command) => signal.aborted || send(command),
        (error: FarkleError) => {
          if (!isRetry) report(error);
          if (!signal.aborted) send({ type });
        },
      );
  }
}
