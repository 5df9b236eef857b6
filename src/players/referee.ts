/** A game on a server, whose clients may ask for anything. */

import { act } from '../game/act.js';
import { checkInteger, checkKeyword, checkObject } from '../game/checks.js';
import { randomRoll } from '../game/dice.js';
import { type Action, checkGame, type Game } from '../game/game.js';
import { diceToRoll, positionOf } from '../game/position.js';
import { chooseMove } from './levels.js';
import { checkOptions, type Options } from './options.js';

/** What a player asks a referee for. */
export interface MoveRequest {
  /** The seat of whoever asks. The server knows that: never take it from the client. */
  seat: number;
  /** A roll or a bank. Only its `action`, `keep` and `takeOver` count. */
  action: Action;
  /** How many actions the game had when it was chosen, so that a repeated request acts once. */
  index: number;
}

const ANY_INDEX = [0, Number.MAX_SAFE_INTEGER] as const;

/** Why it is not for this seat to make the action at this index, if so. */
export function whyNotDue(
  game: Game,
  seat: number,
  index: number,
): 'out-of-date' | 'not-your-turn' | undefined {
  if (game.winner !== null || index !== game.actions.length) return 'out-of-date';
  return seat === game.turn && !game.seats[seat].level ? undefined : 'not-your-turn';
}

/**
 * The roll or bank that was asked for, with dice that are drawn now unless the game has a seed. If it
 * is then refused or is not stored, nobody has seen them.
 */
export function withDice(game: Game, asked: unknown): Action {
  const given = checkObject('illegal-action', 'action', asked);
  const action = checkKeyword('illegal-action', 'action', given.action, ['roll', 'bank']);
  // `diceToRoll` and `act` check these.
  const { keep = [], takeOver } = given as { keep?: number[]; takeOver?: boolean };
  if (action === 'bank' || game.setup.seed !== null) return { action, keep, takeOver };
  const count = takeOver && game.offer ? game.offer.diceLeft : diceToRoll(game, keep);
  return { action, keep, takeOver, dice: randomRoll(count) };
}

function answer(game: Game, request: MoveRequest): Game {
  const given = checkObject('invalid-argument', 'request', request);
  const seat = checkInteger('invalid-argument', 'seat', given.seat, ANY_INDEX);
  const index = checkInteger('invalid-argument', 'index', given.index, ANY_INDEX);
  return whyNotDue(game, seat, index) ? game : act(game, withDice(game, given.action));
}

/**
 * The game after a player's request, and after the computers' turns that follow. A request that is
 * repeated or out of turn changes nothing, and an illegal move throws. With `null` for the request,
 * only computers play, as when one of them rolls first.
 */
export async function referee(
  game: Game,
  request: MoveRequest | null,
  options: Options = {},
): Promise<Game> {
  checkGame(game);
  checkOptions(options);
  let next = request === null ? game : answer(game, request);
  for (let level; next.winner === null && (level = next.seats[next.turn].level);) {
    options.signal?.throwIfAborted();
    const position = positionOf(next);
    const move = position ? await chooseMove(level, position, options) : { action: 'roll' };
    next = act(next, withDice(next, move));
  }
  return next;
}
