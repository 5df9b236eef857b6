/** PostgreSQL, which several processes may share. */

import pg from 'pg';
import { failure } from '../log.js';
import type { Settings } from '../options.js';
import type { Database, Value } from './database.js';
import { upgradeFrom, VERSION_QUERY, VERSION_TABLE } from './schema.js';

const PATIENCE_MS = 5000;

/** The subquery takes the rooms one by one, in the order given and by their index, whatever the plan. */
const COMMIT = `
  WITH given AS MATERIALIZED (
    SELECT g.* FROM json_to_recordset($1) AS g (room TEXT, revision INTEGER, time BIGINT,
      game INTEGER, state TEXT, place INTEGER, json TEXT, number INTEGER, "dueAt" BIGINT,
      summary TEXT, record TEXT),
    LATERAL (SELECT FROM farkle_rooms WHERE id = g.room AND revision = g.revision FOR NO KEY UPDATE) r
  ), rooms AS (
    UPDATE farkle_rooms r SET revision = g.revision + 1, changed_at = time, game = g.game, state = g.state
    FROM given g WHERE id = room AND id = ANY (ARRAY (SELECT room FROM given))
  ), actions AS (
    INSERT INTO farkle_actions SELECT room, game, place, json FROM given WHERE json IS NOT NULL
  ), games AS (
    INSERT INTO farkle_games SELECT room, number, time, "dueAt", summary, record FROM given
    WHERE record IS NOT NULL ON CONFLICT DO NOTHING
  )
  SELECT room FROM given`;

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//.test(database);
}

/** To psql, `sslmode=require` means encrypted. The driver would also demand a known certificate. */
function withPsqlSslMode(address: string): string {
  const given = new URLSearchParams(address.split('?').at(1));
  const mode = given.get('sslmode') ?? process.env.PGSSLMODE;
  if ((mode !== 'require' && mode !== 'prefer') || given.has('uselibpqcompat')) return address;
  return `${address}${address.includes('?') ? '&' : '?'}sslmode=${mode}&uselibpqcompat=true`;
}

export function clientConfig(address: string): pg.ClientConfig {
  return {
    connectionString: withPsqlSslMode(address),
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
    async commit(commits) {
      // In one order everywhere, so that two processes never wait for each other's rows.
      const sorted = commits.toSorted((one, other) => (one.room < other.room ? -1 : 1));
      const flat = sorted.map(({ action, finished, ...room }) => ({
        ...room,
        ...action,
        ...finished,
      }));
      const rows = await query<{ room: string }>(COMMIT, [JSON.stringify(flat)]);
      const stored = new Set(rows.map(({ room }) => room));
      return commits.map(({ room }) => stored.has(room));
    },
    close: () => pool.end(),
  };
}
