/** What is kept of a game that has ended, and what the players and the host are told of it. */

import { type GameRecord, isStandInAt, serializeGame } from '../../../src/server-entry.js';
import type { GameResult } from '../options.js';
import type { Situation } from './situation.js';
import { type Change, statusOf, type StoredRecord } from './state.js';

/**
 * Adds the finished game to the change that ends it. One that an earlier release left finished is
 * added to the first change after that.
 */
export function withFinished(now: Situation, change: Change): Change {
  const { state, game } = change.game ? { ...change, game: change.game } : now;
  const number = now.state.game;
  if (!game || statusOf({ state, game }) !== 'over' || now.state.finished === number) return change;
  const movers = now.game && change.game ? [...now.movers, now.game.turn] : now.movers;
  const seats = state.seats.map((seat, index) => {
    const { name, level, user, hints = 0, standIns } = seat;
    const isStoodIn = (mover: number, at: number): boolean =>
      mover === index && game.actions[at].action !== 'leave' && isStandInAt(seat, at);
    return { name, level, user, hints, standIns, stoodIn: movers.filter(isStoodIn).length };
  });
  const finished = {
    summary: { number, seats: game.seats, scores: game.scores, winner: game.winner },
    record: { game: serializeGame(game), seats },
  };
  return { ...change, state: { ...change.state, finished: number }, finished };
}

/** Names each field, so that no user's id goes to a player. */
export function forPlayers({ game, seats }: StoredRecord): GameRecord {
  return { game, seats: seats.map(({ hints, standIns }) => ({ hints, standIns })) };
}

export function resultOf(
  { room, number }: Pick<GameResult, 'room' | 'number'>,
  { game, seats }: StoredRecord,
): GameResult {
  const told = seats.map((seat) => {
    const copy = { ...seat };
    delete copy.standIns;
    return copy;
  });
  return { room, number, game, seats: told };
}
