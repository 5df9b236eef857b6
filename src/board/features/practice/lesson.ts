/** One position on the practice table, and what the player does with it. */

import {
  type FullPosition,
  isSameMove,
  keepsAt,
  measureOf,
  type Move,
} from '../../../game/position.js';
import { facesAt, findKeep, type Keep } from '../../../game/scoring.js';
import type { RatedMove } from '../../../players/expert.js';
import { costOf, gradeMove } from '../../../review/grades.js';
import type { Hint } from '../../../words/advice-text.js';
import { likelyMove } from '../../../words/reasons.js';
import { type Selection, withDie, withDigit, withoutDie } from '../../session/selection.js';
import { answersAt, bankWith } from './puzzle.js';

export interface Lesson {
  readonly position: FullPosition;
  /** The message that says where it is from. */
  readonly origin?: 'practiceOwn' | 'practiceAgain' | 'practiceLinked';
  readonly hint: Hint;
  readonly selected: Selection;
  /** The faces that the selection was typed as, if it was. */
  readonly typed?: readonly number[];
  /** Present once the player has answered. */
  readonly played?: RatedMove;
  /** Whether the latest press was on a die that cannot score. */
  readonly isRefused?: boolean;
}

export function selectedKeep({ position, selected }: Lesson): Keep | undefined {
  return findKeep(keepsAt(position), facesAt(position.dice, selected));
}

/** What Roll or Bank would do now, if anything. */
export function moveFor(lesson: Lesson, action: Move['action']): Move | undefined {
  const keep = selectedKeep(lesson);
  if (action === 'bank') return bankWith(lesson.position, keep?.dice ?? []);
  return keep && { action, keep: keep.dice, points: keep.points };
}

export function pressingDie(lesson: Lesson, place: number): Lesson {
  const { position, selected } = lesson;
  const toggle = selected.includes(place) ? withoutDie : withDie;
  const next = toggle(position.dice, keepsAt(position), selected, place);
  return { ...lesson, selected: next ?? selected, isRefused: !next, typed: undefined };
}

export function pressingFace(lesson: Lesson, face: number): Lesson {
  const next = withDigit(lesson.position.dice, keepsAt(lesson.position), lesson, face);
  return { ...lesson, ...next, isRefused: !next };
}

export function answersOf({ position, hint }: Lesson): RatedMove[] {
  return answersAt(position, hint.moves);
}

/** A position from a link need not have one clear answer, so any that costs nothing that can be told is right. */
export function isRight(lesson: Lesson, played: RatedMove): boolean {
  const cost = costOf(answersOf(lesson), played);
  return gradeMove(cost, measureOf(lesson.position), played.error) === 'best';
}

/** The wrong answer that a player would most likely have given, if any is wrong. */
export function temptingMove(lesson: Lesson, played: RatedMove): RatedMove | undefined {
  const wrong = answersOf(lesson).filter((move) => !isRight(lesson, move));
  const likely = likelyMove(lesson.position, played);
  return wrong.find((move) => likely && isSameMove(move, likely)) ?? wrong.at(0);
}
