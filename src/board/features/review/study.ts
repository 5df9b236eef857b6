/** A game that is being looked back on, and the frames that step through it. */

import { type Game, type GameState, isTableAction } from '../../../game/game.js';
import type { Move } from '../../../game/position.js';
import { historyOf, moveIn } from '../../../review/history.js';
import type { IsStoodIn, Review } from '../../../review/review.js';
import { sentences, type Translator } from '../../../words/translator.js';
import { amountText } from '../../../words/advice-text.js';
import { openSetOf } from '../../session/match.js';
import type { Narrator } from '../../../words/narration.js';
import { chancesBefore } from './findings.js';

/** A roll, a move, or a change at the table. Frames and a review's steps match one for one. */
export interface Frame {
  seat: number;
  /** From 0. */
  round: number;
  /** What the picture shows: the state after a roll, or before a move. */
  state: GameState;
  /** The state once the frame's action is done. */
  after: GameState;
  move?: Omit<Move, 'points'>;
  /** The open set beside a roll. */
  openSet?: readonly number[];
}

export interface Study {
  game: Game;
  frames: Frame[];
  /** The frame on show. */
  index: number;
  /** Known only for the board's own game. */
  hints?: number;
  /** In a game with a referee, the seats that were played here. */
  mySeats?: number[];
  isStoodIn: IsStoodIn;
  /** Absent until it has been worked out. */
  review?: Review;
  hasFailed?: boolean;
  /** The replay code, once it is made. */
  code?: string;
}

/** What each section of the review draws from. */
export interface StudyContext {
  study: Study;
  words: Translator;
  narrator: Narrator;
  redraw(): void;
}

export function framesOf(game: Game): Frame[] {
  return historyOf(game).flatMap(({ before, action, after }) => {
    const { turn: seat, round } = before;
    if (isTableAction(action)) return [{ seat: after.events[0].seat, round, state: after, after }];
    const frames: Frame[] = [];
    if (moveIn(before, action)) {
      const move: Frame['move'] = {
        action: action.action === 'bank' ? 'bank' : 'roll',
        keep: [...(action.keep ?? [])],
        takeOver: action.takeOver,
        places: action.places?.slice(),
      };
      frames.push({ seat, round, state: before, after, move });
    }
    if (action.action !== 'bank')
      frames.push({ seat, round, state: after, after, openSet: openSetOf(before, action) });
    return frames;
  });
}

/** The round of turns, from 1, that a frame belongs to. */
export function roundOf({ round }: Frame): number {
  return round + 1;
}

/** The prospects of a step's own seat, before and after it. */
export function swingText(review: Review, index: number, words: Translator): string {
  const { measure, startExpected, steps } = review;
  const { seat, chances, expected } = steps[index];
  if (measure) {
    const before = index ? steps[index - 1].expected : startExpected;
    const [from, to] = [before, expected].map((amount = 0) => amountText(amount, measure, words));
    return words.t('swingAlone', { from, to });
  }
  const from = words.chance(chancesBefore(review, index)[seat], 0);
  return words.t('swing', { from, to: words.chance(chances[seat], 0) });
}

/** The turn's points before a roll, if it had any. */
export function soFarText({ turnPoints }: GameState, words: Translator): string {
  return turnPoints ? words.t('turnSoFar', { points: turnPoints }) : '';
}

/** What a decision is about: the roll, or the offer to take over. */
export function questionText({ seat, state }: Frame, { narrator, words }: StudyContext): string {
  const { roll, offer, openSet } = state;
  const question = offer
    ? words.t('onOffer', { points: offer.points, count: offer.diceLeft })
    : words.t('rolled', { ...narrator.about(seat), dice: words.faces(roll ?? []) });
  return sentences(soFarText(state, words), question, narrator.openSet(offer?.openSet ?? openSet));
}

/** Everyone's name and score. */
export function scoresLine(state: GameState, { narrator, words }: StudyContext): string {
  return state.scores
    .map((points, seat) => words.t('reviewScore', { name: narrator.about(seat).name, points }))
    .join(' · ');
}
