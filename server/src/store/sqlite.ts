/** SQLite, in a thread of its own, so that waiting for the disk holds up no connection. */

import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Thread } from '../thread.js';
import type { Database, Statement } from './database.js';

export async function openSqlite(file: string): Promise<Database> {
  await mkdir(dirname(file), { recursive: true });
  const thread = new Thread<Statement[] | 'close', unknown[]>('sqlite-thread', resolve(file));
  await thread.call([]).catch(async (error: unknown) => {
    await thread.end();
    throw error;
  });
  return {
    query: <Row>(sql: string, values = []) => thread.call([{ sql, values }]) as Promise<Row[]>,
    async updateAndInsert(update, inserts, values) {
      const rows = await thread.call([update, ...inserts].map((sql) => ({ sql, values })));
      return rows.length > 0;
    },
    async close() {
      await thread.call('close').finally(() => thread.end());
    },
  };
}
