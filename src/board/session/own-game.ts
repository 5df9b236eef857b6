/** Which games say something about the player at this device. */

import type { Game } from '../../game/game.js';
import type { IsStoodIn } from '../../review/review.js';
import { isStandInAt, type SeatNotes } from '../../rooms/protocol.js';
import { isOver, isPerson, type Match } from './match.js';

export const COMPANIES = ['computer', 'solo', 'room'] as const;

export interface OwnGame {
  /** The same wherever and whenever this game is seen. */
  id: string;
  game: Game;
  seat: number;
  company: (typeof COMPANIES)[number];
  /** In a room, when the computer played for the seat. */
  standIns?: SeatNotes['standIns'];
}

export function standInFor({ seat, standIns }: Pick<OwnGame, 'seat' | 'standIns'>): IsStoodIn {
  return (mover, index) => mover === seat && isStandInAt({ standIns }, index);
}

export function companyOf({ game, ruling }: Match): OwnGame['company'] {
  return game.seats.length === 1 ? 'solo' : ruling ? 'room' : 'computer';
}

/**
 * A finished game in which one seat was played here. With real dice or several people nobody knows
 * who the player is, and an unrated game may be anyone's.
 */
export function ownGameOf(match: Match): OwnGame | undefined {
  const { game, source, ruling, notes } = match;
  if (!isOver(match) || source === 'taps' || (notes.unrated && !ruling)) return undefined;
  const seats = [...game.seats.keys()].filter((seat) => isPerson(match, seat));
  // A game that was started with neither a seed nor an id cannot be told from others of its set-up.
  if (seats.length !== 1 || (game.setup.seed === null && !game.setup.id)) return undefined;
  const [seat] = seats;
  const { standIns } = ruling?.room?.seats.at(seat) ?? {};
  return { id: game.id, game, seat, company: companyOf(match), standIns };
}
