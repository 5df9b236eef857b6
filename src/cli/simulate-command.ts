/** `farkle-board simulate`: who wins, how much rolling first is worth, and how long a game is. */

import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { checkInteger } from '../game/checks.js';
import { resolveRules } from '../game/resolve-rules.js';
import { PRESET_NAMES, type Rules, rulesKey } from '../game/rules.js';
import { checkLevel, LEVEL_NAMES } from '../game/setup.js';
import type { Simulation, WinShare } from '../players/tally.js';
import { RULES_HELP, UsageError } from './arguments.js';
import { withProgress } from './progress.js';
import { CUP_OPTION, cupHelp, readCups, RULES_FOR_CUPS } from './read-cups.js';
import { readRules } from './read-rules.js';
import { isBotFile, playOnThreads, prepareShare } from './simulate-threads.js';
import { readCount } from './typed-values.js';

export const SIMULATE_HELP = `Usage: farkle-board simulate [<contestant>...] [options]

Plays 1 to 8 contestants against each other on every core. Says how often each
wins, how much rolling first is worth, and how many turns a game takes.

  <contestant>         ${LEVEL_NAMES.join(', ')}, or a .js
                       file whose default export is a function from a position
                       to a move. Default: expert expert
  -r, --rules <rules>  ${RULES_HELP}.
                       Default: standard, or with --cup tavern
${cupHelp('contestant, in order')}
  -n, --seeds <n>      How many sets of dice to play, each once with every
                       contestant rolling first. Default: 1000
      --seed <text>    Another text gives other dice
      --exact          Under a penalty, have Expert wait for the exact table
      --threads <n>    Default: one for each core. It changes no result
      --json           Print JSON
  -q, --quiet          Show no progress

Examples:
  farkle-board simulate --rules zilch --seeds 50000
  farkle-board simulate ./my-bot.js hard --json
  farkle-board simulate medium --rules house.json`;

const OPTIONS = {
  ...CUP_OPTION,
  rules: { type: 'string', short: 'r' },
  seeds: { type: 'string', short: 'n' },
  seed: { type: 'string' },
  exact: { type: 'boolean', default: false },
  threads: { type: 'string' },
  json: { type: 'boolean' },
  quiet: { type: 'boolean', short: 'q' },
} as const;

const CODE = 'invalid-argument';
const MOST_THREADS = 256;
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

function sharesText(labels: string[], shares: WinShare[]): string {
  const width = Math.max(...labels.map(({ length }) => length));
  const percent = (share: number): string => (100 * share).toFixed(1);
  const line = ({ share, margin }: WinShare, index: number): string =>
    `  ${labels[index].padEnd(width)}  ${percent(share).padStart(5)}% ± ${percent(margin)}`;
  return shares.map(line).join('\n');
}

function reportOf(
  { games, results, byPlace, turns }: Simulation,
  names: string[],
  rules: Rules,
): string {
  const key = rulesKey(rules);
  const preset = PRESET_NAMES.find((name) => rulesKey(resolveRules(name)) === key);
  const played = `${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'} under ${preset ?? key}.`;
  const length =
    `takes ${turns.mean.toFixed(1)} turns on average: ` +
    `at most ${turns.median} in half of the games,\nand at most ${turns.p90} in nine out of ten.`;
  if (names.length === 1) return `${played}\n\nAlone, ${names[0]} ${length}`;
  const places = names.map((_name, place) => `Rolls ${PLACES[place]}`);
  return [
    `${played} The margins are 95% intervals.`,
    `Wins by contestant:\n${sharesText(names, results)}`,
    `Wins by place:\n${sharesText(places, byPlace)}`,
    `The winner ${length}`,
  ].join('\n\n');
}

function readContestant(name: string): string {
  if ((PRESET_NAMES as readonly string[]).includes(name)) {
    throw new UsageError(`${name} is a set of rules, not a contestant: write --rules ${name}`);
  }
  return isBotFile(name) ? name : checkLevel(CODE, 'a contestant that is not a .js file', name);
}

export async function simulateCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { seed, exact, json, quiet } = values;
  const names = (positionals.length ? positionals : ['expert', 'expert']).map(readContestant);
  const seeds = values.seeds === undefined ? undefined : readCount('--seeds', values.seeds);
  const wanted =
    values.threads === undefined
      ? Math.min(availableParallelism(), MOST_THREADS)
      : readCount('--threads', values.threads);
  const threads = checkInteger(CODE, '--threads', wanted, [1, MOST_THREADS]);
  const { rules } = await readRules(values.rules ?? (values.cup ? RULES_FOR_CUPS : '{}'));
  const cups = readCups(values.cup, names.length, rules);

  const share = await withProgress('Solving', quiet, (onProgress) =>
    prepareShare({ names, rules, cups, seeds, seed }, exact, onProgress),
  );
  const result = await withProgress('Playing', quiet, (onProgress) =>
    playOnThreads(share, threads, onProgress),
  );
  console.log(json ? JSON.stringify(result) : reportOf(result, names, rules));
}
