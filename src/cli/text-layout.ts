/** Paragraphs and tables for a terminal. */

const LINE = 80;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\u30fc\uff01-\uff60]/gu;

/** In columns of a terminal, where Chinese and Japanese characters take two. */
function widthOf(text: string): number {
  return [...text.replace(WIDE, '..').replace(/[\p{M}\p{Cf}]/gu, '')].length;
}

export function wrapped(text: string): string {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= LINE) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.join('\n');
}

/** The first column is set to the left, and the others, which hold figures, to the right. */
export function columns(rows: string[][]): string {
  const widths = rows[0].map((_cell, index) => Math.max(...rows.map((row) => widthOf(row[index]))));
  const padded = (cell: string, index: number): string => {
    const gap = ' '.repeat(widths[index] - widthOf(cell));
    return index ? gap + cell : cell + gap;
  };
  return rows.map((row) => `  ${row.map(padded).join('   ')}`.trimEnd()).join('\n');
}
