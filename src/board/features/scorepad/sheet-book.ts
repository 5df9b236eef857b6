/** Keeps every sheet of the board's table, as it is written and as it is corrected. */

import { randomId } from '../../../game/setup.js';
import type { Game } from '../../../game/game.js';
import { parseGame, serializeGame } from '../../../game/saved-game.js';
import { leadOver } from '../../session/match.js';
import { isSame } from '../../session/settings.js';
import type { FeatureHost } from '../feature.js';
import { Ledger } from '../../persistence/ledger.js';
import { peopleIn, type Person } from './people.js';
import { isSheet, resultsIn, type Sheet, type SheetRow, SHEETS } from './sheet-rows.js';
import { standingSheets, summaryOf } from './sheet-rows.js';

/** Gives nothing for a sheet whose game is damaged. */
export function gameOn(sheet: Sheet): Game | undefined {
  try {
    return parseGame(sheet.game);
  } catch {
    return undefined;
  }
}

/** What the seats were called at first, if that is not what they are called now. */
function firstNamesOf(
  game: Game,
  before: Game,
  known: readonly string[] = [],
): string[] | undefined {
  // When a join is taken off the sheet, the later arrivals move up.
  const steady = game.seats.length < before.seats.length ? game.setup.seats.length : Infinity;
  const names = game.seats.map(({ name = '' }) => name);
  const first = names.map((name, seat) =>
    seat < steady && before.seats[seat] ? (known[seat] ?? before.seats[seat].name ?? '') : name,
  );
  return isSame(first, names) ? undefined : first;
}

export class SheetBook {
  #counted?: { all: readonly SheetRow[]; table: string; people: Person[] };
  readonly #ledger: Ledger<SheetRow>;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#ledger = new Ledger(SHEETS, host);
  }

  get #table(): string {
    return this.#host.session.state.options?.storageKey ?? '';
  }

  get #rows(): SheetRow[] {
    const table = this.#table;
    return this.#ledger.all().filter((row) => row.table === table);
  }

  /** Everyone who has finished a game at this table, most wins first. */
  get people(): Person[] {
    const [all, table] = [this.#ledger.all(), this.#table];
    if (this.#counted?.all !== all || this.#counted.table !== table) {
      const people = peopleIn(resultsIn(this.#rows));
      this.#counted = { all, table, people };
    }
    return this.#counted.people;
  }

  watch(signal: AbortSignal): void {
    this.#ledger.watch(signal, () => this.#host.redraw());
  }

  /** The sheets with entries on them other than that of `game`, latest first. */
  besides(game: Game): Sheet[] {
    const shown = new Set([serializeGame(game)]);
    return standingSheets(this.#rows)
      .reverse()
      .filter((sheet) => !shown.has(sheet.game) && shown.add(sheet.game))
      .filter((sheet) => !sheet.game.endsWith('"actions":""}'));
  }

  /** The sheet that has exactly this game. */
  sheetOf(game: Game): Sheet | undefined {
    const text = serializeGame(game);
    return standingSheets(this.#rows).findLast((sheet) => sheet.game === text);
  }

  /** Writes down a game that was `before` until now. */
  write(game: Game, before: Game, hints?: number, scratch?: unknown): void {
    const { device } = this.#ledger;
    const old = this.sheetOf(before) ?? this.#behind(before);
    const subject = old?.subject ?? game.setup.id ?? randomId();
    // A device changes only rows of its own, so no import can replace what was written on another.
    const version =
      old?.device === device
        ? { id: old.id, after: old.after }
        : { id: randomId(), after: old && ([old.id, old.revision ?? 0] as const) };
    this.#ledger.revise({
      ...version,
      at: old?.at ?? Date.now(),
      writtenAt: Date.now(),
      subject,
      device,
      count: game.winner === null ? 0 : undefined,
      scratch,
      table: this.#table,
      ...summaryOf(game),
      firstNames: firstNamesOf(game, before, old?.firstNames),
      hints: (hints ?? old?.hints) || undefined,
    });
  }

  /** Writes down a game that has come to the board, unless some version of it is here. */
  adopt(game: Game, hints: number): void {
    if (!game.actions.length) return;
    const text = serializeGame(game);
    const sheets = this.#rows.filter(isSheet);
    if (sheets.some((sheet) => sheet.game === text)) return;
    const isKnown = sheets.some(({ subject }) => subject === game.id);
    if (!isKnown || this.#behind(game)) this.write(game, game, hints);
  }

  /** With all its earlier versions, which would otherwise take its place. */
  remove(game: Game): void {
    const text = serializeGame(game);
    const rows = this.#rows;
    const standing = standingSheets(rows);
    const subjects = standing.filter((one) => one.game === text).map(({ subject }) => subject);
    const isSpared = (sheet: Sheet): boolean => standing.includes(sheet) && sheet.game !== text;
    this.#ledger.remove(
      rows.filter((row) => isSheet(row) && subjects.includes(row.subject) && !isSpared(row)),
    );
  }

  /** Removes all but the sheet of `game`, and with them the standings. */
  clear(game: Game): void {
    const spared = this.sheetOf(game);
    this.#ledger.remove(this.#rows.filter((row) => row !== spared));
  }

  /** An earlier point of a game, as when a script played on while the scorepad was loading. */
  #behind(game: Game): Sheet | undefined {
    return standingSheets(this.#rows).findLast((sheet) => {
      const earlier = sheet.subject === game.id && sheet.winner === null && gameOn(sheet);
      return earlier && leadOver(earlier, game) >= 0;
    });
  }
}
