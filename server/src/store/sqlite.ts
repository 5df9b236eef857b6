/** SQLite, in a thread of its own, so that waiting for the disk holds up no connection. */

import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Thread } from '../thread.js';
import type { Commit, Database } from './database.js';
import type { Steps } from './sqlite-thread.js';

const UPDATE = `
  UPDATE farkle_rooms SET revision = revision + 1, changed_at = $3, game = $4, state = $5
  WHERE id = $1 AND revision = $2 RETURNING id`;
const ADD_ACTION = 'INSERT INTO farkle_actions VALUES ($1, $2, $3, $4)';
const ADD_GAME = 'INSERT INTO farkle_games VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING';

function stepsOf({ room, revision, time, game, state, action, finished }: Commit): Steps {
  const steps: Steps = [{ sql: UPDATE, values: [room, revision, time, game, state] }];
  if (action) steps.push({ sql: ADD_ACTION, values: [room, game, action.place, action.json] });
  if (finished) {
    const { number, dueAt, summary, record } = finished;
    steps.push({ sql: ADD_GAME, values: [room, number, time, dueAt, summary, record] });
  }
  return steps;
}

export async function openSqlite(file: string): Promise<Database> {
  await mkdir(dirname(file), { recursive: true });
  const thread = new Thread<Steps[] | 'close', unknown[][]>('sqlite-thread', resolve(file));
  await thread.call([]).catch(async (error: unknown) => {
    await thread.end();
    throw error;
  });
  let isClosed = false;
  // Ending the thread in the middle of a statement would make libsql abort the whole process.
  const call = (work: Steps[]): Promise<unknown[][]> =>
    isClosed ? Promise.reject(new Error('the database is closed')) : thread.call(work);
  return {
    async query<Row>(sql: string, values = []) {
      return (await call([[{ sql, values }]]))[0] as Row[];
    },
    async commit(commits) {
      return (await call(commits.map(stepsOf))).map((rows) => rows.length > 0);
    },
    async close() {
      isClosed = true;
      await thread.call('close').finally(() => thread.end());
    },
  };
}
