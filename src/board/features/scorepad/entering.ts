/** A turn on its way into the game: as digits, as combinations or as dice. */

import { MAX_POINTS, UNIT } from '../../../game/checks.js';
import type { Keep } from '../../../game/scoring.js';
import { roomLeft } from '../../../game/turn-end.js';
import type { Phrase } from '../../../words/translator.js';
import { choicesOf } from '../../session/choices.js';
import type { Command } from '../../session/commands.js';
import { tooLittle } from '../../session/controls.js';
import { isChoosing, isOver, type Match, needsDice, selectedFaces } from '../../session/match.js';
import type { Playing } from '../../session/state.js';
import { isUnlikely, largerKeep } from './combinations.js';
import { opening, type PadState, refusing } from './pad-panel.js';
import { asScratch, type Draft, type Scratch, scratchOf, takesTotal } from './scratch.js';

/** How a turn is entered. */
export const MODES = ['digits', 'combinations', 'dice'] as const;

export type Mode = (typeof MODES)[number];

function noting(scratch: Partial<Scratch>): Command[] {
  return [{ type: 'scratch', scratch: asScratch(scratch) }];
}

function drafting({ match }: Playing, points: number, parts: Draft['parts'] = []): Command[] {
  if (!takesTotal(match)) return [];
  if (points > MAX_POINTS) return refusing(['badTurnPoints']);
  return noting({ draft: points ? { points, parts } : undefined });
}

export function typeDigits(state: Playing, digits: string): Command[] {
  const { points = 0, parts = [] } = scratchOf(state.match).draft ?? {};
  return drafting(state, Number(`${parts.length ? '' : points}${digits}`));
}

function withParts(state: Playing, parts: Draft['parts']): Command[] {
  return drafting(
    state,
    parts.reduce((sum, part) => sum + part.points, 0),
    parts,
  );
}

export function addPart(state: Playing, { dice, points }: Keep): Command[] {
  const { points: sum = 0, parts = [] } = scratchOf(state.match).draft ?? {};
  // Digits that were typed before are the first part of the sum.
  const typed = sum && !parts.length ? [{ dice: [], points: sum }] : [];
  return withParts(state, [...typed, ...parts, { dice, points }]);
}

/** The latest set among the parts, and what one more die of its face would make of it. */
export function growthOf(match: Match): { index: number; keep: Keep } | undefined {
  const parts = scratchOf(match).draft?.parts ?? [];
  const index = parts.findLastIndex(({ dice }) => dice.length > 2 && new Set(dice).size === 1);
  if (index < 0) return undefined;
  const { dice } = parts[index];
  const keep = largerKeep(match.game.setup.rules, dice[0], dice.length);
  return keep && { index, keep };
}

export function growSet(state: Playing): Command[] {
  const growth = growthOf(state.match);
  if (!growth) return refusing(['padSetFirst']);
  const parts = scratchOf(state.match).draft?.parts ?? [];
  return withParts(
    state,
    parts.map((part, index) => (index === growth.index ? growth.keep : part)),
  );
}

/** One more real die. The last one makes the roll. */
export function tapDie({ match, phase }: Playing, face: number): Command[] {
  if (!needsDice(match) || phase !== 'ready') return [];
  const dice = [...scratchOf(match).tapped, face];
  if (dice.length < choicesOf(match).dice) return noting({ tapped: dice });
  const keep = selectedFaces(match);
  return [{ type: 'enter', action: { action: 'roll', keep, dice, takeOver: match.takesOver } }];
}

/** The roll that has just been tapped in, while it is untouched. */
function freshRoll({ match, history }: PadState): readonly number[] | undefined {
  const { game, selected } = match;
  const isTapped = history.previous?.game.actions.length === game.actions.length - 1;
  return isTapped && isChoosing(match) && !selected.length ? (game.roll ?? undefined) : undefined;
}

export function canErase(state: PadState): boolean {
  return !!(state.match.scratch ?? freshRoll(state));
}

/** Takes away the latest digit, combination or die. */
export function erase(state: PadState): Command[] {
  const { draft, tapped } = scratchOf(state.match);
  if (tapped.length) return noting({ tapped: tapped.slice(0, -1) });
  const roll = freshRoll(state);
  if (roll) return [state.history.reopenRoll(roll.slice(0, -1))];
  if (!draft) return [];
  if (draft.parts.length) return withParts(state, draft.parts.slice(0, -1));
  return drafting(state, Math.floor(draft.points / 10));
}

/** Dice that were tapped in belong to their keypad. A sum stays, whichever keypad is on show. */
export function leavingMode({ match }: Playing): Command[] {
  if (!takesTotal(match)) return refusing(['padDiceOnly']);
  return scratchOf(match).tapped.length ? noting({}) : [{ type: 'object' }];
}

export function startAfresh(): Command[] {
  return noting({});
}

function takenOver({ takesOver, game }: Match): number {
  return (takesOver && game.offer?.points) || 0;
}

/** Why a whole turn of these points cannot be banked, if it cannot. */
export function obstacleToTotal(match: Match, points: number): Phrase | undefined {
  const { scores, turn } = match.game;
  const { position, least } = choicesOf(match);
  const [room, taken] = [roomLeft(position), takenOver(match)];
  if (!points) return ['padPointsFirst'];
  if (points % UNIT || scores[turn] + points > MAX_POINTS) return ['badTurnPoints'];
  if (points > room) return ['pastTarget'];
  if (points < least && points !== room) return tooLittle(match);
  return points <= taken ? ['withTaken', { points: taken }] : undefined;
}

/** Banks the draft. Digits that are refused go, so that the next ones are not added to them. */
export function bankDraft({ match }: Playing, { isConfirmed = false } = {}): Command[] {
  const { game } = match;
  if (!takesTotal(match)) return [];
  const { points = 0, parts = [] } = scratchOf(match).draft ?? {};
  const typed = points && !parts.length ? noting({}) : [];
  const obstacle = obstacleToTotal(match, points);
  if (obstacle) return [...typed, ...refusing(obstacle)];
  if (!isConfirmed && isUnlikely(game.setup.rules, points - (game.offer?.points ?? 0))) {
    return opening({ page: 'unlikely', game, points });
  }
  return [{ type: 'enter', action: { action: 'enter', points } }];
}

/** Just after a farkle it is unavailable for a moment, so that a double press ends only one turn. */
export function obstacleToFarkle({ match, phase }: Playing): Phrase | undefined {
  if (isOver(match)) return ['gameOver'];
  if (phase !== 'ready') return ['wait'];
  return isChoosing(match) && !match.selected.length ? ['keepFirst'] : undefined;
}

/** A farkle at any point of a turn. It loses whatever the pad knows that the turn had gathered. */
export function enterFarkle(state: Playing): Command[] {
  const { match } = state;
  const obstacle = obstacleToFarkle(state);
  if (obstacle) return state.phase === 'ready' ? refusing(obstacle) : [];
  const { risk } = choicesOf(match);
  const { draft } = scratchOf(match);
  const farkle = (fields: object): Command[] => [
    { type: 'enter', action: { action: 'enter', points: 0, ...fields } },
  ];
  // Under some rules a roll of all the dice always scores.
  if (match.game.roll)
    return risk ? farkle({ keep: selectedFaces(match) }) : refusing(['cannotFarkle']);
  // A sum that began with mistyped digits is no number of points.
  if (draft?.parts.length) return farkle({ lost: draft.points % UNIT ? 0 : draft.points });
  return farkle({ takeOver: takenOver(match) > 0 && risk > 0 });
}

export function undo({ match, history }: PadState): Command[] {
  return history.canUndo(match) ? [history.undo(match)] : refusing(['nothingKept']);
}

export function redo({ history }: PadState): Command[] {
  const command = history.redo();
  return command ? [command] : refusing(['padNothingToRedo']);
}
