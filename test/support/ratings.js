/** Comparing advice with the chances of a reference. */

import assert from 'node:assert/strict';
import { rankMoves } from '../../src/engine.ts';

export function assertNear(actual, expected, tolerance, what = '') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual} is not ${expected}`);
}

/** Expert's moves in its own order, each with its `truth` from a list of `[keep, action, chance]`. */
export async function rankedBeside({ position, moves }, options) {
  const chances = new Map(moves.map(([keep, action, chance]) => [keep + action, chance]));
  const ranked = await rankMoves(position, options);
  assert.equal(ranked.length, moves.length);
  return ranked.map((move) => ({ ...move, truth: chances.get(move.keep.join('') + move.action) }));
}
