/** A win table from a URL, or in Node from a path. */

import { FarkleError, messageOf } from '../game/errors.js';
import type { Rules } from '../game/rules.js';
import { nodeModule } from '../platform/node-module.js';
import { type Bytes, readAll } from '../platform/streams.js';
import type { WinTable } from '../solver/duel/win-table.js';
import { decodeTable, largestFile } from './table-format.js';

const PATIENCE_MS = 30_000;

/** A browser may hold a request back behind a stalled one for its URL, so none is left hanging. */
async function download(url: string, limit: number, signal?: AbortSignal): Promise<Bytes> {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const late = new Error(`it did not arrive within ${PATIENCE_MS / 1000} s`);
  const timer = setTimeout(() => stop.abort(late), PATIENCE_MS);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    return await readAll(response.body, limit);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

async function readBytes(url: string, limit: number, signal?: AbortSignal): Promise<Bytes> {
  const fs = nodeModule<typeof import('node:fs')>('node:fs');
  if (!fs || /^(https?|data|blob):/i.test(url)) return download(url, limit, signal);
  const path = /^file:/i.test(url) ? new URL(url) : url;
  const stats = fs.statSync(path);
  if (!stats.isFile() || stats.size > limit) throw new Error('it is not a table file');
  return fs.readFileSync(path);
}

/** Fetches and verifies the table for these rules. Errors name the URL. */
export async function fetchTable(
  url: string,
  rules: Rules,
  signal?: AbortSignal,
): Promise<WinTable> {
  const file = await readBytes(url, largestFile(rules), signal).catch((cause: unknown) => {
    throw new FarkleError('load-failed', `cannot load ${url}: ${messageOf(cause)}`, { cause });
  });
  return decodeTable(file, rules, url);
}
