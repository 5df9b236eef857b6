/** What has been noted of a turn on its way into the game. The session saves it with the match. */

import {
  checkDice,
  checkInteger,
  checkList,
  checkObject,
  MAX_POINTS,
} from '../../../game/checks.js';
import type { Keep } from '../../../game/scoring.js';
import { isOver, isPerson, type Match, needsDice } from '../../session/match.js';
import { choicesOf } from '../../session/choices.js';

/** A turn's points, as digits or as a sum of combinations. */
export interface Draft {
  points: number;
  parts: readonly Keep[];
}

export interface Scratch {
  draft?: Draft;
  /** The real dice tapped in so far. */
  tapped: readonly number[];
}

const CODE = 'invalid-save';

function readPoints(name: string, value: unknown): number {
  return checkInteger(CODE, name, checkObject(CODE, name, value).points, [0, MAX_POINTS]);
}

function readDraft(draft: Draft): Draft {
  const parts = checkList(CODE, 'parts', draft.parts, [0, MAX_POINTS], (name, part) => ({
    points: readPoints(name, part),
    dice: checkDice(name, (part as Keep).dice, [0, 6]),
  }));
  return { points: readPoints('draft', draft), parts };
}

/** A turn that has a roll on the table, or is a computer's, goes on with dice. */
export function takesTotal(match: Match): boolean {
  return isPerson(match) && !match.game.roll && !isOver(match);
}

/** Leaves out whatever is damaged, or no longer fits the game. */
export function scratchOf(match: Match): Scratch {
  try {
    const { draft, tapped = [] } = (match.scratch ?? {}) as Partial<Scratch>;
    return {
      draft: draft && takesTotal(match) ? readDraft(draft) : undefined,
      tapped: needsDice(match) ? checkDice('tapped', tapped, [0, choicesOf(match).dice - 1]) : [],
    };
  } catch {
    return { tapped: [] };
  }
}

/** As the match holds it. With nothing noted, it holds none. */
export function asScratch({ draft, tapped = [] }: Partial<Scratch>): unknown {
  return draft ? { draft } : tapped.length ? { tapped } : undefined;
}
