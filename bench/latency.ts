/** How soon Expert answers in Node, against the budgets. */

import { probe } from './probe.js';
import { printHead, printRow, quantile } from './report.js';

const COLD_STARTS = 21;
const MOVES = 5000;

interface Latency {
  firstMs: number;
  moveMs: number[];
}

function printTimes(what: string, times: number[], budgetMs: number): void {
  const [median, slow] = [0.5, 0.95].map((share) => quantile(times, share));
  const verdict = `${budgetMs} ms, ${median <= budgetMs ? 'met' : 'MISSED'}`;
  printRow(what, `${median.toFixed(2)} ms`, `${slow.toFixed(2)} ms`, verdict);
}

export function run(): void {
  const starts = Array.from({ length: COLD_STARTS }, () => probe<Latency>('latency', 0).firstMs);
  printHead('In Node', 'Median', '95th percentile', 'Budget for the median');
  printTimes('From `loadStrategy` to the first answer, cold', starts, 40);
  printTimes('`bestMove` at a new pair of scores', probe<Latency>('latency', MOVES).moveMs, 0.5);
}
