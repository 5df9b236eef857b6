/** Rules from a file, standard input, JSON or a preset's name. */

import { isUtf8 } from 'node:buffer';
import { createReadStream, fstatSync, type Stats, statSync } from 'node:fs';
import { messageOf } from '../game/errors.js';
import { LONGEST_RULES_TEXT, parseRules } from '../game/parse-rules.js';
import type { Rules } from '../game/rules.js';

/** UTF-8 takes at most four bytes for a character. */
const LARGEST_FILE = 4 * LONGEST_RULES_TEXT;

export interface RulesSource {
  rules: Rules;
  /** The file that they came from, if any. */
  file?: Stats;
}

async function readText(stream: AsyncIterable<Buffer>): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > LARGEST_FILE) {
      throw new Error(`rules have at most ${LONGEST_RULES_TEXT} characters, and this is longer`);
    }
  }
  // Rules never hold a zero byte, but in UTF-16 they do, and could then pass for UTF-8.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Error('it is not UTF-8 text; save it again with the encoding UTF-8');
  }
  return new TextDecoder().decode(bytes);
}

/** Text in braces is the rules themselves. Otherwise a file of that name comes first, and then a preset. */
export async function readRules(source: string): Promise<RulesSource> {
  if (/^\s*{.*}\s*$/s.test(source)) return { rules: parseRules(source) };
  const piped = source === '-';
  try {
    const file = piped ? fstatSync(0) : statSync(source, { throwIfNoEntry: false });
    if (file && !file.isDirectory()) {
      const text = await readText(piped ? process.stdin : createReadStream(source));
      return { rules: parseRules(text), file };
    }
    if (/^[\w -]+$/.test(source)) return { rules: parseRules(source) };
    throw new Error(file ? 'it is a folder' : 'there is no such file');
  } catch (cause) {
    throw new Error(`${piped ? 'standard input' : source}: ${messageOf(cause)}`, { cause });
  }
}
