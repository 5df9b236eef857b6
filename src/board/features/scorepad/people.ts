/**
 * Who has won how often. Games know only names, so the people are worked out by going through the
 * games in order. A name means whoever has had it until then, and a new name is a new spelling.
 */

import type { Seat } from '../../../game/setup.js';
import type { Result } from './sheet-rows.js';

export interface Person {
  /** The seats of their latest game, and which was theirs. */
  seats: readonly Seat[];
  seat: number;
  won: number;
  played: number;
}

interface Known extends Person {
  key: string;
  /** Higher for whoever was at the table more lately. */
  recency: number;
}

/** Spaces, capitals and the way in which an accent was typed make no other person. */
export function plainName(name = ''): string {
  return name.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}

function keyOf(name = '', level = '', seat: number): string {
  const plain = plainName(name);
  return `${level} ${plain || (level ? '' : `\n${seat}`)}`;
}

/** The people at one game, by seat. Nobody known is `undefined`. */
function seated(known: Known[], { seats, firstNames }: Result): (Known | undefined)[] {
  const taken = new Set<Known>();
  // Of two Sams, the one who was at the table last is meant; and both, in the order in which they sat.
  const take = (key: string): Known | undefined => {
    const [person] = known
      .filter((one) => one.key === key && !taken.has(one))
      .sort((a, b) => b.recency - a.recency || a.seat - b.seat);
    if (person) taken.add(person);
    return person;
  };
  const keys = seats.map(({ name, level }, seat) => ({
    first: keyOf(firstNames?.[seat] ?? name, level, seat),
    last: keyOf(name, level, seat),
  }));
  const unchanged = keys.map(({ first, last }) => (first === last ? take(last) : undefined));
  // A seat that gets a known name was that person's all along, as when two columns were mixed up.
  const named = keys.map(({ last }, seat) => unchanged[seat] ?? take(last));
  return keys.map(({ first }, seat) => named[seat] ?? take(first));
}

/** Those who have finished a game, most wins first. An unfinished game only tells of new names. */
export function peopleIn(results: readonly Result[]): Person[] {
  const known: Known[] = [];
  results.forEach((result, index) => {
    const { seats, winner, left } = result;
    seated(known, result).forEach((person, seat) => {
      const now = {
        key: keyOf(seats[seat].name, seats[seat].level, seat),
        recency: 2 * index + Number(!left?.[seat]),
        seats,
        seat,
        won: (person?.won ?? 0) + Number(winner === seat),
        played: (person?.played ?? 0) + Number(winner !== null),
      };
      if (person) Object.assign(person, now);
      else known.push(now);
    });
  });
  return known.filter(({ played }) => played).sort((a, b) => b.won - a.won || a.played - b.played);
}
