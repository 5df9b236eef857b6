/** What advice asks about a position. How the answer is found is the evaluator's business. */

import type { FullPosition } from '../game/position.js';
import type { Stakes, TurnStates } from '../game/solve-turn.js';

/** How the mover stands, with the best play on all sides. */
export interface Rating {
  winChance: number;
  /** Only for a player alone under `rounds`: the total that they can expect to end with. */
  expectedScore?: number;
  /** Only for a player alone, otherwise: the turns that they can expect to take, with this one. */
  expectedTurns?: number;
}

/** The rest of the mover's turn, solved from the position's turn points on. */
export interface Outlook {
  /** What each end of the turn is worth. */
  stakes: Stakes;
  turn: TurnStates;
  /** It answers for a position whose richest move brings turn points in this range of units. */
  range: readonly [least: number, most: number];
  /**
   * How far a rating may be off, where the richest move brings this many units. It is 0 where the
   * values are those of the game itself.
   */
  error: (upTo: number) => number;
  /** What a value means to the mover. With an opponent, it is never a certain win or loss. */
  rating: (value: number) => Rating;
}

export interface Evaluator {
  /** Does the slow work that `outlook` would otherwise do at once, in steps that can be paused. */
  prepare(position: FullPosition): Generator;
  /** Solves the mover's turn, for turn points up to at least `upTo` units. */
  outlook(position: FullPosition, upTo: number): Outlook;
  /** The chance that the player at `seat` beats all others, judged one duel at a time. */
  duelsChance(position: FullPosition, seat: number): number;
}
