/** PostgreSQL, which several processes may share. */

import pg from 'pg';
import { failure } from '../log.js';
import type { Settings } from '../options.js';
import type { Database, Value } from './database.js';
import { upgradeFrom, VERSION_QUERY, VERSION_TABLE } from './schema.js';

const PATIENCE_MS = 5000;

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//.test(database);
}

export function clientConfig(connectionString: string): pg.ClientConfig {
  return {
    connectionString,
    application_name: 'farkle-board-server',
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  };
}

async function upgrade(address: string): Promise<void> {
  const client = new pg.Client({ ...clientConfig(address), query_timeout: undefined });
  client.on('error', () => {}); // The query under way rejects with it.
  try {
    await client.connect();
    // Processes that start together take turns.
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('farkle_schema'))`);
    await client.query(VERSION_TABLE);
    const { rows } = await client.query<{ version: number }>(VERSION_QUERY);
    await client.query(`${upgradeFrom(rows[0].version)} COMMIT`);
  } finally {
    await client.end();
  }
}

export async function openPostgres({ database, log }: Settings): Promise<Database> {
  await upgrade(database);
  const pool = new pg.Pool(clientConfig(database));
  pool.on('error', (error) => log(failure('database-connection-lost', error)));
  // A statement with a name is parsed once for each connection, and not for each action.
  const names = new Map<string, string>();
  async function query<Row>(text: string, values?: Value[]): Promise<Row[]> {
    if (!names.has(text)) names.set(text, `farkle_${names.size}`);
    return (await pool.query({ name: names.get(text), text, values })).rows as Row[];
  }
  return {
    query,
    async updateAndInsert(update, inserts, values) {
      const others = inserts.map((insert, index) => `, added${index} AS (${insert} FROM updated)`);
      const sql = `WITH updated AS (${update})${others.join('')} SELECT 1 FROM updated`;
      return (await query(sql, values)).length > 0;
    },
    close: () => pool.end(),
  };
}
