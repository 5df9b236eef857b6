/** The computer plays last, so it knows the total to beat, and plays exactly for that. */

import { type Action, type Game, sum, waysToShut } from './rules.js';

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

function chanceOf(total: number): number {
  return (6 - Math.abs(total - 7)) / 36;
}

function without(open: readonly number[], tiles: number[]): number[] {
  return open.filter((tile) => !tiles.includes(tile));
}

/** Gives the worth of open tiles before a roll: 1 for a certain win, and half for a draw. */
function worthAgainst(toBeat: number): (open: number[]) => number {
  const known = new Map<string, number>();
  return function worth(open: number[]): number {
    const key = open.join('');
    let value = known.get(key);
    if (value === undefined) {
      const stuck = (Math.sign(toBeat - sum(open)) + 1) / 2;
      const best = (total: number): number =>
        Math.max(stuck, ...waysToShut(open, total).map((way) => worth(without(open, way))));
      value = sum(TOTALS.map((total) => chanceOf(total) * best(total)));
      known.set(key, value);
    }
    return value;
  };
}

export function computerAction({ open, due }: Game): Action {
  if (due === null) return 'roll';
  const worth = worthAgainst(sum(open.player));
  const rated = waysToShut(open.computer, due).map((way) => ({
    way,
    value: worth(without(open.computer, way)),
  }));
  // In a decided game, shutting few tiles still looks sensible.
  return rated.sort((a, b) => b.value - a.value || a.way.length - b.way.length)[0].way;
}
