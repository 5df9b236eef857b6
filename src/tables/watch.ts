/** How a caller follows, and gives up on, work that may take seconds. */
export interface Watch {
  /** Rejects the call with the signal's reason. The work stops once nobody else waits for it. */
  signal?: AbortSignal;
  /** Called with 0 to 1 while a table is being solved, and with 1 when it is ready. */
  onProgress?(fraction: number): void;
}

/** The same within the engine. */
export interface WatchWithPriority extends Watch {
  /** Nobody waits for the result, so other work goes first. */
  isBackground?: boolean;
}

/** For several pieces of work at once: a listener for each one's progress. `report` gets their mean. */
export function jointProgress(
  count: number,
  report?: (fraction: number) => void,
): ((fraction: number) => void)[] {
  const done = Array<number>(count).fill(0);
  return done.map((_part, index) => (fraction) => {
    done[index] = fraction;
    report?.(done.reduce((sum, part) => sum + part) / count);
  });
}
