/** A win table from a URL, or in Node from a path. */

import { FarkleError, messageOf } from '../game/errors.js';
import type { Rules } from '../game/rules.js';
import { nodeModule } from './node-module.js';
import { type Bytes, readAll } from './streams.js';
import { decodeTable } from './table-format.js';
import type { WinTable } from './win-table.js';

/** The largest table has 160,000 entries of at most four bytes. */
const LARGEST_FILE = 1_000_000;
const PATIENCE_MS = 30_000;

async function readBytes(url: string): Promise<Bytes> {
  const fs = nodeModule<typeof import('node:fs')>('node:fs');
  if (fs && !/^(https?|data|blob):/i.test(url)) {
    const path = /^file:/i.test(url) ? new URL(url) : url;
    const stats = fs.statSync(path);
    if (!stats.isFile() || stats.size > LARGEST_FILE) throw new Error('it is not a table file');
    return fs.readFileSync(path);
  }
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  return readAll(response.body, LARGEST_FILE);
}

/** Fetches and verifies the table for these rules. Errors name the URL. */
export async function fetchTable(url: string, rules: Rules): Promise<WinTable> {
  const file = await readBytes(url).catch((cause: unknown) => {
    throw new FarkleError('load-failed', `cannot load ${url}: ${messageOf(cause)}`, { cause });
  });
  return decodeTable(file, rules, url);
}
