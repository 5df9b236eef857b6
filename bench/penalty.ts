/** Expert under `farklePenalty`, against an Expert that ignores the penalty. */

import type { Contestant } from '../src/engine.js';
import { engine } from './built.js';
import { interval, printHead, printRow } from './report.js';

const SEEDS = 10_000;

export async function run(): Promise<void> {
  printHead('Rules', 'Games', 'Counting the penalty wins');
  for (const rules of ['additive', 'zilch'] as const) {
    const strategy = await engine.loadStrategy({ rules });
    const unaware: Contestant = (position) => strategy.bestMove({ ...position, farkles: [0, 0] });
    const { games, results } = await engine.simulate(['expert', unaware], { rules, seeds: SEEDS });
    printRow(rules, games, interval(results[0]));
  }
}
