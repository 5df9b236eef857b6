/** Names as people type them: in any case, with or without word breaks, and sometimes misspelt. */

import leven from 'leven';
import { FarkleError, quote } from './errors.js';

/** No name is this long, so the rest of a longer one cannot help to tell which was meant. */
const LONGEST_COMPARED = 40;

/** Two letters in five, which is a pair swapped in a short name. Beyond it a guess misleads. */
const MOST_UNLIKE = 0.4;
/** From this many letters on, a part of a name is taken to point to it: "penalty", "pairs". */
const SHORTEST_PART = 4;

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** How unlike two names are: 0 when equal, 1 when they have nothing in common. */
function unlikeness(typed: string, name: string): number {
  return leven(typed, name) / Math.max(typed.length, name.length);
}

/** The one of `names` that is most like what was typed, if any is like it. */
export function nearestName<Name extends string>(
  typed: string,
  names: readonly Name[],
): Name | undefined {
  const letters = lettersOf(typed).slice(0, LONGEST_COMPARED);
  const [closest] = names
    .map((name) => ({ name, unlike: unlikeness(letters, lettersOf(name)) }))
    .sort((a, b) => a.unlike - b.unlike);
  const isPartOf = (name: Name): boolean =>
    letters.length >= SHORTEST_PART && lettersOf(name).includes(letters);
  return closest.unlike <= MOST_UNLIKE ? closest.name : names.find(isPartOf);
}

/** The one of `names` that was typed. Anything else is refused, with the nearest if one is near. */
export function matchName<Name extends string>(
  kind: 'preset' | 'option',
  typed: string,
  names: readonly Name[],
): Name {
  const nearest = nearestName(typed, names);
  if (nearest && lettersOf(nearest) === lettersOf(typed)) return nearest;
  const unknown = `there is no ${kind === 'option' ? 'rule option' : kind} ${quote(typed)}`;
  const advice = nearest ? `did you mean "${nearest}"? Use` : 'use';
  throw new FarkleError('invalid-rules', `${unknown}; ${advice} one of ${names.join(', ')}`, {
    reason: `unknown-${kind}`,
    values: { name: typed, ...(nearest && { nearest }) },
  });
}
