/** In a page: times `loadStrategy` and its first answer, in milliseconds. */

import { loadStrategy } from '../../dist/engine.min.js';

window.timeStrategy = async (rules) => {
  // Leaves the task in which the debugger called this, which has work of the debugger's in it.
  await new Promise((resume) => setTimeout(resume));
  const startTime = performance.now();
  const strategy = await loadStrategy({ rules });
  strategy.bestMove({ scores: [0, 0], dice: [1, 2, 3, 3, 4, 5] });
  return performance.now() - startTime;
};
