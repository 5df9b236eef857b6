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
