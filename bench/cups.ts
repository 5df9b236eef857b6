/** Loaded dice: a cup's points, the best cups, win tables beside the plain solver, and a move. */

import type { RulesInput } from '../src/engine.js';
import { probe, timeSolve } from './probe.js';
import { duration, megabytes, printHead, printRow, quantile } from './report.js';

const SIX = 'Odd, Unbalanced, Shrinking, Strip, Unlucky, Ordinary';
const OTHER_SIX = 'Lucky, Painted, Favourable, Monk, Even, King';
const WILD_SIX = "Lucky, Devil's head, Favourable, Tengri, Even, King";
const THREE_KINDS = 'Favourable x3, Heavenly Kingdom x2, Odd';

const FOURTEEN = `${OTHER_SIX}, Odd, Unbalanced, Shrinking, Strip, Unlucky, Pie, Greasy, Wagoner`;
const WITH_WILDS = `${WILD_SIX}, Weighted, Aranka, Grimy, Trinity, Sad Greaser, Ci, Pie, Strip`;
const TWENTY = `${FOURTEEN}, Weighted, Aranka, Grimy, Trinity, Heavenly Kingdom, Ci`;
/** So alike that only a tight bound rules out any cups. */
const NEARLY_FAIR = Array.from({ length: 14 }, (_, die) =>
  [0, 1, 2, 3, 4, 5].map((face) => 200 + ((7 * die + 3 * face * face + die * face) % 47)).join(' '),
).join(', ');

const toTarget = (target: number): RulesInput => ({ preset: 'tavern', target });

const WORK: [label: string, work: string, ...dice: string[]][] = [
  ['`cupPoints`, six different dice', 'points', SIX],
  ['The same with two wilds', 'points', WILD_SIX],
  ['The first `cupPoints` in a process', 'firstPoints', SIX],
  ['`bestCups`, 14 different dice', 'best', FOURTEEN],
  ['14 with two wilds', 'best', WITH_WILDS],
  ['14 that are nearly fair', 'best', NEARLY_FAIR],
  ['20 different dice', 'best', TWENTY],
  ['A move at new scores', 'move', SIX, OTHER_SIX],
];

/** The plain solver takes minutes for six different dice, so it gets only the smaller games. */
const TABLES: [label: string, rules: RulesInput, cups: string[], hasPlain?: boolean][] = [
  ['Six different a side', 'tavern', [SIX, OTHER_SIX]],
  ['The same, with two wilds', 'tavern', [SIX, WILD_SIX]],
  ['The same to 6,000', toTarget(6000), [SIX, WILD_SIX]],
  ['Six different a side, to 1,500', toTarget(1500), [SIX, OTHER_SIX], true],
  ['Three kinds against one', 'tavern', [THREE_KINDS, 'Odd x6'], true],
];

export function run(): void {
  const solve = quantile(
    [0, 1, 2].map(() => timeSolve('worker', 'standard').ms),
    0.5,
  );
  const solves = (ms: number): string => `${Number((ms / solve).toPrecision(2))}`;
  console.log(`A solve takes ${duration(1000 * solve)}.\n`);

  printHead('Work', 'CPU time', 'Solves');
  for (const [label, work, ...dice] of WORK) {
    const { ms } = probe<{ ms: number }>('cups', work, 'tavern', ...dice);
    printRow(label, duration(1000 * ms), solves(ms));
  }

  console.log();
  printHead('Table', 'Solves', 'Memory', 'Plain solver', 'Largest difference');
  for (const [label, rules, cups, hasPlain] of TABLES) {
    const tuned = timeSolve('worker', rules, ...cups);
    const plain = hasPlain && timeSolve('plain', rules, ...cups);
    const differences = plain
      ? plain.chances.map((chance, at) => Math.abs(chance - tuned.chances[at]))
      : [];
    const beside = plain ? [solves(plain.ms), Math.max(...differences).toExponential(1)] : ['', ''];
    printRow(label, solves(tuned.ms), megabytes(tuned.peak), ...beside);
  }
}
