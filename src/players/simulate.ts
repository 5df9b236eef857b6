/** Matches between levels and anyone's own strategies, with error bars. */

import { advance, copyAction } from '../game/act.js';
import { checkInteger, checkList } from '../game/checks.js';
import { checkCups, type Cups } from '../game/cup.js';
import { checkSeed, fingerprint, LONGEST_SEED } from '../game/dice.js';
import { FarkleError, messageOf, quote, refuse } from '../game/errors.js';
import {
  type Action,
  draftOf,
  type Game,
  type GameState,
  isTableAction,
  startOf,
} from '../game/game.js';
import { checkCupsPlayable, checkPlayable } from '../game/playable.js';
import { type FullPosition, type Move, moverPosition } from '../game/position.js';
import { replay } from '../game/replay.js';
import { resolveRules } from '../game/resolve-rules.js';
import { changedOptions, type Rules } from '../game/rules.js';
import { checkLevel, type Level, type LevelName, MAX_SEATS } from '../game/setup.js';
import { loadEvaluator } from './advice.js';
import type { Evaluator } from './evaluator.js';
import { rememberingExpert } from './expert-memory.js';
import { followHabit, HABITS } from './habits.js';
import { checkOptions, type Options } from './options.js';
import {
  addSeed,
  emptyTally,
  type Ending,
  type Simulation,
  simulationOf,
  type Tally,
} from './tally.js';

/** A level, or a function that is given a position and returns a legal move, to an offer too. */
export type Contestant =
  | Level
  | ((
      position: FullPosition,
    ) =>
      | Pick<Move, 'keep' | 'action' | 'takeOver'>
      | null
      | Promise<Pick<Move, 'keep' | 'action' | 'takeOver'> | null>);

/** How long a match is. `cups` are in the order of the contestants, and `onProgress` follows the seeds played. */
export interface SimulateOptions extends Options {
  /** How many seeds to play, each once with every contestant rolling first. Default 1,000. */
  seeds?: number;
  /** What the seeds are derived from. Equal values give equal matches. */
  seed?: string;
  /** Gets each finished game, whose seats are the contestants in order. The match waits for a promise that it returns. */
  onGame?: (game: Game) => unknown;
}

type Bot = Exclude<Contestant, Level>;

/** A match that is checked. */
export interface Match extends Pick<SimulateOptions, 'onGame' | 'onProgress' | 'signal'> {
  contestants: (LevelName | Bot)[];
  rules: Rules;
  cups: Cups;
  seeds: number;
  seed: string;
}

/** A level's moves are legal by construction. Anything may come from a bot. */
type Player = { level: (position: FullPosition) => Move | null; bot?: undefined } | { bot: Bot };

const CODE = 'invalid-argument';
const MOST_SEEDS = 10_000_000;
/** The slowest games between levels take a few thousand actions. */
const MOST_ACTIONS = 200_000;
/** How long the match runs before timers, input and an abort get their turn. */
const BREATH_MS = 30;
const FIRST_ROLL: Action = { action: 'roll' };

export function checkMatch(contestants: readonly Contestant[], options: SimulateOptions): Match {
  const { signal, onProgress } = checkOptions(options, ['seeds', 'seed', 'onGame']);
  const { seeds = 1000, seed = '', onGame } = options;
  if (onGame !== undefined && typeof onGame !== 'function')
    refuse(CODE, 'onGame', 'a function', onGame);
  const rules = resolveRules(options.rules);
  checkPlayable(rules);
  const checked = checkList(CODE, 'contestants', contestants, [1, MAX_SEATS], (_name, given) =>
    typeof given === 'function' ? (given as Bot) : checkLevel(CODE, 'level', given),
  );
  const cups = checkCups(options.cups, checked.length, rules) ?? checked.map(() => null);
  checkCupsPlayable(rules, cups);
  return {
    seeds: checkInteger(CODE, 'seeds', seeds, [1, MOST_SEEDS]),
    seed: checkSeed(CODE, seed),
    contestants: checked,
    rules,
    cups,
    onGame,
    onProgress,
    signal,
  };
}

function playersOf({ contestants }: Match, evaluator?: Evaluator): Player[] {
  const expert = rememberingExpert(evaluator as Evaluator);
  return contestants.map((contestant) => {
    if (typeof contestant === 'function') return { bot: contestant };
    if (contestant === 'expert') return { level: expert };
    const habit = HABITS[contestant];
    return { level: (position) => followHabit(habit, position) };
  });
}

/** A match's seed may be so long that it leaves no room for the number. Its hash then stands in. */
function seedOf(prefix: string, index: number): string {
  const seed = `${prefix}#${index}`;
  return seed.length > LONGEST_SEED ? `${fingerprint(prefix)}#${index}` : seed;
}

/** What a bot did wrong, with all that it takes to make the bot repeat it. */
function botsFault(cause: unknown, bot: Bot, state: GameState, deed: string): FarkleError {
  const { seed, first, rules } = state.setup;
  const position = JSON.stringify({ ...moverPosition(state), rules: changedOptions(rules) });
  const who = `contestants[${state.turn}]${bot.name ? ` (${bot.name})` : ''}`;
  const where = `in the game with seed ${quote(seed)} and first ${first}, at the position ${position}`;
  const { code = CODE, reason, values } = cause instanceof FarkleError ? cause : {};
  const message = `${who} ${deed}: ${messageOf(cause)}. That was ${where}`;
  return new FarkleError(code, message, { cause, reason, values });
}

function playBot(state: GameState, bot: Bot, move: unknown, actions?: Action[]): GameState {
  try {
    const action = copyAction(move, state);
    if (isTableAction(action)) refuse('illegal-action', 'action', 'roll or bank', action.action);
    actions?.push(action);
    return advance(state, action);
  } catch (error) {
    throw botsFault(error, bot, state, `made the illegal move ${quote(move)}`);
  }
}

/** Plays a game to its end, and adds its moves to any `actions`. */
async function playOut(start: GameState, players: Player[], actions?: Action[]): Promise<Ending> {
  let state = start;
  for (let count = 0; state.winner === null; count++) {
    if (count > MOST_ACTIONS) {
      throw new FarkleError(CODE, `a game passed ${MOST_ACTIONS} actions: contestants must bank`);
    }
    const player = players[state.turn];
    const position = moverPosition(state);
    const hasChoice = !!(state.roll ?? state.offer);
    if (hasChoice && player.bot) {
      let move;
      try {
        move = player.bot(position);
        if (move instanceof Promise) move = await move;
      } catch (error) {
        throw botsFault(error, player.bot, state, 'threw');
      }
      state = playBot(state, player.bot, move, actions);
    } else {
      const action =
        hasChoice && !player.bot ? actionOf(player.level(position) as Move) : FIRST_ROLL;
      actions?.push(action);
      state = advance(state, action, position);
    }
  }
  const place = (state.winner - start.turn + players.length) % players.length;
  return {
    winner: state.winner,
    place,
    turns: Math.ceil((state.turnCount - place) / players.length),
  };
}

/** The answer to an offer keeps nothing, and as an action has no `keep`. */
function actionOf(move: Move): Action {
  return move.keep.length ? move : { action: 'roll', takeOver: move.takeOver };
}

/**
 * Plays the seeds whose numbers `takeSeed` gives, until it has none left. Several threads can so share
 * a match. Expert needs the `evaluator`.
 */
export async function playSeeds(
  match: Match,
  takeSeed: () => number,
  evaluator?: Evaluator,
): Promise<Tally> {
  const { contestants, rules, cups, seeds, onGame, onProgress, signal } = match;
  const players = playersOf(match, evaluator);
  const seats = contestants.map((level, seat) => ({
    ...(typeof level !== 'function' && { level }),
    ...(cups[seat] && { cup: cups[seat] }),
  }));
  // Copies, because a frozen list is several times slower to read.
  const starts = seats.map((_seat, first) =>
    structuredClone(startOf({ rules, seats, first, seed: '' })),
  );
  const tally = emptyTally(seats.length);
  for (let index = takeSeed(), breathed = performance.now(); index < seeds; index = takeSeed()) {
    signal?.throwIfAborted();
    const seed = seedOf(match.seed, index);
    const endings: Ending[] = [];
    for (const start of starts) {
      // Only the id would differ in a game that was set up afresh, and nobody sees this one's.
      const state = draftOf(start, []);
      state.setup = { rules, seats, first: start.turn, seed };
      const actions = onGame && [];
      endings.push(await playOut(state, players, actions));
      if (actions) await onGame(replay(state.setup, actions));
    }
    addSeed(tally, endings);
    if (performance.now() - breathed < BREATH_MS) continue;
    onProgress?.(index / seeds);
    await new Promise((resume) => setTimeout(resume));
    breathed = performance.now();
  }
  return tally;
}

/** Plays 1 to 8 contestants against each other, with the seats rotated over the same dice. */
export async function simulate(
  contestants: readonly Contestant[],
  options: SimulateOptions = {},
): Promise<Simulation> {
  const match = checkMatch(contestants, options);
  const evaluator = match.contestants.includes('expert')
    ? await loadEvaluator(match.rules, match.cups, { ...options, onProgress: undefined })
    : undefined;
  let next = 0;
  const tally = await playSeeds(match, () => next++, evaluator);
  match.onProgress?.(1);
  return simulationOf(tally);
}
