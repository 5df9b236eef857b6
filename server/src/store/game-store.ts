/** The finished games of all rooms, and which of them the host has yet to be told of. */

import type { GameSummary } from '../../../src/server-entry.js';
import type { StoredRecord } from '../room/state.js';
import type { Database } from './database.js';

export interface OwedGame {
  room: string;
  number: number;
  endedAt: number;
}

export class GameStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Latest first. */
  async summaries(room: string): Promise<GameSummary[]> {
    const sql = 'SELECT summary FROM farkle_games WHERE room = $1 ORDER BY game DESC';
    const rows = await this.#database.query<{ summary: string }>(sql, [room]);
    return rows.map(({ summary }) => JSON.parse(summary) as GameSummary);
  }

  async record(room: string, number: number): Promise<StoredRecord | null> {
    const sql = 'SELECT record FROM farkle_games WHERE room = $1 AND game = $2';
    const [row] = await this.#database.query<{ record: string }>(sql, [room, number]);
    return row ? (JSON.parse(row.record) as StoredRecord) : null;
  }

  /** Those that are due by a time, the most overdue first. */
  async owed(by: number, most: number): Promise<OwedGame[]> {
    const sql =
      'SELECT room, game, ended_at FROM farkle_games WHERE due_at <= $1 ORDER BY due_at LIMIT $2';
    type Row = { room: string; game: number; ended_at: number | string };
    const rows = await this.#database.query<Row>(sql, [by, most]);
    // PostgreSQL gives a BIGINT as text.
    return rows.map((row) => ({ room: row.room, number: row.game, endedAt: Number(row.ended_at) }));
  }

  /** Sets the time of the next try, or with `null` notes that the host has the result. */
  async setDue({ room, number }: OwedGame, dueAt: number | null): Promise<void> {
    const sql =
      'UPDATE farkle_games SET due_at = $3 WHERE room = $1 AND game = $2 AND due_at IS NOT NULL';
    await this.#database.query(sql, [room, number, dueAt]);
  }

  /** After a restart, nothing waits for the time that the last process had set. */
  async makeAllDue(): Promise<void> {
    await this.#database.query('UPDATE farkle_games SET due_at = 0 WHERE due_at IS NOT NULL');
  }
}
