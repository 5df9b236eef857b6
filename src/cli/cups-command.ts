/** `farkle-board cups`: which of someone's dice to take. */

import { parseArgs } from 'node:util';
import { parseCup, parseDice } from '../catalogue/parse-dice.js';
import { bestCups, type RatedCup } from '../players/best-cups.js';
import { RULES_HELP, UsageError } from './arguments.js';
import { withProgress } from './progress.js';
import { diceText, dieLabel, RULES_FOR_CUPS } from './read-cups.js';
import { readRules } from './read-rules.js';
import { wrapped } from './text-layout.js';
import { readCount } from './typed-values.js';

export const CUPS_HELP = `Usage: farkle-board cups <dice> [options]

Finds the best cups that your dice make, by their expected points a turn. Fair
dice fill up a cup.

  <dice>               Names from Kingdom Come or six weights, with commas
                       between them, or a file of them
  -r, --rules <rules>  ${RULES_HELP}. Default: tavern
  -n, --count <n>      How many cups to list. Default: 5
  -a, --against <dice> An opponent's cup, or fair. Adds each cup's chance of
                       winning when it rolls first
      --json           Print JSON
  -q, --quiet          Show no progress

Examples:
  farkle-board cups "Odd die x2, Favourable die x3, Devil's head, Lucky die"
  farkle-board cups my-dice.txt --against fair --count 3
  farkle-board cups "6 0 1 1 6 4 x4, 1 1 1 1 1 1 wild 1" --json`;

const OPTIONS = {
  rules: { type: 'string', short: 'r' },
  count: { type: 'string', short: 'n' },
  against: { type: 'string', short: 'a' },
  json: { type: 'boolean' },
  quiet: { type: 'boolean', short: 'q' },
} as const;

function cupText({ cup, points, winChance }: RatedCup, rank: number): string {
  const labels = cup.map(dieLabel);
  const dice = [...new Set(labels)].map((label) => {
    const { length } = labels.filter((other) => other === label);
    return length > 1 ? `${label} ×${length}` : label;
  });
  const wins = winChance === undefined ? '' : `, wins ${(100 * winChance).toFixed(1)}%`;
  const worth = `${Math.round(points).toLocaleString('en')} points a turn${wins}`;
  return `${rank + 1}. ${worth}\n${wrapped(dice.join(', '))}`;
}

export async function cupsCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (!positionals.length) throw new UsageError('name your dice, such as "Odd die x2, Lucky die"');
  const dice = parseDice(diceText(positionals.join(' ')));
  const count = values.count === undefined ? undefined : readCount('--count', values.count);
  const { rules } = await readRules(values.rules ?? RULES_FOR_CUPS);
  const against =
    values.against === undefined ? undefined : parseCup(diceText(values.against), rules);
  const cups = await withProgress('Searching', values.quiet, (onProgress) =>
    bestCups(dice, { rules, count, against, onProgress }),
  );
  console.log(values.json ? JSON.stringify(cups) : cups.map(cupText).join('\n\n'));
}
