/** `farkle-board solve`: from rules to a win table's file. */

import { parseArgs } from 'node:util';
import { checkCupsPlayable } from '../game/playable.js';
import { rulesKey } from '../game/rules.js';
import { firstChance } from '../solver/duel/turn-chance.js';
import { duelOf } from '../solver/duel/win-table.js';
import { encodeTable } from '../tables/encode-table.js';
import { solvableRules } from '../tables/load-table.js';
import { solveTable } from '../tables/solve-table.js';
import { refuseExtra, RULES_HELP, UsageError } from './arguments.js';
import { checkOutput, writeWhole } from './output-file.js';
import { showProgress } from './progress.js';
import { CUP_OPTION, cupHelp, readCups } from './read-cups.js';
import { readRules } from './read-rules.js';

export const SOLVE_HELP = `Usage: farkle-board solve <rules> -o <file>

Solves two-player Farkle under some rules, and writes the win table for the
board's table-url attribute or the engine's tableUrl option.

  <rules>              ${RULES_HELP}
${cupHelp('player, in order of play')}
  -o, --output <file>  Where to write the table
  -q, --quiet          Show no progress

Example:
  rules.json           { "preset": "boxed", "target": 5000 }
  farkle-board solve rules.json -o house.bin`;

const OPTIONS = {
  ...CUP_OPTION,
  output: { type: 'string', short: 'o' },
  quiet: { type: 'boolean', short: 'q' },
} as const;

/** Writes the table, and prints a summary. Whatever can be refused is refused before the solve. */
export async function solveCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { output, quiet } = values;
  const [source, ...extra] = positionals;
  if (!source) throw new UsageError('name a file of rules, or a preset');
  refuseExtra(extra);
  if (!output) throw new UsageError('name the file to write, with -o');
  const { rules, file: rulesFile } = await readRules(source);
  const cups = readCups(values.cup, 2, rules) ?? [];
  checkCupsPlayable(rules, cups);
  const path = checkOutput(output, rulesFile);

  const onProgress = quiet ? undefined : showProgress(process.stderr);
  const table = await solveTable(solvableRules(duelOf(rules, cups[0], cups[1])), { onProgress });
  const file = await encodeTable(table);
  writeWhole(path, file);

  const key = rulesKey(table.rules);
  const summary = [
    `Wrote ${output} (${file.length} bytes).`,
    `Rules: ${key === '{}' ? 'standard' : key}`,
    `The first player wins ${(100 * firstChance(table, cups[0])).toFixed(2)}% of games.`,
  ];
  if (rules.farklePenalty && !table.rules.farklePenalty)
    summary.push('With these rules, tables leave out farklePenalty, and so does that figure.');
  if (table.isRough)
    summary.push('Scores fall too far for an exact table, so this is an estimate.');
  if (rules.floorAtZero && table.rules.farklePenalty && !table.rules.floorAtZero)
    summary.push('With rounds, tables leave out floorAtZero, and so does that figure.');
  console.log(summary.join('\n'));
}
