/** A feature's collection. Under `storage-key="none"`, it lasts only as long as the board. */

import { refuse } from '../../game/errors.js';
import { unite } from '../../portal/batch.js';
import type { Collection } from '../../portal/collection.js';
import { openRows } from '../../portal/packed-rows.js';
import { compareRows, type Row, type RowKind, thisDevice } from '../../portal/rows.js';
import type { Trouble } from '../../portal/store.js';
import type { MessageKey } from '../../words/translator.js';
import type { BoardAccess } from '../session/session.js';
import { storageAllowed } from './site-entries.js';

export type { Row };

export interface LedgerKind<Entry extends Row> {
  holds: RowKind;
  /** Gives the row as the feature wants it, and throws if it is damaged. */
  read(row: Row & Record<string, unknown>): Entry;
}

const CODE = 'invalid-save';
export const ANY_COUNT = [0, Number.MAX_SAFE_INTEGER] as const;

const TROUBLES = {
  blocked: 'notSaved',
  full: 'notSaved',
  newer: 'recordNewer',
  damaged: 'recordDamaged',
} satisfies Record<Trouble, MessageKey>;

export function checkText(name: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(CODE, name, 'text', value);
}

export function checkFigure(name: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(CODE, name, 'a number', value);
}

/** Four decimals are more than is ever shown, and keep a row short. */
export function rounded(figure: number): number {
  return Number(figure.toFixed(4));
}

function inMemory(): Collection<Row> {
  let rows: Row[] = [];
  return {
    get: (wanted) => rows.find(({ id }) => id === wanted),
    rows: () => rows,
    add(more) {
      rows = [...unite({ compare: compareRows }, [...rows, ...more]).values()];
    },
    remove(ids) {
      const unwanted = new Set(ids);
      rows = rows.filter(({ id }) => !unwanted.has(id));
    },
    subscribe: () => () => {},
    trouble: () => undefined,
  };
}

export class Ledger<Entry extends Row> {
  #notice?: MessageKey;
  #stored?: Collection<Row>;
  #latest?: { rows: readonly Row[]; entries: Entry[] };
  readonly #unstored = inMemory();
  /** Rows never change, so each is checked once. A damaged one stays stored, and is passed over. */
  readonly #checked = new WeakMap<Row, Entry | null>();
  readonly #kind: LedgerKind<Entry>;
  readonly #host: BoardAccess;

  constructor(kind: LedgerKind<Entry>, host: BoardAccess) {
    this.#kind = kind;
    this.#host = host;
  }

  get #rows(): Collection<Row> {
    if (!storageAllowed(this.#host)()) return this.#unstored;
    return (this.#stored ??= openRows(`farkle.${this.#kind.holds}`));
  }

  /** What marks the rows that were written here. */
  get device(): string {
    return storageAllowed(this.#host)() ? thisDevice() : 'board';
  }

  /** In no order. It is the same list for as long as nothing changes. */
  all(): readonly Entry[] {
    const rows = this.#rows.rows();
    if (rows !== this.#latest?.rows) {
      const entries = rows.map((row) => this.#check(row)).filter((entry) => entry !== null);
      this.#latest = { rows, entries };
    }
    return this.#latest.entries;
  }

  /** Checks only the rows that are wanted, so that a look at a few is quick among years of them. */
  where(isWanted: (row: Partial<Entry>) => unknown): Entry[] {
    const rows = this.#rows.rows().filter((row) => isWanted(row as Partial<Entry>));
    return rows.flatMap((row) => this.#check(row) ?? []);
  }

  get(id: string): Entry | undefined {
    const row = this.#rows.get(id);
    return (row && this.#check(row)) ?? undefined;
  }

  add(...entries: Entry[]): void {
    this.#rows.add(entries);
    this.#tellTrouble();
  }

  /** Adds a row in the place of the one with its id. */
  revise(entry: Entry): void {
    this.add({ ...entry, revision: (this.#rows.get(entry.id)?.revision ?? 0) + 1 });
  }

  remove(entries: readonly Entry[]): void {
    this.#rows.remove(entries.map(({ id }) => id));
    this.#tellTrouble();
  }

  /** Reports what other boards, windows and imports change, until the signal aborts. */
  watch(signal: AbortSignal, listener: () => void): void {
    signal.addEventListener('abort', this.#rows.subscribe(listener));
  }

  #check(row: Row): Entry | null {
    let entry = this.#checked.get(row);
    if (entry !== undefined) return entry;
    try {
      entry = this.#kind.read(row as Row & Record<string, unknown>);
    } catch {
      entry = null;
    }
    this.#checked.set(row, entry);
    return entry;
  }

  #tellTrouble(): void {
    const trouble = this.#rows.trouble();
    const [before, notice] = [this.#notice, trouble && TROUBLES[trouble]];
    if (notice === before) return;
    this.#notice = notice;
    const { send } = this.#host.session;
    if (before) send({ type: 'withdraw', notice: before });
    if (notice) send({ type: 'notify', notice });
  }
}
