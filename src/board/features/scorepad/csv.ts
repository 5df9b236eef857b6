/** The sheet for a spreadsheet: each player's points and total by round, and then the result. */

import { dsvFormat } from 'd3-dsv';
import type { Game } from '../../../game/game.js';
import { tableOrder } from '../../../game/seating.js';
import type { Translator } from '../../../words/translator.js';
import { Narrator } from '../../../words/narration.js';
import { cellsOf, type Entry, isSeating } from './entries.js';

/** What a spreadsheet takes for a formula: at a cell's start, or where it might split one. */
const FORMULA = /(^|[,;\t\r\n])([\s"]*[=+\-@＝＋－＠])/g;

function withoutFormulas(text: string): string {
  return text.replace(FORMULA, "$1'$2");
}

/** Where the decimal mark is a comma, spreadsheets expect semicolons between cells. */
function separatorOf(lang: string): string {
  return (0.5).toLocaleString(lang, { numberingSystem: 'latn' }).includes(',') ? ';' : ',';
}

/** Coming and going would read as a farkle. A latecomer's head start is a figure. */
function hasFigure(entry: Entry): boolean {
  return !isSeating(entry) || entry.points !== 0;
}

/** A name never stands alone in its cell, where one like `007` or `May 5` would become a number or a date. */
export function sheetCsv(game: Game, words: Translator): string {
  const { t } = words;
  const narrator = new Narrator(game, words, { isOnlooker: true });
  const order = tableOrder(game);
  const names = order.map((seat) => narrator.name(seat));
  const nameOf = (seat: number): string => {
    const name = narrator.name(seat);
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} #${seat + 1}`;
  };
  const heads = order.flatMap((seat) =>
    [t('points'), t('logTotal')].map((what) => `${nameOf(seat)} (${what})`),
  );
  // A round in which a seat has several entries takes several rows.
  const rounds = cellsOf(game).map((cells) => cells.map((cell) => cell.filter(hasFigure)));
  const rows = rounds.flatMap((cells, round) =>
    Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_row, line) => [
      round + 1,
      ...order.flatMap((seat) => [cells[seat].at(line)?.points, cells[seat].at(line)?.total]),
    ]),
  );
  const totals = [t('logTotal'), ...order.flatMap((seat) => ['', game.scores[seat]])];
  const result = game.winner === null ? t('padUnfinished') : t('wins', narrator.about(game.winner));
  const top = [t('padRound'), ...heads];
  const foot = [result, ...heads.map(() => '')];
  const textOf = (cell?: string | number): string =>
    typeof cell === 'string' ? withoutFormulas(cell) : `${cell ?? ''}`;
  const cells = [top, ...rows, totals, foot].map((row) => row.map(textOf));
  return dsvFormat(separatorOf(words.lang)).formatRows(cells);
}
