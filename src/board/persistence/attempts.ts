/**
 * A player's attempts at the daily challenge, which practice and the statistics read too.
 * docs/formats.md describes them.
 */

import { checkKeyword, checkList, checkObject } from '../../game/checks.js';
import { refuse } from '../../game/errors.js';
import type { Game } from '../../game/game.js';
import { readAction } from '../../game/saved-game.js';
import { replay } from '../../game/replay.js';
import { carriesOn, isFromHere } from '../../portal/rows.js';
import { createDaily, type DailyResult, isDate } from '../../review/daily.js';
import { MOVE_GRADES } from '../../review/grades.js';
import { ANY_COUNT, checkFigure, checkText } from './ledger.js';
import type { LedgerKind, Row } from './ledger.js';

export type Verdict = Pick<DailyResult, 'expertScore' | 'luck' | 'cost' | 'skill' | 'grades'>;

/** One device's attempt at one challenge. */
export interface Attempt extends Row {
  /** The challenge: its date, a space and its series. */
  subject: string;
  moves: string;
  /** Present once it is finished. */
  score?: number;
  /** Present once that has been worked out. */
  verdict?: Verdict;
}

const CODE = 'invalid-save';
const DATE_LENGTH = 'yyyy-mm-dd'.length;
const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, DATE_LENGTH);
}

/** By the device's own clock and time zone, written as `2027-01-31`. */
export function today(): string {
  const now = Date.now();
  return dateAt(now - new Date(now).getTimezoneOffset() * MINUTE_MS);
}

export function dayBefore(date: string): string {
  return dateAt(Date.parse(date) - DAY_MS);
}

/** A challenge that was begun can be finished until the end of the next day. */
export function canBeFinished(date: string): boolean {
  return date >= dayBefore(today());
}

function readVerdict(data: unknown): Verdict {
  const { expertScore, luck, cost, skill, grades } = checkObject(CODE, 'verdict', data);
  return {
    expertScore: checkFigure('expertScore', expertScore),
    luck: checkFigure('luck', luck),
    cost: checkFigure('cost', cost),
    skill: checkFigure('skill', skill),
    grades: checkList(CODE, 'grades', grades, ANY_COUNT, (name, grade) =>
      checkKeyword(CODE, name, grade, MOVE_GRADES),
    ),
  };
}

export function isFinished({ score }: Attempt): boolean {
  return score !== undefined;
}

export function subjectOf(date: string, series: string): string {
  return `${date} ${series}`;
}

export function dateOf({ subject }: Pick<Attempt, 'subject'>): string {
  return subject.slice(0, DATE_LENGTH);
}

export function seriesOf({ subject }: Attempt): string {
  return subject.slice(DATE_LENGTH + 1);
}

export const ATTEMPTS: LedgerKind<Attempt> = {
  holds: 'attempts',
  read(row) {
    const { score, verdict } = row;
    const subject = checkText('subject', row.subject);
    if (!isDate(dateOf({ subject }))) refuse(CODE, 'subject', 'a day and a series', subject);
    return {
      ...row,
      subject,
      moves: checkText('moves', row.moves),
      ...(score !== undefined && { score: checkFigure('score', score) }),
      ...(verdict !== undefined && { verdict: readVerdict(verdict) }),
    };
  },
};

/**
 * The different attempts at one challenge, with the one that counts first: this device's, however far
 * another device has carried it on; or else a finished one; or else the one begun first. A copy, or
 * an attempt that another carries on, is no attempt of its own. One that can no longer be finished
 * gives way, so that a stray roll here does not break a streak that was played elsewhere.
 */
export function ranked(attempts: readonly Attempt[]): Attempt[] {
  if (attempts.length < 2) return [...attempts];
  const own = attempts.find(isFromHere);
  const isOwn = (one: Attempt): boolean =>
    !!own && carriesOn(one, own) && (isFinished(one) || canBeFinished(dateOf(one)));
  const merit = (one: Attempt): number =>
    4 * Number(isOwn(one)) + 2 * Number(isFinished(one)) + Number(!!one.verdict);
  return attempts
    .filter((one) => !attempts.some((other) => other.moves !== one.moves && carriesOn(other, one)))
    .sort((a, b) => merit(b) - merit(a) || a.at - b.at)
    .filter((one, index, all) => all.findIndex(({ moves }) => moves === one.moves) === index);
}

/** The attempt that counts at each challenge. */
export function thoseThatCount(attempts: readonly Attempt[]): Attempt[] {
  const challenges = new Map<string, Attempt[]>();
  for (const one of attempts) {
    challenges.set(one.subject, [...(challenges.get(one.subject) ?? []), one]);
  }
  return [...challenges.values()].map((some) => ranked(some)[0]);
}

/** The game of an attempt. Only the one that is wanted is replayed, and so checked. */
export function gameOf(attempt: Attempt): Game {
  const fresh = createDaily(dateOf(attempt), seriesOf(attempt));
  try {
    return replay(fresh.setup, attempt.moves.split(' ').map(readAction));
  } catch {
    return fresh;
  }
}
