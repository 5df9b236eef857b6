/** Where positions come from: seeded play, and the player's own games and daily challenges. */

import { rollDice } from '../../../game/dice.js';
import { type Game, type GameState, startOf } from '../../../game/game.js';
import { type FullPosition, legalMoves, measureOf, moverPosition } from '../../../game/position.js';
import { step } from '../../../game/replay.js';
import type { Rules } from '../../../game/rules.js';
import { slicer } from '../../../platform/slices.js';
import { rankMoves } from '../../../players/advice.js';
import type { RatedMove } from '../../../players/expert.js';
import { followHabit, HABITS } from '../../../players/habits.js';
import type { Options } from '../../../players/options.js';
import { inChance } from '../../../review/grades.js';
import { reviewOwnMoves } from '../../../review/review-game.js';
import { type Attempt, gameOf, isFinished, thoseThatCount } from '../../persistence/attempts.js';
import { type OwnGame, standInFor } from '../../session/own-game.js';
import { answersAt, isClear, isLate, isTricky, type Kind, kindOf, MARGIN } from './puzzle.js';

/** A search gives up after this many rolls of play, and settles for any kind after half of them. */
const MOST_ROLLS = 6000;
const EARLY_POINTS = 200;
const MISTAKES_A_GAME = 3;
/** Their mistakes are as many as may wait to be tried. */
const DAILIES_SEARCHED = 10;

export interface Search {
  rules: Rules;
  /** 1 or 2. */
  seats: number;
  seed: string;
  kind: Kind;
  /** Whether the player has had this position. */
  isKnown(position: FullPosition): boolean;
}

/** The positions of one game after another, between sound players. */
function* positionsInPlay({ rules, seats, seed }: Search): Generator<FullPosition> {
  let state: GameState | undefined;
  for (let roll = 0; roll < MOST_ROLLS; roll++) {
    if (state?.winner !== null) {
      state = startOf({ rules, seats: Array(seats).fill({}), seed: `${seed}:${roll}` });
    }
    const position = moverPosition(state);
    yield position;
    state = step(
      state,
      (legalMoves(position).length && followHabit(HABITS.steady, position)) || { action: 'roll' },
    );
  }
}

/** Whether the best answer is the bold one: to roll on rather than bank, or to keep a single die. */
function isBold([best, next]: RatedMove[]): boolean {
  return best.action === next.action ? best.keep.length === 1 : best.action === 'roll';
}

/** A position whose best move is clear but not obvious, of the wanted kind if there is one. */
export async function findPosition(
  search: Search,
  options: Options,
): Promise<FullPosition | undefined> {
  const pauseIfDue = slicer();
  // Lots decide where in a game to start looking, and whether the answer is to be the bold one.
  const [coin, early, ...runUp] = rollDice(search.seed, 0, 4);
  let count = 0;
  for (const position of positionsInPlay(search)) {
    await pauseIfDue();
    options.signal?.throwIfAborted();
    options.onProgress?.(count / MOST_ROLLS);
    const isChoosy = ++count < MOST_ROLLS / 2;
    if (count < runUp[0] * runUp[1] || legalMoves(position).length < 2) continue;
    // A turn's first rolls are the commonest by far, and all much alike.
    const isStale = position.turnPoints < EARLY_POINTS && early > 2;
    if (isChoosy && (isStale || isLate(position) !== (search.kind === 'endgame'))) continue;
    const ranked = await rankMoves(position, options);
    if (!isClear(position, ranked) || !isTricky(position, ranked)) continue;
    const answers = answersAt(position, ranked);
    const isWanted = kindOf(position, answers) === search.kind && isBold(answers) === coin <= 3;
    if ((isWanted || !isChoosy) && !search.isKnown(position)) return position;
  }
  return undefined;
}

export interface Mistake {
  position: FullPosition;
  /** In chance of winning. */
  cost: number;
}

/** The costliest of a player's mistakes that have a clear answer. That they were made shows it is not obvious. */
export async function mistakesIn(
  own: Pick<OwnGame, 'game' | 'seat' | 'standIns'>,
  options: Options,
): Promise<Mistake[]> {
  const { steps } = await reviewOwnMoves(own.game, standInFor(own), options);
  const costly = steps
    .flatMap((one) => (one.type === 'move' && one.seat === own.seat && !one.stoodIn ? [one] : []))
    .map(({ position, cost }) => ({ position, cost: inChance(cost, measureOf(position)) }))
    .filter(({ cost }) => cost >= MARGIN)
    .sort((a, b) => b.cost - a.cost);
  const clear: Mistake[] = [];
  for (const mistake of costly) {
    if (isClear(mistake.position, await rankMoves(mistake.position, options))) clear.push(mistake);
    if (clear.length === MISTAKES_A_GAME) break;
  }
  return clear;
}

/** The latest finished daily challenges, whichever board of the site they were played on. */
export function latestDailies(attempts: readonly Attempt[]): Game[] {
  return thoseThatCount(attempts)
    .filter(isFinished)
    .sort((a, b) => b.at - a.at)
    .slice(0, DAILIES_SEARCHED)
    .map(gameOf);
}
