/** Which games say something about the player at this device. */

import { fingerprint } from '../../../game/dice.js';
import type { Game } from '../../../game/game.js';
import { serializeGame } from '../../../game/serialize-game.js';
import { isOver, isPerson, type Match } from '../../session/match.js';

export const COMPANIES = ['computer', 'solo', 'room'] as const;

export interface OwnGame {
  /** The same wherever and whenever this game is seen. */
  id: string;
  game: Game;
  seat: number;
  company: (typeof COMPANIES)[number];
}

export function companyOf({ game, lender }: Match): OwnGame['company'] {
  return game.seats.length === 1 ? 'solo' : lender ? 'room' : 'computer';
}

/**
 * A finished game in which one seat was played here. With real dice or several people nobody knows
 * who the player is, and an unrated game may be anyone's.
 */
export function ownGameOf(match: Match): OwnGame | undefined {
  const { game, source, lender, notes } = match;
  if (!isOver(match) || source === 'taps' || (notes.unrated && !lender)) return undefined;
  const seats = [...game.seats.keys()].filter((seat) => isPerson(match, seat));
  if (seats.length !== 1) return undefined;
  // Games that were saved with neither a seed nor an id share theirs with all of their set-up.
  const hasOwnId = game.setup.seed !== null || game.setup.id;
  const id = hasOwnId ? game.id : fingerprint(serializeGame(game));
  return { id, game, seat: seats[0], company: companyOf(match) };
}
