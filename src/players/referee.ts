/** A game on a server, whose clients may ask for anything. */

import { act, checkTaking } from '../game/act.js';
import { checkInteger, checkKeyword, checkObject } from '../game/checks.js';
import { loadedRoll, randomRoll, randomSeed } from '../game/dice.js';
import { type Action, checkGame, type Game } from '../game/game.js';
import { diceToRoll, handLeft, moverPosition, positionOf } from '../game/position.js';
import { chooseMove } from './levels.js';
import { checkOptions, type Options } from './options.js';

/** What a player asks a referee for. */
export interface MoveRequest {
  /** The seat of whoever asks. The server knows that: never take it from the client. */
  seat: number;
  /** A roll or a bank. Only its `action`, `keep`, `places` and `takeOver` count. */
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
  const { keep, places } = checkTaking(given, game.roll ?? [], !!game.thrown);
  // `act` checks this.
  const move = { keep, places, takeOver: given.takeOver as boolean | undefined };
  if (action === 'bank' || game.setup.seed !== null) return { action, ...move };
  const count = move.takeOver && game.offer ? game.offer.diceLeft : diceToRoll(game, keep);
  const { cup } = game.seats[game.turn];
  const loaded = cup && handLeft(moverPosition(game), move).thrown?.map((index) => cup[index]);
  return {
    action,
    ...move,
    dice: loaded ? loadedRoll(randomSeed(), 0, loaded) : randomRoll(count),
  };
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
