#!/usr/bin/env node
/** The `farkle-board` command. */

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf, quote } from '../game/errors.js';
import { PRESET_NAMES } from '../game/rules.js';
import { solveCommand, type SolveRequest } from './solve-command.js';

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

const USAGE = 'Usage: farkle-board solve <rules> -o <file>';

const HELP = `${USAGE}

Solves two-player Farkle under some rules, and writes the win table for the
board's table-url attribute or the engine's tableUrl option.

  <rules>              A JSON file of rules, - for standard input, or a preset:
                       ${PRESET_NAMES.join(', ')}
  -o, --output <file>  Where to write the table
  -q, --quiet          Show no progress
  -h, --help           Show this help
  -v, --version        Show the version

Example:
  rules.json           { "preset": "boxed", "target": 5000 }
  farkle-board solve rules.json -o house.bin

Exits with 0 on success, ${EXIT_FAILED} for unusable rules or files, and ${EXIT_USAGE} for wrong arguments.`;

const OPTIONS = {
  output: { type: 'string', short: 'o' },
  quiet: { type: 'boolean', short: 'q', default: false },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function packageVersion(): string {
  const manifest = readFileSync(new URL(import.meta.resolve('farkle-board/package.json')), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** What the arguments ask for: a solve, or some text to print. */
function readArguments(): SolveRequest | string {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, source, ...extra] = positionals;
  if (values.help || command === 'help') return HELP;
  if (values.version) return packageVersion();
  if (!command) throw new Error('name a command');
  if (command !== 'solve') throw new Error(`there is no command ${quote(command)}`);
  if (!source) throw new Error('name a file of rules, or a preset');
  if (extra.length) throw new Error(`unexpected argument ${quote(extra[0])}`);
  if (!values.output) throw new Error('name the file to write, with -o');
  return { source, output: values.output, quiet: values.quiet };
}

async function main(): Promise<number> {
  let request: SolveRequest | string;
  try {
    request = readArguments();
  } catch (error) {
    console.error(`farkle-board: ${messageOf(error)}\n${USAGE} (or --help)`);
    return EXIT_USAGE;
  }
  try {
    console.log(typeof request === 'string' ? request : await solveCommand(request));
    return 0;
  } catch (error) {
    console.error(`farkle-board: ${messageOf(error)}`);
    return EXIT_FAILED;
  }
}

process.exitCode = await main();
