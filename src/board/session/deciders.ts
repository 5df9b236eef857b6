/** Who decides for a seat. Where its rolls come from is a separate choice: see `DiceSource`. */

import type { Game, GameState } from '../../game/game.js';
import { type Move, moverPosition } from '../../game/position.js';
import type { GameSetup, LevelName } from '../../game/setup.js';
import { followHabit, HABITS } from '../../players/habits.js';

export type Decider = { kind: 'person' | 'elsewhere' } | { kind: 'computer'; level: LevelName };

export function decidersOf({ seats }: GameState, ruling?: { mySeats?: number[] }): Decider[] {
  if (ruling) {
    return seats.map(({ level }, seat) => ({
      kind: (ruling.mySeats?.includes(seat) ?? !level) ? 'person' : 'elsewhere',
    }));
  }
  return seats.map(({ level }) => (level ? { kind: 'computer', level } : { kind: 'person' }));
}

/** A seat that the set-up lacks has joined since, and only people do. */
export function isPersonsSeat({ seats }: GameSetup, seat: number): boolean {
  return !seats.at(seat)?.level;
}

/** Who moves, in the open, while Expert cannot. */
export const STAND_IN = 'medium';

/** The move of a level in a game with a roll to play, or an offer to answer. */
export function habitualMove(level: Exclude<LevelName, 'expert'>, game: Game): Move {
  return followHabit(HABITS[level], moverPosition(game)) as Move;
}
