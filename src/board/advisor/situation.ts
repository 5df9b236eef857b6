/** What the advisor makes of a game as far as it is followed: the advice, and what is to be entered next. */

import type { Game } from '../../game/game.js';
import { type FullPosition, moverPosition } from '../../game/position.js';
import { placesOf } from '../../game/scoring.js';
import type { RatedMove } from '../../players/expert.js';
import type { Strategy } from '../../players/strategy.js';
import { ratingOf } from '../../review/grades.js';
import { afterBank, type Choice, keepOf, handOf, type Followed } from './following.js';

export interface Advice {
  position: FullPosition;
  /** Best first. */
  ranked: RatedMove[];
  /** The best move, unless the player has picked another. */
  played: RatedMove;
}

export interface Situation {
  advice?: Advice;
  move?: Choice;
  /** With any bank made. */
  game: Game;
  /** Nothing is due after the end, or while a roll waits for the win table. */
  due?: 'dice' | 'total';
  /** The indices in the cup of the dice that are due. */
  hand: readonly number[];
  /** The player's. */
  winChance?: number;
}

export function choiceOf({ dice }: FullPosition, { action, keep, places }: RatedMove): Choice {
  return { action, places: places ?? placesOf(dice, keep) };
}

/** Each tap draws the page again, and the roll stays the same. */
const rankings = new WeakMap<Game, RatedMove[]>();

function adviceAt({ game, move }: Followed, strategy: Strategy): Advice {
  const position = moverPosition(game);
  const ranked = rankings.get(game) ?? strategy.rankMoves(position);
  rankings.set(game, ranked);
  const played = move ? ratingOf(ranked, { ...move, keep: keepOf(game, move) }) : ranked[0];
  return { position, ranked, played };
}

function chanceBetweenTurns(game: Game, strategy?: Strategy): number | undefined {
  if (game.winner !== null || !strategy) return undefined;
  const movers = strategy.winChance(game);
  return game.turn ? 1 - movers : movers;
}

export function situationAt(followed: Followed, strategy?: Strategy): Situation {
  if (followed.game.roll && !strategy) return { game: followed.game, hand: [] };
  const advice = followed.game.roll && strategy ? adviceAt(followed, strategy) : undefined;
  const move = advice && choiceOf(advice.position, advice.played);
  const game = afterBank({ game: followed.game, move });
  const winChance = advice?.played.winChance ?? chanceBetweenTurns(game, strategy);
  if (game.winner !== null) return { advice, move, game, hand: [] };
  if (game.turn) return { advice, move, game, winChance, due: 'total', hand: [] };
  return { advice, move, game, winChance, due: 'dice', hand: handOf({ game, move }) };
}
