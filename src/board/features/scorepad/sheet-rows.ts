/** Score sheets as they are stored, and which versions of them stand. docs/formats.md describes them. */

import { checkInteger, checkList, checkObject } from '../../../game/checks.js';
import type { Game } from '../../../game/game.js';
import { parseGame, serializeGame } from '../../../game/saved-game.js';
import { checkSeat, type Seat } from '../../../game/setup.js';
import { MAX_SEATS_EVER } from '../../../game/table-actions.js';
import { isFromHere } from '../../../portal/rows.js';
import {
  ANY_COUNT,
  checkFigure,
  checkText,
  type LedgerKind,
  type Row,
} from '../../persistence/ledger.js';

/** Who sat at a game, and who won it. */
export interface Result {
  seats: readonly Seat[];
  winner: number | null;
  left?: readonly boolean[];
  /** What the seats were called at first, if any has been renamed since. */
  firstNames?: readonly string[];
}

interface TableRow extends Row {
  /** The same for every version of a sheet. */
  subject: string;
  /** The board's `storage-key`. Boards without one share the empty table. */
  table: string;
}

/** It has its result beside its game, so that lists and standings replay nothing. */
export interface Sheet extends TableRow, Result {
  game: string;
  scores: readonly number[];
  hints?: number;
  /** When this version was written. */
  writtenAt?: number;
  /** In a game that was left: what had been noted of its last turn. */
  scratch?: unknown;
  /** The version that this one started from, which another device wrote. */
  after?: readonly [id: string, revision: number];
}

/** The results that a board had counted before sheets were kept. */
export interface OldResults extends TableRow {
  earlier: Result[];
}

export type SheetRow = Sheet | OldResults;

const CODE = 'invalid-save';
const SEATS = [1, MAX_SEATS_EVER] as const;

export function isSheet(row: SheetRow): row is Sheet {
  return 'game' in row;
}

/** What a sheet says of its game. */
export function summaryOf(
  game: Game,
): Pick<Sheet, 'game' | 'seats' | 'winner' | 'left' | 'scores'> {
  const { seats, winner, left, scores } = game;
  return { game: serializeGame(game), seats, winner, left, scores };
}

function readResult(value: unknown): Result {
  const { seats: given, winner, left, firstNames } = checkObject(CODE, 'a result', value);
  const seats = checkList(CODE, 'seats', given, SEATS, checkSeat);
  return {
    seats,
    winner: winner === null ? null : checkInteger(CODE, 'winner', winner, [0, seats.length - 1]),
    left: Array.isArray(left) ? left.map(Boolean) : undefined,
    firstNames: firstNames ? checkList(CODE, 'names', firstNames, SEATS, checkText) : undefined,
  };
}

/** One damaged result is not worth the others. */
function readOldResults(list: unknown[]): Result[] {
  return list.flatMap((value) => {
    try {
      return readResult(value);
    } catch {
      return [];
    }
  });
}

export const SHEETS: LedgerKind<SheetRow> = {
  holds: 'sheets',
  read(row) {
    const { earlier, scores, after, hints } = row;
    const known = {
      ...row,
      subject: checkText('subject', row.subject),
      table: checkText('table', row.table),
    };
    if (Array.isArray(earlier)) return { ...known, earlier: readOldResults(earlier) };
    const game = checkText('game', row.game);
    // A sheet that was upgraded from a saved board has only its game.
    if (!scores) return { ...known, ...summaryOf(parseGame(game)) };
    return {
      ...known,
      ...readResult(row),
      game,
      scores: checkList(CODE, 'scores', scores, SEATS, checkFigure),
      hints: hints ? checkInteger(CODE, 'hints', hints, ANY_COUNT) : undefined,
      after: Array.isArray(after) ? [`${after[0]}`, Number(after[1])] : undefined,
    };
  },
};

/**
 * The sheets that no later version has taken the place of, oldest first. If two devices changed one
 * sheet in different ways, both versions stand.
 */
export function standingSheets(rows: readonly SheetRow[]): Sheet[] {
  const sheets = rows.filter(isSheet);
  const passed = new Map<string, number>();
  for (const { after } of sheets) {
    if (after) passed.set(after[0], Math.max(after[1], passed.get(after[0]) ?? 0));
  }
  return sheets
    .filter(({ id, revision = 0 }) => revision > (passed.get(id) ?? -1))
    .sort((a, b) => a.at - b.at || (a.writtenAt ?? 0) - (b.writtenAt ?? 0));
}

/** A run of this many results with the same names and winners is taken to be no coincidence. */
const TELLING_RUN = 3;

/**
 * The subjects of upgraded boards that are only an earlier copy of another, as from the player's own
 * old backup. Their results had no ids, so they are known by their game or by their run of winners.
 */
function oldCopies(rows: readonly SheetRow[]): Set<string> {
  const boards = new Map<string, { at: number; run: Result[]; game?: string }>();
  for (const row of rows.filter(({ device }) => !device)) {
    const { run = [], game } = boards.get(row.subject) ?? {};
    const more = isSheet(row)
      ? { game: row.game, run: row.winner === null ? run : [...run, row] }
      : { game, run: [...row.earlier, ...run] };
    boards.set(row.subject, { at: row.at, ...more });
  }
  const stories = [...boards].map(([subject, { at, run, game }]) => {
    const story = run.map(({ seats, winner }) => JSON.stringify([seats, winner])).join();
    return { subject, at, game, story, isTelling: run.length >= TELLING_RUN };
  });
  const copies = stories.filter((one) =>
    stories.some(
      (later) =>
        later.at > one.at &&
        later.story.startsWith(one.story) &&
        (one.isTelling || (!!one.game && one.game === later.game)),
    ),
  );
  return new Set(copies.map(({ subject }) => subject));
}

/** Each game once, oldest first. Of two versions of a sheet, a finished one counts, then this device's, then the later. */
export function resultsIn(rows: readonly SheetRow[]): Result[] {
  const copies = oldCopies(rows);
  const isCopy = (row: SheetRow): boolean => !row.device && copies.has(row.subject);
  const merit = (sheet: Sheet): number =>
    2 * Number(sheet.winner !== null) + Number(isFromHere(sheet));
  const games = new Map<string, Sheet>();
  for (const sheet of standingSheets(rows).filter((one) => !isCopy(one))) {
    const other = games.get(sheet.subject);
    if (!other || merit(sheet) >= merit(other)) games.set(sheet.subject, sheet);
  }
  const old = rows.filter((row) => !isSheet(row) && !isCopy(row));
  // The sort is stable, so a board's old results come before its sheet, which has their time.
  return [...old, ...games.values()]
    .sort((a, b) => a.at - b.at)
    .flatMap((row) => (isSheet(row) ? row : row.earlier));
}
