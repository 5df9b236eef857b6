/**
 * The tables. A change to them, or to the JSON in them, is a new step: old steps never change. Only
 * an optional field that an earlier release can ignore needs none.
 */

const STEPS = [
  `CREATE TABLE farkle_rooms (
    id TEXT PRIMARY KEY,
    creator TEXT NOT NULL UNIQUE,
    address TEXT,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    revision INTEGER NOT NULL,
    game INTEGER NOT NULL,
    state TEXT NOT NULL
  );
  CREATE INDEX farkle_rooms_by_address ON farkle_rooms (address) WHERE address IS NOT NULL;
  CREATE INDEX farkle_rooms_by_age ON farkle_rooms (created_at);
  CREATE TABLE farkle_actions (
    room TEXT NOT NULL REFERENCES farkle_rooms ON DELETE CASCADE,
    game INTEGER NOT NULL,
    place INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (room, game, place)
  );`,
  // `due_at` is when the host's hook is to be called, and is null once that has returned.
  `CREATE TABLE farkle_games (
    room TEXT NOT NULL REFERENCES farkle_rooms ON DELETE CASCADE,
    game INTEGER NOT NULL,
    ended_at BIGINT NOT NULL,
    due_at BIGINT,
    summary TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (room, game)
  );
  CREATE INDEX farkle_games_due ON farkle_games (due_at) WHERE due_at IS NOT NULL;
  CREATE TABLE farkle_health (checks BIGINT NOT NULL);
  INSERT INTO farkle_health VALUES (0);`,
];

export const VERSION_TABLE = 'CREATE TABLE IF NOT EXISTS farkle_schema (version INTEGER NOT NULL)';
export const VERSION_QUERY = 'SELECT coalesce(max(version), 0) AS version FROM farkle_schema';

/** The SQL that brings a database up to date from a version, which is 0 for an empty one. */
export function upgradeFrom(version: number): string {
  if (version > STEPS.length) {
    throw new Error(`its schema is version ${version}, and this release knows ${STEPS.length}`);
  }
  const steps = STEPS.map(
    (sql, index) => `${sql} INSERT INTO farkle_schema VALUES (${index + 1});`,
  );
  return steps.slice(version).join('\n');
}
