/** Time as the board uses it, and the limit that it puts on every wait for the network. */

import { FarkleError, messageOf } from '../../game/errors.js';

/** Calls back after a pause, unless the signal aborts first. Tests bring their own. */
export type Clock = (ms: number, signal: AbortSignal, callback: () => void) => void;

export const REAL_CLOCK: Clock = (ms, signal, callback) => {
  const cancel = (): void => clearTimeout(timer);
  const timer = setTimeout(() => {
    signal.removeEventListener('abort', cancel);
    callback();
  }, ms);
  signal.addEventListener('abort', cancel);
};

/** How long a player waits on silence. With the pauses around it, a move comes within 10 s. */
export const PATIENCE_MS = 7000;

/** Any failure to load, as the error that `farkle-error` carries. */
export function loadError(cause: unknown): FarkleError {
  if (cause instanceof FarkleError) return cause;
  return new FarkleError('load-failed', messageOf(cause), { cause });
}

export interface Wait {
  /** What is waited for, as an error names it. */
  what: string;
  clock: Clock;
  /** Ends the wait early. It then never settles, since whoever waited has moved on. */
  signal: AbortSignal;
  ms?: number;
}

/**
 * Runs some work, and fails once that has given no sign of life for `ms`. The work's signal aborts
 * when the wait ends in any way.
 */
export function patiently<Result>(
  { what, clock, signal, ms = PATIENCE_MS }: Wait,
  work: (signal: AbortSignal, alive: () => void) => Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const wait = new AbortController();
    let silence: AbortController | undefined;
    const end = (settle?: () => void): void => {
      if (wait.signal.aborted) return;
      signal.removeEventListener('abort', leave);
      silence?.abort();
      wait.abort();
      settle?.();
    };
    const leave = (): void => end();
    const fail = (cause: unknown): void => end(() => reject(loadError(cause)));
    const alive = (): void => {
      if (wait.signal.aborted) return;
      silence?.abort();
      silence = new AbortController();
      clock(ms, silence.signal, () => fail(`no answer for ${what} in ${ms / 1000} s`));
    };
    if (signal.aborted) return;
    signal.addEventListener('abort', leave);
    alive();
    work(wait.signal, alive).then((result) => end(() => resolve(result)), fail);
  });
}
