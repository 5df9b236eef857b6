/** A mark before the page's title while a room waits for the player, so that a tab in the background shows it. */

/** By board. */
const wanted = new Map<object, string>();
let shown = '';

/** The page may have set another title meanwhile, and that is kept. */
export function markTitle(board: object, text?: string): void {
  if (text) wanted.set(board, `(${text})`);
  else wanted.delete(board);
  const [mark = ''] = wanted.values();
  const { title } = document;
  if (mark === shown && title.startsWith(mark)) return;
  const own = title.startsWith(shown) ? title.slice(shown.length) : title;
  document.title = `${(shown = mark)} ${own}`.trim();
}
