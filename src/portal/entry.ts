/** One entry as text: a game's data and its version. docs/portal.md describes the format. */

const FORMAT = 1;

/** What an import brought to one entry, for telling the player. */
export interface Arrivals {
  /** Finished games. */
  results?: number;
  /** Games under way. */
  games?: number;
  /** Settings. */
  settings?: number;
}

/** What a game tells the portal when it joins. Its data is anything that JSON can hold. */
export interface PortalGame<Data> {
  /** The game's name on this site: 1 to 64 letters, digits, `_`, `.` or `-`. */
  id: string;
  /** The version of the data that the game writes, from 1. */
  version: number;
  /** Gives the data in today's form. Throws if it is damaged, or with `code: 'newer-version'`. */
  check(data: unknown, version: number): Data;
  /** Combines an entry with an imported copy. Merging the same copy again must change nothing. */
  merge(here: Data, incoming: Data): Data;
  /** Counts what an import brought to an entry. */
  describe?(before: Data | undefined, after: Data): Arrivals;
}

/** An entry's data, or why it cannot be used. */
export type Reading<Data> =
  { data: Data; fault?: undefined } | { data?: undefined; fault: 'newer' | 'damaged' };

export function writeEntry(version: number, data: unknown): string {
  return JSON.stringify({ format: FORMAT, version, data });
}

/** Reads an entry's text and, if there is data `here`, merges it into that. */
export function readEntry<Data>(game: PortalGame<Data>, text: string, here?: Data): Reading<Data> {
  try {
    const entry = JSON.parse(text) as { format: number; version: number; data: unknown };
    if (entry.format > FORMAT || entry.version > game.version) return { fault: 'newer' };
    if (entry.format === FORMAT && Number.isInteger(entry.version)) {
      const data = game.check(entry.data, entry.version);
      return { data: here === undefined ? data : game.merge(here, data) };
    }
  } catch (error) {
    if ((error as { code?: unknown } | null)?.code === 'newer-version') return { fault: 'newer' };
  }
  return { fault: 'damaged' };
}
