/** How many games `simulate` plays on one thread in the time of a solve. */

import type { LevelName, RulesInput } from '../src/engine.js';
import { HOUSE } from './calls.js';
import { probe, timeSolve } from './probe.js';
import { printHead, printRow, quantile } from './report.js';

type Match = [contestants: LevelName[], rules: RulesInput, games: number, budget?: number];

const RUNS = 3;

const MATCHES: Match[] = [
  [['easy', 'medium'], 'standard', 8000, 8000],
  [['beginner', 'easy'], 'standard', 8000, 8000],
  [['hard', 'steady'], 'standard', 8000, 8000],
  [['expert', 'expert'], 'standard', 800, 800],
  [['expert', 'expert'], 'standard', 10_000, 800],
  [['expert', 'hard'], 'standard', 10_000],
  [['expert'], 'standard', 4000],
  [['expert', 'expert'], 'zilch', 800],
  [['expert', 'expert', 'expert', 'expert'], 'standard', 40],
  [['hard', 'medium'], HOUSE, 4000],
  [['expert', 'expert'], HOUSE, 200],
];

export function run(): void {
  printHead('Match', 'Rules', 'Games', 'Games a solve', 'Budget');
  for (const [contestants, rules, games, budget] of MATCHES) {
    // Other programs slow even CPU time, by an amount that changes from minute to minute.
    const runs = Array.from({ length: budget ? RUNS : 1 }, () => ({
      solve: timeSolve('worker', 'standard').ms,
      match: probe<{ ms: number }>('matches', contestants, rules, games).ms,
    }));
    const rate = Math.round(
      quantile(
        runs.map(({ solve, match }) => (games * solve) / match),
        0.5,
      ),
    );
    const verdict = budget ? `${budget}, ${rate >= budget ? 'met' : 'MISSED'}` : '';
    printRow(
      contestants.join(' v '),
      typeof rules === 'string' ? rules : 'house',
      games,
      rate,
      verdict,
    );
  }
}
