/** Splits every change in the chance of winning into the luck of a roll and the cost of a move. */

import { checkStanding } from '../game/check-position.js';
import {
  type Action,
  checkGame,
  type Game,
  type GameState,
  isTableAction,
  startOf,
} from '../game/game.js';
import { measureOf, moverPosition } from '../game/position.js';
import { step } from '../game/replay.js';
import { runInSlices } from '../platform/slices.js';
import { loadEvaluator } from '../players/advice.js';
import type { Evaluator, Rating } from '../players/evaluator.js';
import { rateMoves, ratePosition } from '../players/expert.js';
import { checkOptions, type Options } from '../players/options.js';
import {
  costOf,
  gradeGame,
  gradeMove,
  LOWER_RUNGS,
  randomCost,
  ratingOf,
  rungCosts,
} from './grades.js';
import { historyOf, isWholeTurn, moveIn } from './history.js';
import type { IsStoodIn, Review, ReviewStep } from './review.js';
import { seatChances } from './seat-chances.js';

/** What is to be expected from some moment on, with the best play. */
type Prospects = Pick<ReviewStep, 'chances' | 'expected'>;

function prospectsOf(evaluator: Evaluator, state: GameState, rating: Rating): Prospects {
  const { winChance, expectedScore, expectedTurns } = rating;
  const expected = expectedTurns ? state.turnCount + expectedTurns : expectedScore;
  const chances = seatChances(evaluator, state, winChance);
  return expected === undefined ? { chances } : { chances, expected };
}

function* prospectsIn(evaluator: Evaluator, state: GameState): Generator<unknown, Prospects> {
  const position = moverPosition(state);
  if (state.winner === null) {
    yield* evaluator.prepare(position);
    return prospectsOf(evaluator, state, ratePosition(evaluator, position));
  }
  const chances = state.scores.map((_score, seat) => Number(seat === state.winner));
  // A winner whom all the others have left has still not played alone.
  const measure = chances.length > 1 ? 'chance' : measureOf(position);
  if (measure === 'chance') return { chances };
  return { chances, expected: measure === 'turns' ? state.turnCount : state.scores[0] };
}

/** With two seats, a leave only ends the game. */
function isEstimated(action: Action): boolean {
  return isWholeTurn(action) || action.action === 'join' || action.action === 'adjust';
}

/** A player who is alone until someone joins is judged as if that opponent were there already. */
function withOpponent({ actions }: Game, state: GameState): GameState {
  const join = state.scores.length === 1 && actions.find(({ action }) => action === 'join');
  return join ? step(state, join) : state;
}

function* reviewSteps(
  evaluator: Evaluator,
  game: Game,
  isStoodIn: IsStoodIn,
): Generator<unknown, Review> {
  const start = withOpponent(game, startOf(game.setup));
  const measure = measureOf(moverPosition(start));
  const worth = ({ chances, expected }: Prospects, seat: number): number =>
    (expected ?? chances[seat]) * (measure === 'turns' ? -1 : 1);
  /** Whoever has yet to join has no chance. */
  const forEverySeat = (prospects: Prospects): Prospects => ({
    ...prospects,
    chances: game.scores.map((_score, seat) => prospects.chances[seat] ?? 0),
  });
  const first = forEverySeat(yield* prospectsIn(evaluator, start));
  const books = game.scores.map(() => ({
    luck: 0,
    cost: 0,
    decisions: 0,
    atRandom: 0,
    rungs: LOWER_RUNGS.map(() => 0),
  }));
  const steps: ReviewStep[] = [];
  let latest = first;
  /** Whether every move so far was rated exactly. A penalty can take scores below the exact table. */
  let isCovered = true;

  for (const [actionIndex, moment] of historyOf(game).entries()) {
    yield;
    const { action } = moment;
    const [before, after] = [moment.before, moment.after].map((state) => withOpponent(game, state));
    const seat = before.turn;
    const book = books[seat];
    const position = moverPosition(before);
    const made = moveIn(before, action);
    const ranked = made ? rateMoves(evaluator, position) : [];
    const next = forEverySeat(yield* prospectsIn(evaluator, after));
    if (made) {
      const move = ratingOf(ranked, made);
      const cost = costOf(ranked, move);
      latest = action.action === 'bank' ? next : forEverySeat(prospectsOf(evaluator, before, move));
      const grade = gradeMove(cost, measure, move.error);
      const best = ranked[0];
      steps.push({
        type: 'move',
        seat,
        actionIndex,
        position,
        move,
        best,
        cost,
        grade,
        ...latest,
        ...(isStoodIn(seat, actionIndex) && { stoodIn: true }),
      });
      isCovered &&= move.exact;
      if (!isStoodIn(seat, actionIndex)) {
        book.cost += cost;
        book.atRandom += randomCost(ranked);
        book.decisions += Number(ranked.length > 1);
        rungCosts(position, ranked).forEach((rungCost, rung) => (book.rungs[rung] += rungCost));
      }
    }
    if (isTableAction(action)) {
      const about = { seat: moment.after.events[0].seat, actionIndex, table: action };
      steps.push({ type: 'roll', ...about, dice: [], luck: 0, ...next });
    } else if (action.action !== 'bank') {
      const dice = [...(moment.after.events.find((event) => event.type === 'roll')?.dice ?? [])];
      const luck = worth(next, seat) - worth(latest, seat);
      steps.push({ type: 'roll', seat, actionIndex, dice, luck, ...next });
      book.luck += luck;
    }
    latest = next;
  }

  return {
    exact:
      isCovered &&
      ratePosition(evaluator, moverPosition(start)).exact &&
      !game.actions.some(isEstimated),
    startChances: first.chances,
    ...(measure !== 'chance' && { measure, startExpected: first.expected }),
    steps,
    seats: books.map(({ rungs, atRandom, ...book }) => ({
      ...book,
      playedLike: gradeGame(book.cost, rungs, measure),
      ...(atRandom > 0 && { skill: Math.max(0, 1 - book.cost / atRandom) }),
    })),
  };
}

/** The lowest total that an adjustment left, or 0. */
function lowestIn(game: Game): number {
  if (!game.actions.some(({ action }) => action === 'adjust')) return 0;
  return historyOf(game).reduce((lowest, { after }) => Math.min(lowest, ...after.scores), 0);
}

/** Each roll's luck and each move's cost, for a finished or a running game. */
export function reviewGame(game: Game, options: Options = {}): Promise<Review> {
  return reviewOwnMoves(game, () => false, options);
}

/** A move that the computer made for a person is rated too, but is not in that person's books. */
export async function reviewOwnMoves(
  game: Game,
  isStoodIn: IsStoodIn,
  options: Options,
): Promise<Review> {
  checkGame(game);
  const start = checkStanding(moverPosition(startOf(game.setup)), {
    rules: checkOptions(options).rules,
  });
  const cups = game.seats.map(({ cup }) => cup ?? null);
  const evaluator = await loadEvaluator(start.rules, cups, options, lowestIn(game));
  return runInSlices(reviewSteps(evaluator, game, isStoodIn), options.signal, options.onProgress);
}
