/** `farkle-board solve`: from rules to a win table's file. */

import { firstChance } from '../solver/duel/turn-chance.js';
import { tableKey } from '../solver/duel/win-table.js';
import { encodeTable } from '../tables/encode-table.js';
import { solvableRules } from '../tables/load-table.js';
import { solveTable } from '../tables/solve-table.js';
import { checkOutput, writeWhole } from './output-file.js';
import { showProgress } from './progress.js';
import { readRules } from './read-rules.js';

export interface SolveRequest {
  /** A file of rules, `-` for standard input, or a preset's name. */
  source: string;
  output: string;
  quiet: boolean;
}

/** Writes the table, and returns a summary. Whatever can be refused is refused before the solve. */
export async function solveCommand({ source, output, quiet }: SolveRequest): Promise<string> {
  const { rules, file: rulesFile } = await readRules(source);
  const path = checkOutput(output, rulesFile);

  const onProgress = quiet ? undefined : showProgress(process.stderr);
  const table = await solveTable(solvableRules(rules), { onProgress });
  const file = await encodeTable(table);
  writeWhole(path, file);

  const key = tableKey(table.rules);
  const summary = [
    `Wrote ${output} (${file.length} bytes).`,
    `Rules: ${key === '{}' ? 'standard' : key}`,
    `The first player wins ${(100 * firstChance(table)).toFixed(2)}% of games.`,
  ];
  if (rules.farklePenalty && !table.rules.farklePenalty)
    summary.push('With these rules, tables leave out farklePenalty, and so does that figure.');
  if (table.isRough)
    summary.push('Scores fall too far for an exact table, so this is an estimate.');
  if (rules.floorAtZero && table.rules.farklePenalty && !table.rules.floorAtZero)
    summary.push('With rounds, tables leave out floorAtZero, and so does that figure.');
  return summary.join('\n');
}
