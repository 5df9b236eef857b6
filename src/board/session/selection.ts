/** Which dice of a roll are outside the line. A selection lists places, and is a legal keep. */

import { facesAt, includesDice, type Keep, placesOf } from '../../game/scoring.js';

export type Selection = readonly number[];

/**
 * The selection with one more die, or nothing if that die cannot score. It gives up as few of the
 * selected dice as it can, and then brings as few others; `keeps` has the richer of two first.
 */
export function withDie(
  roll: readonly number[],
  keeps: readonly Keep[],
  selection: Selection,
  place: number,
): Selection | undefined {
  const staying = (places: Selection): number[] => selection.filter((old) => places.includes(old));
  const best = keeps
    .map((keep) => placesOf(roll, keep.dice, [place, ...selection]))
    .filter((places) => places.includes(place))
    .sort((a, b) => staying(b).length - staying(a).length || a.length - b.length)
    .at(0);
  return best && [...new Set([...staying(best), ...best])];
}

/** A selection, and the digits that made it. One of them may have brought several dice. */
export interface Typing {
  readonly selected: Selection;
  readonly typed?: readonly number[];
}

/**
 * A digit keeps a die with that face, and one that an earlier digit brought along counts: 2 2 3 3 4 4
 * keeps three pairs. It never returns any. Gives nothing if the die cannot be kept as well.
 */
export function withDigit(
  roll: readonly number[],
  keeps: readonly Keep[],
  before: Typing,
  face: number,
): Typing | undefined {
  const { selected } = before;
  const typed = [...(before.typed ?? facesAt(roll, selected)), face];
  if (includesDice(facesAt(roll, selected), typed)) return { selected, typed };
  const place = roll.findIndex((shown, at) => shown === face && !selected.includes(at));
  if (place < 0) return { selected, typed: before.typed };
  const next = withDie(roll, keeps, selected, place);
  return next && selected.every((one) => next.includes(one))
    ? { selected: next, typed }
    : undefined;
}

/** The richest part of the selection that still scores without one of its dice. */
export function withoutDie(
  roll: readonly number[],
  keeps: readonly Keep[],
  selection: Selection,
  place: number,
): Selection {
  const rest = selection.filter((other) => other !== place);
  const fitting = keeps.filter((keep) => includesDice(facesAt(roll, rest), keep.dice));
  const whole = fitting.find((keep) => keep.dice.length === rest.length);
  return placesOf(roll, (whole ?? fitting.at(0))?.dice ?? [], rest);
}
