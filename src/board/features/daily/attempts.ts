/** A player's attempts at the daily challenge, as they are stored. docs/formats.md describes them. */

import { checkKeyword, checkList, checkObject } from '../../../game/checks.js';
import { refuse } from '../../../game/errors.js';
import type { Game } from '../../../game/game.js';
import { readAction } from '../../../game/saved-game.js';
import { replay } from '../../../game/replay.js';
import { carriesOn, isFromHere } from '../../../portal/rows.js';
import { createDaily, type DailyResult, isDate } from '../../../review/daily.js';
import { MOVE_GRADES } from '../../../review/grades.js';
import { ANY_COUNT, checkFigure, checkText } from '../../persistence/ledger.js';
import type { LedgerKind, Row } from '../../persistence/ledger.js';

export type Verdict = Omit<DailyResult, 'date' | 'series' | 'score'>;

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
 * an attempt that another carries on, is no attempt of its own.
 */
export function ranked(attempts: readonly Attempt[]): Attempt[] {
  if (attempts.length < 2) return [...attempts];
  const own = attempts.find(isFromHere);
  const merit = (one: Attempt): number =>
    4 * Number(!own || carriesOn(one, own)) + 2 * Number(isFinished(one)) + Number(!!one.verdict);
  return attempts
    .filter((one) => !attempts.some((other) => other.moves !== one.moves && carriesOn(other, one)))
    .sort((a, b) => merit(b) - merit(a) || a.at - b.at)
    .filter((one, index, all) => all.findIndex(({ moves }) => moves === one.moves) === index);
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
