/** Expert at tables of three and four, against players who play for exact expected points. */

import type { Contestant } from '../src/engine.js';
import { engine, forPoints } from './built.js';
import { interval, percent, printHead, printRow } from './report.js';

const SEEDS = 3000;

export async function run(): Promise<void> {
  printHead('Seats', 'Games', 'Expert wins', 'An equal share');
  for (const seats of [3, 4]) {
    const others = Array<Contestant>(seats - 1).fill(forPoints);
    const { games, results } = await engine.simulate(['expert', ...others], { seeds: SEEDS });
    printRow(seats, games, interval(results[0]), percent(1 / seats, 2));
  }
}
