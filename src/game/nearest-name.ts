/** Names as people type them: in any case, with or without word breaks, and sometimes misspelt. */

import { FarkleError, quote } from './errors.js';

/** No name is this long, so the rest of a longer one cannot help to tell which was meant. */
const LONGEST_COMPARED = 40;

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** Levenshtein's distance: the fewest letters to add, drop or replace. */
function editDistance(typed: string, name: string): number {
  let above = Array.from({ length: name.length + 1 }, (_, column) => column);
  for (const letter of typed) {
    const row = [above[0] + 1];
    for (let column = 0; column < name.length; column++) {
      const replaced = above[column] + (letter === name[column] ? 0 : 1);
      row.push(Math.min(replaced, above[column + 1] + 1, row[column] + 1));
    }
    above = row;
  }
  return above[name.length];
}

/** How unlike two names are: 0 when equal, 1 when they have nothing in common. */
function unlikeness(typed: string, name: string): number {
  return editDistance(typed, name) / Math.max(typed.length, name.length);
}

/** The one of `names` that was typed. Anything else is refused with the nearest of them. */
export function matchName<Name extends string>(
  kind: string,
  typed: string,
  names: readonly Name[],
): Name {
  const letters = lettersOf(typed).slice(0, LONGEST_COMPARED);
  const scores = names.map((name) => unlikeness(letters, lettersOf(name)));
  const best = Math.min(...scores);
  const nearest = names[scores.indexOf(best)];
  if (best === 0) return nearest;
  throw new FarkleError(
    'invalid-rules',
    `there is no ${kind} ${quote(typed)}; did you mean "${nearest}"? Use one of ${names.join(', ')}`,
  );
}
