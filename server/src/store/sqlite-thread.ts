/** The thread that owns the SQLite file. Calls that arrive together share one write to the disk. */

import Sqlite from 'libsql';
import { Tinypool } from 'tinypool';
import { messageOf } from '../../../src/server-entry.js';
import type { Statement } from './database.js';
import { upgradeFrom, VERSION_QUERY, VERSION_TABLE } from './schema.js';

interface Call {
  statements: Statement[];
  resolve: (rows: unknown[]) => void;
  reject: (error: unknown) => void;
}

const sqlite = new Sqlite(Tinypool.workerData as string);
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

/** Gives the first statement's rows. The others run only if there are any. */
function runCall([first, ...others]: Statement[]): unknown[] {
  const rows = first ? run(first) : [];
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
  calls = [];
  try {
    const answers = inTransaction(() => batch.map(({ statements }) => runCall(statements)));
    batch.forEach(({ resolve }, index) => resolve(answers[index]));
  } catch (error) {
    for (const { reject } of batch) reject(plainError(error));
  }
}

function setUp(): void {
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
  throw plainError(error);
}

export default async function answer(statements: Statement[] | 'close'): Promise<unknown> {
  // Leaves all in the one file, which can then be copied.
  if (statements === 'close') return void sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  if (!calls.length) setImmediate(runBatch);
  return new Promise((resolve, reject) => calls.push({ statements, resolve, reject }));
}
