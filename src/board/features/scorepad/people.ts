/**
 * Who has won how often. Games know only names, so the people are worked out by going through the
 * games in order: a name means whoever was called that when the game began.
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
function keyOf(name = '', level = '', seat: number): string {
  const plain = name.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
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
  const starters = keys.map(({ first }) => take(first));
  // A seat that is renamed to someone who is known but not playing was that person's all along.
  return keys.map(({ first, last }, seat) => (first !== last && take(last)) || starters[seat]);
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
