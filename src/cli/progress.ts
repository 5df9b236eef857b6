/** Progress for a person at a terminal, or for a log. */

/** A log cannot redraw a line, so it gets one for each so many percent. */
const LOG_STEP = 25;

export function showProgress(stream: NodeJS.WriteStream): (fraction: number) => void {
  const step = stream.isTTY ? 1 : LOG_STEP;
  let shown = -1;
  return (fraction) => {
    const percent = Math.floor((100 * fraction) / step) * step;
    if (percent === shown) return;
    shown = percent;
    const lineEnd = stream.isTTY && percent < 100 ? '\r' : '\n';
    stream.write(`Solving: ${percent}%${lineEnd}`);
  };
}

/** Shows progress only to a person at a terminal, and wipes it when the work ends in any way. */
export async function withProgress<Result>(
  label: string,
  isQuiet: boolean | undefined,
  work: (onProgress?: (fraction: number) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (isQuiet || !stderr.isTTY) return work();
  let shown = '';
  try {
    return await work((fraction) => {
      const line = `${label}: ${Math.floor(100 * fraction)}%\r`;
      if (line !== shown) stderr.write((shown = line));
    });
  } finally {
    stderr.clearLine(0);
  }
}
