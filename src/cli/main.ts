#!/usr/bin/env node
/** The `farkle-board` command. */

import { readFileSync } from 'node:fs';
import { messageOf, quote } from '../game/errors.js';
import { ADVISE_HELP, adviseCommand } from './advise-command.js';
import { isUsageError, UsageError } from './arguments.js';
import { CARD_HELP, cardCommand } from './card-command.js';
import { CUPS_HELP, cupsCommand } from './cups-command.js';
import { SIMULATE_HELP, simulateCommand } from './simulate-command.js';
import { SOLVE_HELP, solveCommand } from './solve-command.js';

interface Command {
  /** Its line in the list of commands. */
  summary: string;
  /** Starts with a line of usage. */
  help: string;
  /** Prints its result, or throws. */
  run(args: string[]): Promise<void>;
}

const COMMANDS = new Map<string, Command>([
  ['advise', { summary: 'Rank the moves of a roll', help: ADVISE_HELP, run: adviseCommand }],
  ['card', { summary: 'Work out a strategy card', help: CARD_HELP, run: cardCommand }],
  ['cups', { summary: 'Find the best of your loaded dice', help: CUPS_HELP, run: cupsCommand }],
  ['simulate', { summary: 'Play many games', help: SIMULATE_HELP, run: simulateCommand }],
  ['solve', { summary: 'Write the win table for some rules', help: SOLVE_HELP, run: solveCommand }],
]);

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

const HELP = `Usage: farkle-board <${[...COMMANDS.keys()].join('|')}> [options]

${Array.from(COMMANDS, ([name, { summary }]) => `  ${name.padEnd(15)}${summary}`).join('\n')}

  -h, --help     Show this help or, after a command, its options and examples
  -v, --version  Show the version

Examples:
  farkle-board advise 1 1 5 2 3 4 --turn 350 --scores 4200,5100
  farkle-board card zilch
  farkle-board simulate expert hard --rules boxed

Exits with 0 on success, ${EXIT_FAILED} for unusable rules, positions or files, and ${EXIT_USAGE} for wrong
arguments.`;

function packageVersion(): string {
  const manifest = readFileSync(new URL(import.meta.resolve('farkle-board/package.json')), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function main(args: string[]): Promise<number> {
  const has = (...flags: string[]): boolean => flags.some((flag) => args.includes(flag));
  const [name, ...rest] = args;
  const command = COMMANDS.get(name === 'help' ? rest[0] : name);
  const help = command?.help ?? HELP;
  try {
    if (name === 'help' || has('-h', '--help')) console.log(help);
    else if (has('-v', '--version')) console.log(packageVersion());
    else if (command) await command.run(rest);
    else if (!name || name.startsWith('-')) throw new UsageError('name a command');
    else throw new UsageError(`there is no command ${quote(name)}`);
    return 0;
  } catch (error) {
    // Node goes on about a case that none of the commands has.
    console.error(`farkle-board: ${messageOf(error).replace(/\. To specify a positional.*/s, '')}`);
    if (!isUsageError(error)) return EXIT_FAILED;
    console.error(`${help.split('\n')[0]} (or --help)`);
    return EXIT_USAGE;
  }
}

process.exitCode = await main(process.argv.slice(2));
