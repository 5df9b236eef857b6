/** Rooms and their actions in a database. */

import { randomBytes } from 'node:crypto';
import type { Action } from '../../../src/server-entry.js';
import { DAY_MS, type Limits } from '../options.js';
import { Refused } from '../refusal.js';
import type { Change, RoomState } from '../room/state.js';
import { Batches } from './batches.js';
import type { Database } from './database.js';
import { GameStore } from './game-store.js';

export interface StoredRoom {
  /** Counts the room's changes. */
  revision: number;
  state: RoomState;
  actions: Action[];
}

/** How much of a room a process has. */
export interface Known {
  revision: number;
  game: number;
  actions: number;
}

/** Rooms for one statement of a sweep, which players' actions may have to wait for. */
const SWEPT_AT_ONCE = 20;
/** How long a failed commit counts. A server that is out of service gets no other to disprove it. */
const DOUBT_MS = 10_000;

/** One statement, and so one moment: the room comes first, and then its game's actions. */
const READ = `
  SELECT -1 AS place, revision, state AS json FROM farkle_rooms WHERE id = $1
  UNION ALL
  SELECT place, 0, action FROM farkle_rooms r JOIN farkle_actions a ON room = id AND a.game = r.game
    WHERE id = $1 AND place >= CASE WHEN r.game = $2 THEN $3 ELSE 0 END
  ORDER BY place`;

const CREATE = `
  INSERT INTO farkle_rooms SELECT $1, $2, $3, $4, $4, 0, 0, $5
  WHERE (SELECT count(*) FROM farkle_rooms WHERE address = $3) < $6
    AND (SELECT count(*) FROM farkle_rooms) < $7
  ON CONFLICT DO NOTHING`;

/**
 * `changed_at` has no index, which every action would have to write. `created_at` narrows it down.
 * A room stays for as long as the host is owed one of its results.
 */
const DELETE_OLD = `
  DELETE FROM farkle_rooms WHERE changed_at < $1 AND id IN (
    SELECT id FROM farkle_rooms WHERE created_at < $1 AND changed_at < $1
      AND id NOT IN (SELECT room FROM farkle_games WHERE due_at IS NOT NULL)
    LIMIT ${SWEPT_AT_ONCE}
  ) RETURNING id`;

export class Store {
  readonly games: GameStore;
  readonly #database: Database;
  readonly #batches: Batches;
  readonly #limits: Limits;

  constructor(database: Database, limits: Limits) {
    this.games = new GameStore(database);
    this.#database = database;
    this.#batches = new Batches(database);
    this.#limits = limits;
  }

  /** The id of the room that `creator` has made, now or before. */
  async create(creator: string, address: string, state: RoomState): Promise<string> {
    const { roomsPerAddress: most, rooms } = this.#limits;
    const id = randomBytes(16).toString('hex');
    const row = [id, creator, address, Date.now(), JSON.stringify(state)];
    await this.#database.query(CREATE, [...row, most, rooms]);
    const [made] = await this.#database.query<{ id: string }>(
      'SELECT id FROM farkle_rooms WHERE creator = $1',
      [creator],
    );
    if (made) return made.id;
    const own = await this.#database.query('SELECT 1 FROM farkle_rooms WHERE address = $1', [
      address,
    ]);
    throw own.length < most
      ? new Refused('server-full', {})
      : new Refused('too-many-rooms', { most });
  }

  /** The room, with the actions of its latest game that are not known; `null` if there is none. */
  async read(id: string, known: Known): Promise<StoredRoom | null> {
    const values = [id, known.game, known.actions];
    const rows = await this.#database.query<{ revision: number; json: string }>(READ, values);
    if (!rows.length) return null;
    const [state, ...actions] = rows.map(({ json }): unknown => JSON.parse(json));
    return { revision: rows[0].revision, state: state as RoomState, actions: actions as Action[] };
  }

  /** The state of a room, without its actions. */
  async stateOf(id: string): Promise<RoomState | null> {
    const sql = 'SELECT state FROM farkle_rooms WHERE id = $1';
    const [row] = await this.#database.query<{ state: string }>(sql, [id]);
    return row ? (JSON.parse(row.state) as RoomState) : null;
  }

  /**
   * Stores a change durably, unless the room is no longer as it is known. Says whether it did. A
   * game's result is stored with its last action, so that no crash can part them.
   */
  commit(id: string, known: Known, change: Change, dueAt: number | null): Promise<boolean> {
    const { state, action, finished } = change;
    return this.#batches.commit({
      room: id,
      revision: known.revision,
      time: Date.now(),
      game: state.game,
      state: JSON.stringify(state),
      action: action && { place: known.actions, json: JSON.stringify(action) },
      finished: finished && {
        number: finished.summary.number,
        dueAt,
        summary: JSON.stringify(finished.summary),
        record: JSON.stringify(finished.record),
      },
    });
  }

  /** Once a game has begun, those before it are in their records, of which the latest are kept. */
  async tidyBefore(id: string, game: number): Promise<void> {
    await this.#database.query('DELETE FROM farkle_actions WHERE room = $1 AND game < $2', [
      id,
      game,
    ]);
    await this.#database.query(
      'DELETE FROM farkle_games WHERE room = $1 AND game < $2 AND due_at IS NULL',
      [id, game - this.#limits.gamesPerRoom],
    );
  }

  /** Forgets the addresses that no longer count towards a limit. */
  async forgetAddresses(): Promise<void> {
    const sql =
      'UPDATE farkle_rooms SET address = NULL WHERE address IS NOT NULL AND created_at < $1';
    await this.#database.query(sql, [Date.now() - DAY_MS]);
  }

  /** Deletes some of the rooms whose time is up, and gives their ids. */
  async deleteOld(): Promise<string[]> {
    const before = Date.now() - this.#limits.keepDays * DAY_MS;
    const rows = await this.#database.query<{ id: string }>(DELETE_OLD, [before]);
    return rows.map(({ id }) => id);
  }

  /** Whether the store takes writes. A nearly full disk may take this small one, and still no action. */
  async isWritable(): Promise<boolean> {
    try {
      await this.#database.query('UPDATE farkle_health SET checks = checks + 1');
      return performance.now() - this.#batches.failedAt > DOUBT_MS;
    } catch {
      return false;
    }
  }

  close(): Promise<void> {
    return this.#database.close();
  }
}
