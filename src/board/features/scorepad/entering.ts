/** A turn on its way into the game: as digits, as combinations or as dice. */

import { MAX_POINTS, UNIT } from '../../../game/checks.js';
import type { Keep } from '../../../game/scoring.js';
import { roomLeft } from '../../../game/turn-end.js';
import type { Phrase } from '../../locales/translator.js';
import { objecting, tooLittle } from '../../session/controls.js';
import { type Draft, isChoosing, isOver, isPerson, type Match } from '../../session/match.js';
import { needsDice, selectedFaces } from '../../session/match.js';
import { play, revising, roll } from '../../session/moves.js';
import { offersOf } from '../../session/offers.js';
import type { Playing, Update } from '../../session/state.js';
import { isUnlikely, largerKeep } from './combinations.js';
import { opening } from './pad-panel.js';

/** How a turn is entered. */
export const MODES = ['digits', 'combinations', 'dice'] as const;

export type Mode = (typeof MODES)[number];

/** A turn that has a roll on the table, or is a computer's, goes on with dice. */
export function takesTotal(match: Match): boolean {
  return isPerson(match) && !match.game.roll && !isOver(match);
}

/** Anything new leaves nothing to redo. */
function typing(match: Match, typed: Partial<Match>): Update {
  return { match: { ...match, ...typed, next: undefined }, change: { type: 'tap' } };
}

function drafting({ match }: Playing, points: number, parts: Draft['parts'] = []): Update {
  if (!takesTotal(match)) return {};
  if (points > MAX_POINTS) return objecting(['badTurnPoints']);
  return typing(match, {
    draft: points ? { points, parts } : undefined,
    tapped: match.tapped && [],
  });
}

export function typeDigits(state: Playing, digits: string): Update {
  const { points = 0, parts = [] } = state.match.draft ?? {};
  return drafting(state, Number(`${parts.length ? '' : points}${digits}`));
}

function withParts(state: Playing, parts: Draft['parts']): Update {
  return drafting(
    state,
    parts.reduce((sum, part) => sum + part.points, 0),
    parts,
  );
}

export function addPart(state: Playing, { dice, points }: Keep): Update {
  const { points: sum = 0, parts = [] } = state.match.draft ?? {};
  // Digits that were typed before are the first part of the sum.
  const typed = sum && !parts.length ? [{ dice: [], points: sum }] : [];
  return withParts(state, [...typed, ...parts, { dice, points }]);
}

/** The latest set among the parts, and what one more die of its face would make of it. */
export function growthOf({ draft, game }: Match): { index: number; keep: Keep } | undefined {
  const parts = draft?.parts ?? [];
  const index = parts.findLastIndex(({ dice }) => dice.length > 2 && new Set(dice).size === 1);
  if (index < 0) return undefined;
  const { dice } = parts[index];
  const keep = largerKeep(game.setup.rules, dice[0], dice.length);
  return keep && { index, keep };
}

export function growSet(state: Playing): Update {
  const growth = growthOf(state.match);
  if (!growth) return objecting(['padSetFirst']);
  const parts = state.match.draft?.parts ?? [];
  return withParts(
    state,
    parts.map((part, index) => (index === growth.index ? growth.keep : part)),
  );
}

/** One more real die. The last one makes the roll. */
export function tapDie(state: Playing, face: number): Update {
  const { match } = state;
  if (!needsDice(match) || state.phase !== 'ready') return {};
  const tapped = [...(match.tapped ?? []), face];
  if (tapped.length === offersOf(match).dice) return roll(state, tapped);
  return typing(match, { tapped, draft: undefined });
}

/** The match as it was before the last die of a roll that is still untouched. */
function beforeLastDie(match: Match): Match | undefined {
  const { previous, game, selected } = match;
  const isUntouched = isChoosing(match) && !selected.length;
  const isTapped = previous?.game.actions.length === game.actions.length - 1 && game.roll;
  return isUntouched && isTapped ? { ...previous, tapped: game.roll.slice(0, -1) } : undefined;
}

export function canErase(match: Match): boolean {
  return !!(match.draft ?? (match.tapped?.length || beforeLastDie(match)));
}

/** Takes away the latest digit, combination or die. */
export function erase(state: Playing): Update {
  const { draft, tapped } = state.match;
  if (tapped?.length) return typing(state.match, { tapped: tapped.slice(0, -1) });
  const before = beforeLastDie(state.match);
  if (before) return revising(state, { ...before, next: undefined, wantsHint: undefined });
  if (!draft) return {};
  if (draft.parts.length) return withParts(state, draft.parts.slice(0, -1));
  return drafting(state, Math.floor(draft.points / 10));
}

/** Dice that were tapped in belong to their keypad. A sum stays, whichever keypad is on show. */
export function leavingMode({ match }: Playing): Update {
  if (!takesTotal(match)) return objecting(['padDiceOnly']);
  return { match: { ...match, tapped: match.tapped && [] }, objection: undefined };
}

export function startAfresh(state: Playing): Update {
  return leavingMode({ ...state, match: { ...state.match, draft: undefined } });
}

function takenOver({ takesOver, game }: Match): number {
  return (takesOver && game.offer?.points) || 0;
}

/** Why a whole turn of these points cannot be banked, if it cannot. */
export function obstacleToTotal(match: Match, points: number): Phrase | undefined {
  const { scores, turn } = match.game;
  const { position, least } = offersOf(match);
  const [room, taken] = [roomLeft(position), takenOver(match)];
  if (!points) return ['padPointsFirst'];
  if (points % UNIT || scores[turn] + points > MAX_POINTS) return ['badTurnPoints'];
  if (points > room) return ['pastTarget'];
  if (points < least && points !== room) return tooLittle(match);
  return points <= taken ? ['withTaken', { points: taken }] : undefined;
}

/** Banks the draft. Digits that are refused go, so that the next ones are not added to them. */
export function bankDraft(state: Playing, { isConfirmed = false } = {}): Update {
  const { match } = state;
  const { game, draft } = match;
  if (!takesTotal(match)) return {};
  const { points = 0, parts = [] } = draft ?? {};
  const blank = { ...match, draft: undefined };
  const obstacle = obstacleToTotal(match, points);
  if (obstacle) return { match: parts.length ? match : blank, ...objecting(obstacle) };
  if (!isConfirmed && isUnlikely(game.setup.rules, points - (game.offer?.points ?? 0))) {
    return opening({ page: 'unlikely', game, points });
  }
  return play({ ...state, match: blank }, { action: 'enter', points });
}

/** Just after a farkle it is unavailable for a moment, so that a double press ends only one turn. */
export function obstacleToFarkle({ match, phase }: Playing): Phrase | undefined {
  if (isOver(match)) return ['gameOver'];
  if (phase !== 'ready') return ['wait'];
  return isChoosing(match) && !match.selected.length ? ['keepFirst'] : undefined;
}

/** A farkle at any point of a turn. It loses whatever the pad knows that the turn had gathered. */
export function enterFarkle(state: Playing): Update {
  const { match } = state;
  const obstacle = obstacleToFarkle(state);
  if (obstacle) return state.phase === 'ready' ? objecting(obstacle) : {};
  const { risk } = offersOf(match);
  const farkle = { action: 'enter', points: 0 } as const;
  if (match.game.roll) {
    // Under some rules a roll of all the dice always scores.
    return risk
      ? play(state, { ...farkle, keep: selectedFaces(match) })
      : objecting(['cannotFarkle']);
  }
  if (match.draft?.parts.length) return play(state, { ...farkle, lost: match.draft.points });
  const takeOver = takenOver(match) > 0 && risk > 0;
  return play({ ...state, match: { ...match, draft: undefined } }, { ...farkle, takeOver });
}

export function redo(state: Playing): Update {
  const { next } = state.match;
  if (!next) return objecting(['padNothingToRedo']);
  return revising(state, { ...next, isTakenBack: false, wantsHint: undefined });
}
