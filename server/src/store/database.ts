/** What the store needs of SQLite or PostgreSQL. Both take the same SQL, with `$1` for values. */

export type Value = string | number | null;

export interface Statement {
  sql: string;
  values: Value[];
}

export interface Database {
  /** Runs one statement, and gives its rows once any change is on disk. */
  query<Row>(sql: string, values?: Value[]): Promise<Row[]>;
  /**
   * Runs `update`, which returns its rows, and in the same transaction the `inserts` if there are any.
   * Each of those is an `INSERT … SELECT` without a `WHERE`. All draw on one list of values.
   */
  updateAndInsert(update: string, inserts: string[], values: Value[]): Promise<boolean>;
  close(): Promise<void>;
}
