/** The counts of a match, and the figures that follow from them. All counts are whole, so parts add up exactly. */

/** How one contestant did, or whoever had one place in the order of play. */
export interface WinShare {
  wins: number;
  /** The share of all games won, from 0 to 1. */
  share: number;
  /** Half the width of the share's 95% interval. */
  margin: number;
}

/** The result of a match. */
export interface Simulation {
  games: number;
  /** In the order of the contestants. */
  results: WinShare[];
  /** In the order of play: `byPlace[0]` is for whoever rolled first. */
  byPlace: WinShare[];
  /** How many turns the winner took. In nine games out of ten, that was at most `p90`. */
  turns: { mean: number; median: number; p90: number };
}

/** The sum over the seeds of some wins, and of their squares. */
interface Sums {
  wins: number;
  squares: number;
}

export interface Tally {
  seeds: number;
  bySeat: Sums[];
  byPlace: Sums[];
  /** How many games were won in each number of turns. */
  byTurns: Map<number, number>;
}

/** How a game ended. */
export interface Ending {
  winner: number;
  /** How many seats rolled before the winner. */
  place: number;
  turns: number;
}

const Z_95 = 1.96;

export function emptyTally(seats: number): Tally {
  const sums = (): Sums[] => Array.from({ length: seats }, () => ({ wins: 0, squares: 0 }));
  return { seeds: 0, bySeat: sums(), byPlace: sums(), byTurns: new Map() };
}

function addWins(sums: Sums[], winners: number[]): void {
  for (const winner of winners) {
    sums[winner].wins++;
    // Each of n wins adds n, which makes n².
    sums[winner].squares += winners.filter((other) => other === winner).length;
  }
}

function addGames({ byTurns }: Tally, turns: number, games: number): void {
  byTurns.set(turns, (byTurns.get(turns) ?? 0) + games);
}

/** Adds the games of one seed. */
export function addSeed(tally: Tally, endings: readonly Ending[]): void {
  tally.seeds++;
  addWins(
    tally.bySeat,
    endings.map(({ winner }) => winner),
  );
  addWins(
    tally.byPlace,
    endings.map(({ place }) => place),
  );
  for (const { turns } of endings) addGames(tally, turns, 1);
}

/** Adds the counts of other seeds. */
export function addTally(tally: Tally, part: Tally): void {
  tally.seeds += part.seeds;
  for (const list of ['bySeat', 'byPlace'] as const) {
    part[list].forEach(({ wins, squares }, index) => {
      tally[list][index].wins += wins;
      tally[list][index].squares += squares;
    });
  }
  for (const [turns, games] of part.byTurns) addGames(tally, turns, games);
}

/** The games of one seed share their dice, so the seeds, not the games, are the samples. */
function winShare({ wins, squares }: Sums, seeds: number, seats: number): WinShare {
  const variance = (squares - wins ** 2 / seeds) / (seeds - 1);
  const margin = seeds > 1 ? (Z_95 * Math.sqrt(Math.max(variance, 0) / seeds)) / seats : 1;
  return { wins, share: wins / (seeds * seats), margin };
}

function turnsOf({ byTurns }: Tally, games: number): Simulation['turns'] {
  const counts = [...byTurns].sort(([a], [b]) => a - b);
  const within = (tenths: number): number => {
    let sum = 0;
    return counts[counts.findIndex(([, count]) => 10 * (sum += count) >= tenths * games)][0];
  };
  const total = counts.reduce((sum, [turns, count]) => sum + turns * count, 0);
  return { mean: total / games, median: within(5), p90: within(9) };
}

export function simulationOf(tally: Tally): Simulation {
  const { seeds, bySeat, byPlace } = tally;
  const games = seeds * bySeat.length;
  const shareOf = (sums: Sums): WinShare => winShare(sums, seeds, bySeat.length);
  return {
    games,
    results: bySeat.map(shareOf),
    byPlace: byPlace.map(shareOf),
    turns: turnsOf(tally, games),
  };
}
