/** One entry as text: a game's data and its version. docs/formats.md describes the format. */

const FORMAT = 1;

/** How a game ended for the player. */
export type Outcome = 'win' | 'loss' | 'draw';

/** One finished game. */
export interface GameResult {
  /** The same for every play of this game, on any device. */
  readonly id: string;
  /** The opponent's level. */
  readonly level: string;
  /** The rule set, in a readable form. */
  readonly variant: string;
  /** How it ended for the player. */
  readonly outcome: Outcome;
  /** When it ended, in milliseconds since 1970, as from `Date.now()`. */
  readonly at: number;
}

/** What an import brought to one entry, for telling the player. */
export interface Arrivals {
  /** Finished games. */
  results?: number;
  /** Games under way. */
  games?: number;
  /** Settings. */
  settings?: number;
}

/** Looks up a finished game in a record, counting the results that the same import brings. */
export type FindResult = (recordId: string, resultId: string) => GameResult | undefined;

/** What a game tells the portal when it joins. Its data is anything that JSON can hold. */
export interface PortalGame<Data> {
  /** The game's name on this site: 1 to 64 letters, digits, `_`, `.` or `-`. */
  id: string;
  /** The version of the data that the game writes, from 1. */
  version: number;
  /** Gives the data in today's form. Throws if it is damaged, or with `code: 'newer-version'`. */
  check(data: unknown, version: number): Data;
  /** What may come in of an imported copy, also where there is no entry. By default, all of it. */
  admit?(incoming: Data, findResult: FindResult): Data | undefined;
  /** Combines an entry with an imported copy. Merging the same copy again must change nothing. */
  merge(here: Data, incoming: Data): Data;
  /** Counts what an import brought to an entry. */
  describe?(before: Data | undefined, after: Data): Arrivals;
  /** Whether a copy has a game under way that had to give way to another in the merged entry. */
  leavesOut?(merged: Data, incoming: Data): boolean;
}

/** An entry's data, or why it cannot be used. */
export type Reading<Data> =
  { data: Data; fault?: undefined } | { data?: undefined; fault: 'newer' | 'damaged' };

export function writeEntry(version: number, data: unknown): string {
  return JSON.stringify({ format: FORMAT, version, data });
}

function faultOf(error: unknown): { fault: 'newer' | 'damaged' } {
  const code = (error as { code?: unknown } | null)?.code;
  return { fault: code === 'newer-version' ? 'newer' : 'damaged' };
}

export function readEntry<Data>(game: PortalGame<Data>, text: string): Reading<Data> {
  try {
    const entry = JSON.parse(text) as { format: number; version: number; data: unknown };
    if (entry.format > FORMAT || entry.version > game.version) return { fault: 'newer' };
    if (entry.format !== FORMAT || !Number.isInteger(entry.version)) return { fault: 'damaged' };
    return { data: game.check(entry.data, entry.version) };
  } catch (error) {
    return faultOf(error);
  }
}

export interface Merging<Data> {
  /** The entry's data with the copies merged in. */
  data: Data | undefined;
  /** The copies that could not be used. */
  faults: { copy: string; fault: 'newer' | 'damaged' }[];
  /** Whether a game under way in a copy had to give way to another. */
  leavesOut: boolean;
}

/** Merges the texts of imported copies into the data `here`, if there is any. */
export function mergeCopies<Data>(
  game: PortalGame<Data>,
  here: Data | undefined,
  copies: string[],
  findResult: FindResult,
): Merging<Data> {
  const faults: Merging<Data>['faults'] = [];
  let data = here;

  /** Says whether the copy's game was left out. */
  function merge(copy: string): boolean {
    const reading = readEntry(game, copy);
    if (reading.fault) {
      faults.push({ copy, fault: reading.fault });
      return false;
    }
    try {
      const incoming = game.admit ? game.admit(reading.data, findResult) : reading.data;
      if (incoming === undefined) return false;
      data = data === undefined ? incoming : game.merge(data, incoming);
      return game.leavesOut?.(data, incoming) ?? false;
    } catch (error) {
      faults.push({ copy, ...faultOf(error) });
      return false;
    }
  }

  // A later copy may finish the game that was in an earlier one's way, so those get a second try.
  const leavesOut = copies.filter(merge).filter(merge).length > 0;
  return { data, faults, leavesOut };
}
