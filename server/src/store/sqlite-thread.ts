/** The thread that owns the SQLite file. Calls that arrive together share one write to the disk. */

import { realpathSync } from 'node:fs';
import type Sqlite from 'libsql';
import { Tinypool } from 'tinypool';
import { messageOf } from '../../../src/server-entry.js';
import type { Statement } from './database.js';
import { upgradeFrom, VERSION_QUERY, VERSION_TABLE } from './schema.js';

/** Statements of which the later ones run only if the first gives rows. Those rows are the answer. */
export type Steps = [Statement, ...Statement[]];

interface Call {
  work: Steps[];
  resolve: (rows: unknown[]) => void;
  reject: (error: unknown) => void;
}

const { default: Connection } = await import('libsql').catch((error: unknown) => {
  const [cause] = messageOf(error).split('\n');
  const machine = `${process.platform} on ${process.arch}`;
  throw new Error(`SQLite (libsql) does not load for ${machine}, so use PostgreSQL. ${cause}`);
});
const file = Tinypool.workerData as string;
let sqlite: Sqlite.Database;
let lock: Sqlite.Database | undefined;
const prepared = new Map<string, { statement: Sqlite.Statement; count: number }>();
let calls: Call[] = [];

/** The library's own errors lose their message on the way out of a thread. */
function plainError(error: unknown): Error {
  return new Error(messageOf(error));
}

function run({ sql, values }: Statement): unknown[] {
  let known = prepared.get(sql);
  if (!known) {
    const numbers = Array.from(sql.matchAll(/\$(\d+)/g), ([, number]) => Number(number));
    known = { statement: sqlite.prepare(sql.replaceAll('$', '?')), count: Math.max(0, ...numbers) };
    prepared.set(sql, known);
  }
  return known.statement.all(values.slice(0, known.count));
}

function runSteps([first, ...others]: Steps): unknown[] {
  const rows = run(first);
  if (rows.length) others.forEach(run);
  return rows;
}

function inTransaction<Result>(work: () => Result): Result {
  sqlite.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    sqlite.exec('COMMIT');
    return result;
  } finally {
    if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
  }
}

/** Nobody is answered before the commit. A failure is the disk's, and so is everybody's. */
function runBatch(): void {
  const batch = calls;
  if (!batch.length) return;
  calls = [];
  try {
    const answers = inTransaction(() => batch.map(({ work }) => work.map(runSteps)));
    batch.forEach(({ resolve }, index) => resolve(answers[index]));
  } catch (error) {
    for (const { reject } of batch) reject(plainError(error));
  }
}

/**
 * Two servers on one file would not hear of each other's changes. The lock is on a file beside it, so
 * that a backup can still read the rooms. The system lets go of it however the process ends.
 */
function takeLock(): void {
  const other = new Connection(`${realpathSync(file)}-lock`);
  try {
    other.exec('PRAGMA busy_timeout = 2000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    lock = other;
  } catch (error) {
    other.close();
    if (!/locked/.test(messageOf(error))) throw error;
    throw new Error('another room server is using it; to run several, use PostgreSQL', {
      cause: error,
    });
  }
}

function setUp(): void {
  sqlite = new Connection(file);
  takeLock();
  // FULL syncs the log at each commit, so an answer outlasts a power cut and not only a crash.
  sqlite.exec(`PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`);
  inTransaction(() => {
    sqlite.exec(VERSION_TABLE);
    const [{ version }] = run({ sql: VERSION_QUERY, values: [] }) as { version: number }[];
    sqlite.exec(upgradeFrom(version));
  });
}

try {
  setUp();
} catch (error) {
  lock?.close();
  throw plainError(error);
}

function close(): void {
  runBatch();
  try {
    // Leaves all in the one file, which can then be copied.
    sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch (error) {
    throw plainError(error);
  } finally {
    lock?.close();
  }
}

export default async function answer(work: Steps[] | 'close'): Promise<unknown> {
  if (work === 'close') return close();
  if (!calls.length) setImmediate(runBatch);
  return new Promise((resolve, reject) => calls.push({ work, resolve, reject }));
}
