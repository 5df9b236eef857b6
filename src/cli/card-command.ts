/** `farkle-board card`: what to remember at the table. */

import { parseArgs } from 'node:util';
import { strategyCard } from '../players/strategy-card.js';
import { type CardSection, cardText } from '../words/card-text.js';
import type { Translator } from '../words/translator.js';
import { ANSWER_HELP, ANSWER_OPTIONS, readLanguage, refuseExtra, RULES_HELP } from './arguments.js';
import { withProgress } from './progress.js';
import { readRules } from './read-rules.js';
import { columns, wrapped } from './text-layout.js';
import { readCount } from './typed-values.js';

export const CARD_HELP = `Usage: farkle-board card [rules] [options]

Works out what to keep and when to bank in a game for two, and plays that
against Expert to see how well it does.

  [rules], -r, --rules ${RULES_HELP}. Default: standard
      --seeds <n>      Measure it with twice this many games. Default: 250,
                       or 50 under piggyback with a last turn or rounds
${ANSWER_HELP}

Examples:
  farkle-board card
  farkle-board card zilch --lang de
  farkle-board card '{ "preset": "boxed", "target": 5000 }' --json`;

function sectionText({ title, text, table }: CardSection, words: Translator): string {
  const advice = `${title}\n${wrapped(text)}`;
  if (!table) return advice;
  const rows = table.rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell : words.faces(cell))),
  );
  return `${advice}\n\n${columns([table.headers, ...rows])}`;
}

export async function cardCommand(args: string[]): Promise<void> {
  const options = { ...ANSWER_OPTIONS, seeds: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const source = values.rules ?? positionals.shift() ?? '{}';
  refuseExtra(positionals);
  const seeds = values.seeds === undefined ? undefined : readCount('--seeds', values.seeds);
  const words = await readLanguage(values.lang);
  const { rules } = await readRules(source);

  const card = await withProgress('Working out the card', values.quiet, (onProgress) =>
    strategyCard({ rules, seeds, exact: true, onProgress }),
  );
  if (values.json) return console.log(JSON.stringify(card));
  const { title, subtitle, sections, result } = cardText(card, rules, words);
  const advice = sections.map((section) => sectionText(section, words));
  console.log([`${title}\n${wrapped(subtitle)}`, ...advice, wrapped(result)].join('\n\n'));
}
