/** The sheet for a spreadsheet: a row for each round, and each player's points and total. */

import { csvFormatRows } from 'd3-dsv';
import type { Game } from '../../../game/game.js';
import type { Translator } from '../../../words/translator.js';
import { Narrator } from '../../../words/narration.js';
import { cellsOf } from './entries.js';

/** What a spreadsheet takes for a formula: at a cell's start, or where it might split one. */
const FORMULA = /(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])/g;

function withoutFormulas(text: string): string {
  return text.replace(FORMULA, "$1'$2");
}

/** A name never stands alone in its cell, where one like `007` or `May 5` would become a number or a date. */
export function sheetCsv(game: Game, words: Translator): string {
  const { t } = words;
  const narrator = new Narrator(game, words, { isOnlooker: true });
  const heads = game.seats.flatMap((_seat, index) =>
    [t('points'), t('logTotal')].map((what) => `${narrator.name(index)} (${what})`),
  );
  // A round in which a seat has several entries takes several rows.
  const rows = cellsOf(game).flatMap((cells, round) =>
    Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_row, line) => [
      round + 1,
      ...cells.flatMap((cell) => [cell.at(line)?.points, cell.at(line)?.total]),
    ]),
  );
  const cells = rows.map((row) => row.map((cell) => `${cell ?? ''}`));
  return csvFormatRows([[t('padRound'), ...heads].map(withoutFormulas), ...cells]);
}
