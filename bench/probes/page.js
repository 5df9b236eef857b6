/** In a page: times `loadStrategy` and its first answer, and how long the page is held up. */

import { loadStrategy } from '../../dist/engine.min.js';

window.timeStrategy = async (rules) => {
  // The wait between two ticks is at least as long as any task between them.
  let lastTick = performance.now();
  let longestWaitMs = 0;
  const tick = () => {
    longestWaitMs = Math.max(longestWaitMs, performance.now() - lastTick);
    lastTick = performance.now();
  };
  const ticker = setInterval(tick);

  const started = performance.now();
  const strategy = await loadStrategy({ rules });
  tick();
  clearInterval(ticker);
  strategy.bestMove({ scores: [0, 0], dice: [1, 2, 3, 3, 4, 5] });
  return { firstMs: performance.now() - started, longestWaitMs };
};
