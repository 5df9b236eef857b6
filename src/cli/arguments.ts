/** What the commands' arguments have in common. */

import { quote } from '../game/errors.js';
import { PRESET_NAMES } from '../game/rules.js';
import { canonical, languages, translatorFor } from '../words/languages.js';
import type { Translator } from '../words/translator.js';

/** Arguments that cannot be understood. The command's usage follows its message. */
export class UsageError extends Error {}

/** Ours, or one from Node's `parseArgs`. */
export function isUsageError(error: unknown): boolean {
  const { code } = Object(error) as { code?: unknown };
  return error instanceof UsageError || String(code).startsWith('ERR_PARSE_ARGS');
}

export function refuseExtra([extra]: string[]): void {
  if (extra !== undefined) throw new UsageError(`unexpected argument ${quote(extra)}`);
}

/** For the second column of a command's help. */
export const RULES_HELP = `A file of rules, JSON, - for standard input, or a preset:
                       ${PRESET_NAMES.slice(0, 5).join(', ')},
                       ${PRESET_NAMES.slice(5).join(', ')}`;

/** The options of a command that answers in sentences. */
export const ANSWER_OPTIONS = {
  rules: { type: 'string', short: 'r' },
  lang: { type: 'string' },
  json: { type: 'boolean' },
  quiet: { type: 'boolean', short: 'q' },
} as const;

export const ANSWER_HELP = `      --lang <tag>     The language of the answer, such as de. Default: en
      --json           Print JSON
  -q, --quiet          Show no progress`;

/** A language that is not there is refused, where the board would fall back on English. */
export async function readLanguage(typed = 'en'): Promise<Translator> {
  const words = await translatorFor(typed);
  if (words.lang === canonical(typed, '')) return words;
  const known = languages().map(([tag]) => tag);
  throw new UsageError(`--lang must be one of ${known.join(', ')}; got ${quote(typed)}`);
}
