/** What to remember at the table, and what it costs to know no more than that. */

import { checkInteger, checkObject } from '../game/checks.js';
import { createGame, type GameState } from '../game/game.js';
import { checkPlayable } from '../game/playable.js';
import { type FullPosition, isSameMove, type Move, moverPosition } from '../game/position.js';
import { step } from '../game/replay.js';
import { resolveRules } from '../game/resolve-rules.js';
import { hasLastTurn, type Rules } from '../game/rules.js';
import { runInSlices } from '../platform/slices.js';
import { loadEvaluator } from './advice.js';
import { fitCard, type PlayedTurn } from './card-fit.js';
import { type CardAdvice, followCard } from './card.js';
import type { Evaluator } from './evaluator.js';
import { type RatedMove, rateMoves } from './expert.js';
import { followHabit, HABITS } from './habits.js';
import { checkOptions, type Options } from './options.js';

/** `onProgress` follows the whole work, with any solve. */
export interface CardOptions extends Options {
  /**
   * How many seeds measure the card, each played from both seats. The advice does not depend on it.
   * Default 250, or 50 under `piggyback` with a last turn or `rounds`.
   */
  seeds?: number;
}

/** How a player who does exactly what a card says fares against Expert, by seeded simulation. */
export interface CardResult {
  /** The share of games won, with each side rolling first in half of them. Perfect play wins 0.5. */
  share: number;
  /** Half the width of the share's 95% interval. */
  margin: number;
  games: number;
  /** Whether the moves were judged exactly. Where Expert estimates, the margin leaves that error out. */
  exact: boolean;
}

/** What to remember in a game for two, and how well that does. */
export interface StrategyCard extends CardAdvice {
  againstExpert: CardResult;
}

const CODE = 'invalid-argument';
const FIELDS = ['rules', 'seeds', 'tableUrl', 'signal', 'onProgress', 'exact'];
const MOST_SEEDS = 100_000;
const SAMPLE_TURNS = 2000;
/** Under harsh rules, a game between simple players may be very long, and must not be the whole sample. */
const LONGEST_SAMPLE_GAME = 200;
const Z_95 = 1.96;
/** The part of the progress that a solve gets, where there is one. */
const SOLVE_SHARE = 0.5;

/** Where a last turn can take the leader's bank over, no total is safe, and turns are slow to solve. */
function usualSeeds(rules: Rules): number {
  return rules.piggyback && (rules.rounds || hasLastTurn(rules)) ? 50 : 250;
}

/** The states of a game for two, one for each action. `choose` makes the moves. */
function* statesOf(
  rules: Rules,
  seed: string,
  first: number,
  choose: (position: FullPosition, state: GameState) => Move,
): Generator<GameState> {
  let state: GameState = createGame({ rules, seats: [{}, {}], first, seed });
  while (state.winner === null) {
    const move = state.roll || state.offer ? choose(moverPosition(state), state) : undefined;
    yield (state = step(state, move ?? { action: 'roll' }));
  }
}

/** Turns as they come up between two careful people, for whom Steady stands. */
function* sampleTurns(rules: Rules): Generator<void, PlayedTurn[]> {
  const sample: PlayedTurn[] = [];
  for (let game = 0; sample.length < SAMPLE_TURNS; game++) {
    const turns: PlayedTurn[] = [];
    const choose = (position: FullPosition, { turnCount }: GameState): Move => {
      if (!position.offer) (turns[turnCount] ??= []).push(position);
      return followHabit(HABITS.steady, position) as Move;
    };
    for (const { turnCount } of statesOf(rules, `card-sample#${game}`, 0, choose)) {
      if (turnCount >= LONGEST_SAMPLE_GAME) break;
      yield;
    }
    sample.push(...turns.filter(Boolean));
  }
  return sample;
}

/**
 * Against perfect play, a player's chance of winning falls short of a perfect player's by exactly
 * the expected sum of what their moves cost. Adding up those costs, and not counting wins, leaves out
 * nearly all the luck: the same margin takes some hundred times fewer games.
 */
function* measure(
  card: CardAdvice,
  evaluator: Evaluator,
  rules: Rules,
  seeds: number,
): Generator<number, CardResult> {
  let [sum, squares, exact] = [0, 0, true];
  for (let index = 0; index < seeds; index++) {
    let cost = 0;
    const choose = (position: FullPosition, { turn }: GameState): Move => {
      const ranked = rateMoves(evaluator, position);
      const wanted = turn ? ranked[0] : followCard(card, position);
      const made = ranked.find((move) => isSameMove(move, wanted)) as RatedMove;
      cost += (ranked[0].winChance - made.winChance) / 2;
      exact &&= made.exact;
      return made;
    };
    for (const first of [0, 1]) {
      const states = statesOf(rules, `card#${index}`, first, choose);
      while (!states.next().done) yield index / seeds;
    }
    sum += cost;
    squares += cost ** 2;
  }
  const variance = Math.max(0, squares - sum ** 2 / seeds) / (seeds - 1);
  const margin = Z_95 * Math.sqrt(variance / seeds);
  return { share: 0.5 - sum / seeds, margin, games: 2 * seeds, exact };
}

/** Works out what to remember under some rules, and plays it against Expert. Equal options give equal cards. */
export async function strategyCard(options: CardOptions = {}): Promise<StrategyCard> {
  const { seeds: wanted, ...rest } = checkObject(CODE, 'options', options, FIELDS);
  const { onProgress, ...loading } = checkOptions(rest);
  const rules = resolveRules(loading.rules);
  const count = wanted === undefined ? usualSeeds(rules) : wanted;
  const seeds = checkInteger(CODE, 'seeds', count, [10, MOST_SEEDS]);
  checkPlayable(rules);

  let solved = 0;
  const evaluator = await loadEvaluator(rules, [null, null], {
    ...loading,
    onProgress(fraction) {
      // A table that is only loaded reports nothing but its end.
      if (fraction < 1) onProgress?.((solved = SOLVE_SHARE * fraction));
    },
  });
  const run = <Result>(work: Iterator<number | void, Result>): Promise<Result> => {
    // The steps before the games are few, and only show that the work goes on.
    const next = (): IteratorResult<number, Result> => {
      const result = work.next();
      return result.done ? result : { value: result.value ?? 0 };
    };
    return runInSlices({ next }, loading.signal, (done) =>
      onProgress?.(solved + (1 - solved) * done),
    );
  };
  const card = await run(fitCard(evaluator, rules, await run(sampleTurns(rules))));
  const againstExpert = await run(measure(card, evaluator, rules, seeds));
  onProgress?.(1);
  return { ...card, againstExpert };
}
