/**
 * Moves into collections what the board once gathered in entries. That is the portal's work, although
 * it knows no game otherwise, because an old backup code may be imported on a page without a board.
 * docs/formats.md describes both forms.
 */

import { batchText, inBatches, type RowFormat } from './batch.js';
import { writeEntry } from './entry.js';
import { type Row, type RowKind, thisDevice } from './rows.js';
import { getItem, hold, itemName, namesAfter, setItem, WAITING } from './storage.js';

/** What an old entry turns into. */
export interface Upgrade {
  /** By the id of their collection. */
  rows: Partial<Record<`farkle.${RowKind}`, Row[]>>;
  /** The entry's new text, unless all of it has become rows. */
  rest?: string;
}

type Fields = Row & Record<string, unknown>;

interface Place {
  key: string;
  /** Whether it was played on this device, as far as anyone can tell. */
  isOwn: boolean;
}

export const BOARDS = 'farkle-board';

function attempts(rows: Fields[], { isOwn }: Place): Upgrade {
  const attemptOf = ({ at, date, series, game, score, verdict }: Fields): Fields => {
    const { actions: moves } = JSON.parse(game as string) as { actions: string };
    const subject = `${date as string} ${series as string}`;
    // Copies of one attempt get one id, and of those the longest stands, or else this device's.
    const id = [subject, at, score].join(' ');
    const revision = moves.length + Number(!!verdict) + Number(isOwn);
    const device = isOwn ? thisDevice() : undefined;
    return { id, at, revision, subject, device, moves, score, verdict };
  };
  return { rows: { 'farkle.attempts': rows.map(attemptOf) } };
}

function practice(cards: Fields[]): Upgrade {
  const answersOf = ({ id, position, answers }: Fields): Fields[] =>
    (answers as Fields[]).map((answer, index, { length }) => ({
      ...answer,
      id: `${id} ${answer.at}`,
      // Only the latest answer to a position that is still missed has it.
      ...(index === length - 1 && !!position && { revision: 1, position }),
    }));
  const mistakes = cards
    .filter((card) => !answersOf(card).length)
    .map(({ id, at, cost, position }) => ({ id, at, cost, position }));
  return { rows: { 'farkle.answers': cards.flatMap(answersOf), 'farkle.mistakes': mistakes } };
}

function statistics(rows: Fields[]): Upgrade {
  const revisionOf = ({ figures, unjudged }: Fields): number => (figures ? Number(!unjudged) : -1);
  return {
    rows: {
      'farkle.statistics': rows.map((row) => ({
        ...row,
        revision: revisionOf(row),
        count: row.figures ? undefined : 0,
      })),
    },
  };
}

/** A board's standings become a row, and so does its game if that has real dice. */
function board({ results: earlier, ...saved }: Fields, { key }: Place): Upgrade | undefined {
  const { game, savedAt } = saved;
  const { setup, actions } = JSON.parse(game as string) as { setup: Fields; actions: string };
  const id = `${key} ${savedAt as number}`;
  const isSheet = setup.seed === null && !!actions;
  const hasEnded = isSheet && (saved.notes as { ended: boolean }).ended;
  const count = Number(hasEnded) + ((earlier as unknown[] | undefined)?.length ?? 0);
  const table = key.startsWith('auto:') ? '' : key;
  const row = { id, at: savedAt as number, subject: id, table, count };
  const rows = [
    ...(earlier ? [{ ...row, id: `${id} earlier`, earlier }] : []),
    ...(isSheet ? [{ ...row, game }] : []),
  ];
  return rows.length ? { rows: { 'farkle.sheets': rows }, rest: writeEntry(2, saved) } : undefined;
}

const UPGRADES = new Map<string, (data: never, place: Place) => Upgrade | undefined>([
  ['farkle-daily', attempts],
  ['farkle-practice', practice],
  ['farkle-statistics', statistics],
  [BOARDS, board],
]);

/** What the text of a game's entry turns into, if it is one of the old ones and is sound. */
export function upgradeEntry(id: string, text: string, place: Place): Upgrade | undefined {
  const upgrade = UPGRADES.get(id);
  if (!upgrade || !text.startsWith('{"format":1,"version":1,')) return undefined;
  try {
    return upgrade((JSON.parse(text) as { data: never }).data, place);
  } catch {
    return undefined;
  }
}

/** Upgrades one item of storage, which is an entry or else its waiting copies. */
function upgradeItem(
  name: string,
  id: string,
  place: Place,
  formatOf: (id: string) => RowFormat<Row>,
): void {
  const before = getItem(name) ?? '';
  const texts = before.split('\n');
  const upgrades = texts.map((text) => upgradeEntry(id, text, place));
  if (!upgrades.some(Boolean)) return;
  const batches = upgrades
    .flatMap((upgrade) => Object.entries(upgrade?.rows ?? {}))
    .flatMap(([collection, rows]) => {
      const format = formatOf(collection);
      return inBatches(format, rows).map(([key, some]) => ({
        name: itemName('rows', collection, key),
        text: batchText(format, some),
      }));
    });
  const rest = texts.flatMap((text, index) =>
    upgrades[index] ? (upgrades[index].rest ?? []) : text,
  );

  // The entry goes first, since storage may be too full for both it and its rows.
  let why = setItem(name, rest.join('\n') || null);
  for (const batch of batches) why ??= setItem(batch.name, batch.text);
  if (!why) return;
  for (const batch of batches) setItem(batch.name);
  setItem(name, before);
  for (const batch of batches) hold(batch.name, { text: batch.text, over: null, why });
}

/** Upgrades what is stored here for the games with these ids. */
export function upgradeStored(
  formatOf: (id: string) => RowFormat<Row>,
  ids = [...UPGRADES.keys()],
): void {
  for (const id of ids) {
    for (const start of ['', WAITING]) {
      const prefix = start + itemName('game', id, '');
      for (const key of namesAfter(prefix)) {
        upgradeItem(prefix + key, id, { key, isOwn: !start }, formatOf);
      }
    }
  }
}
