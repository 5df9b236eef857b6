/** Long work on the main thread, cut up so that input and drawing get their turn. */

/** Leaves a wide margin to the 50 ms at which a task counts as long. */
const SLICE_MS = 8;

/** Runs `work` to its end, pausing at a `yield` whenever a slice is used up. */
export async function runInSlices<Result>(
  work: Iterator<unknown, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (let sliceStart = performance.now(); ;) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceStart = performance.now();
  }
}
