/** The one way in which a game changes. */

import { checkDice, checkKeyword, checkObject, checkPoints, MAX_POINTS } from './checks.js';
import { rollDice } from './dice.js';
import { FarkleError, refuse } from './errors.js';
import { type Action, checkGame, deepFreeze, type Game } from './game.js';
import type { GameState, TurnEnd } from './game.js';
import { resolveRules } from './resolve-rules.js';
import { leastBank, PENALTY_FARKLE } from './rules.js';
import { diceAfter, findKeep, includesDice, keepsOf } from './scoring.js';

const CODE = 'illegal-action';

/** The game after an action. An illegal action throws, and changes nothing. */
export function act(game: Game, action: Action): Game {
  checkGame(game);
  const checked = checkAction(action);
  const actions = Object.freeze([...game.actions, checked]);
  return deepFreeze({ ...advance(game, checked), actions });
}

/** Copies only the fields that count, so that a rated move is stored as a plain action. */
export function checkAction(value: unknown): Action {
  const { action: kind, keep, dice, points } = checkObject(CODE, 'action', value);
  const action = checkKeyword(CODE, 'action', kind, ['roll', 'bank', 'enter']);
  if (action === 'enter') {
    return deepFreeze({ action, points: checkPoints(CODE, 'points', points, [0, MAX_POINTS]) });
  }
  const kept = checkDice('keep', keep ?? [], [0, 6]).sort();
  if (action === 'bank') return deepFreeze({ action, keep: kept });
  return deepFreeze({
    action,
    ...(kept.length > 0 && { keep: kept }),
    ...(dice !== undefined && { dice: checkDice('dice', dice, [1, 6]) }),
  });
}

/** The state after a checked action. */
export function advance(before: GameState, action: Action): GameState {
  if (before.winner !== null) throw new FarkleError('game-over', 'the game is over');
  const state = { ...before, events: [] };
  if (action.action === 'enter') return enter(state, action.points);

  const { roll } = state;
  if (!roll) {
    if (action.action === 'bank' || action.keep) {
      throw new FarkleError(CODE, 'a turn starts with a roll, without a keep');
    }
    return throwDice(state, state.setup.rules.dice, action.dice);
  }
  const keep = action.keep ?? [];
  const kept = setAside(state, roll, keep);
  if (action.action === 'bank') return bank(kept);
  return throwDice(kept, diceAfter(state.setup.rules, roll.length, keep.length), action.dice);
}

function setAside(state: GameState, roll: readonly number[], dice: readonly number[]): GameState {
  const keep = findKeep(keepsOf(roll, resolveRules(state.setup.rules)), dice);
  if (!keep) {
    const allowed = includesDice(roll, dice) ? 'one or more dice that all score' : 'dice';
    refuse('illegal-keep', 'keep', `${allowed} from the roll ${roll.join(' ')}`, dice);
  }
  const played = { ...keep, hotDice: dice.length === roll.length };
  return {
    ...state,
    kept: [...state.kept, played],
    turnPoints: checkPoints(CODE, 'turn points', state.turnPoints + keep.points, [0, MAX_POINTS]),
    events: [{ type: 'keep', seat: state.turn, ...played }],
  };
}

function throwDice(state: GameState, count: number, given?: readonly number[]): GameState {
  const { seed, rules } = state.setup;
  if (seed !== null && given) refuse(CODE, 'dice', 'left out in a game with a seed', given);
  const roll =
    seed === null
      ? checkDice('dice', given, [count, count])
      : rollDice(seed, state.rollCount, count);
  const rolled: GameState = {
    ...state,
    roll,
    rollCount: state.rollCount + 1,
    events: [...state.events, { type: 'roll', seat: state.turn, dice: roll }],
  };
  return keepsOf(roll, resolveRules(rules)).length ? rolled : endTurn(rolled, 'farkle');
}

function enter(state: GameState, points: number): GameState {
  if (state.setup.seed !== null || state.roll) {
    throw new FarkleError(CODE, 'enter stands for a whole turn, in a game without a seed');
  }
  return points ? bank({ ...state, turnPoints: points }) : endTurn(state, 'farkle');
}

function bank(state: GameState): GameState {
  const { rules } = state.setup;
  const least = leastBank(rules, state.opened[state.turn]);
  if (state.turnPoints < least) {
    refuse('illegal-bank', 'this bank', `at least ${least}`, state.turnPoints);
  }
  if (rules.forcedHotDice && state.kept.at(-1)?.hotDice) {
    throw new FarkleError('illegal-bank', 'hot dice must be rolled under forcedHotDice');
  }
  checkPoints(CODE, 'the score', state.scores[state.turn] + state.turnPoints, [
    -MAX_POINTS,
    MAX_POINTS,
  ]);
  return endTurn(state, 'bank');
}

export function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  return list.map((old, at) => (at === index ? item : old));
}

function endTurn(state: GameState, type: TurnEnd['type']): GameState {
  const { turn: seat, turnPoints: points, kept, scores } = state;
  const { farklePenalty } = state.setup.rules;
  const banked = type === 'bank';
  const inARow = banked ? 0 : state.farkles[seat] + 1;
  const penalty = inARow === PENALTY_FARKLE ? farklePenalty : 0;
  const total = Math.max(scores[seat] + (banked ? points : -penalty), -MAX_POINTS);
  return passDice({
    ...state,
    scores: replaced(scores, seat, total),
    opened: replaced(state.opened, seat, banked || state.opened[seat]),
    farkles: replaced(state.farkles, seat, penalty ? 0 : inARow),
    roll: null,
    kept: [],
    turnPoints: 0,
    turnCount: state.turnCount + 1,
    events: [...state.events, { type, seat, points, penalty, roll: state.roll ?? [], kept }],
  });
}

/** Settles the lead, and gives the dice to the next seat or ends the game. */
function passDice(state: GameState): GameState {
  const { turn: seat, scores, events } = state;
  const { target, lastTurn } = state.setup.rules;
  const turn = (seat + 1) % scores.length;
  // A chaser has to go strictly higher: among equal totals, the one reached first stands.
  const leads =
    state.leader === null ? scores[seat] >= target : scores[seat] > scores[state.leader];
  const leader = leads ? seat : state.leader;
  if (leader === null) return { ...state, turn };

  // Those who have yet to play are all short of the target, so the round ends at one who is not.
  if (!lastTurn || scores[turn] >= target) {
    return { ...state, leader, winner: leader, events: [...events, { type: 'end', seat: leader }] };
  }
  if (state.leader !== null) return { ...state, turn, leader };
  return { ...state, turn, leader, events: [...events, { type: 'lastTurn', seat }] };
}
