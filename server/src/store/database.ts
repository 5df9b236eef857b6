/** What the store needs of SQLite or PostgreSQL. Both take the same SQL, with `$1` for values. */

export type Value = string | number | null;

export interface Statement {
  sql: string;
  values: Value[];
}

/** One room's change, as the tables hold it. */
export interface Commit {
  room: string;
  /** The revision that it follows. If the room has another, nothing of the commit is stored. */
  revision: number;
  time: number;
  game: number;
  state: string;
  action?: { place: number; json: string };
  finished?: { number: number; dueAt: number | null; summary: string; record: string };
}

export interface Database {
  /** Runs one statement, and gives its rows once any change is on disk. */
  query<Row>(sql: string, values?: Value[]): Promise<Row[]>;
  /** Stores changes to different rooms in one transaction, and says of each whether it was in time. */
  commit(commits: Commit[]): Promise<boolean[]>;
  close(): Promise<void>;
}
