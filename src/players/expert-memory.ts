/**
 * Expert for a long match, in which the same scores come up again and again. It keeps a digest of each
 * turn that it has solved. Where that shows a clear best move, `rateMoves` would rank the same one
 * first. All else is left to `rateMoves`, so no move depends on what is remembered.
 */

import { UNIT } from '../game/checks.js';
import { type FullPosition, handAt, modelAt, type Move, sharedMoves } from '../game/position.js';
import { BANK } from '../game/poorer-keeps.js';
import { CELL, flatOdds, ROLL } from '../game/roll-value.js';
import { afterTurn } from '../game/turn-end.js';
import type { Evaluator } from './evaluator.js';
import { outlookAt, rateMoves, turnKey } from './expert.js';

/**
 * For each amount of turn points and each hand, what the better of rolling and banking gains over a
 * farkle. It is negated for a bank, and NaN where the two are too close to call.
 */
type Digest = Float32Array;

/** A digest goes up to this many units of turn points. Few turns pass them. */
const ROWS = 64;
/** About 20,000 turns under the usual rules. The likeliest come up first, so later ones are not kept. */
const MOST_BYTES = 32_000_000;

/** Whether one gain is above another by more than a tie, and than a digest's rounding. */
function isClearlyAbove(gain: number, other: number): boolean {
  return gain - other > 1e-6 * (1 + gain);
}

function digestOf(evaluator: Evaluator, position: FullPosition, upTo: number): Digest {
  const { rules } = position;
  const { byHand, width } = flatOdds(modelAt(position));
  const start = position.turnPoints ? { ...position, turnPoints: 0 } : position;
  const { stakes, turn } = outlookAt(evaluator, start, upTo);
  const { states, top } = turn;
  const { farkle, horizon, room = Infinity } = stakes;
  const digest = new Float32Array((ROWS + 1) * byHand.length).fill(NaN);
  for (let units = Math.min(ROWS, horizon - 1, room); units > 0; units--) {
    const row = (top - units) * width;
    for (let hand = 1; hand <= byHand.length; hand++) {
      const best = states[row + hand * CELL] - farkle;
      const roll = states[row + hand * CELL + ROLL] - farkle;
      const at = units * byHand.length + hand - 1;
      if (best <= 0) continue;
      if (roll < best) digest[at] = isClearlyAbove(best, roll) ? -best : NaN;
      else {
        const isOwnBank = rules.piggyback && units >= stakes.least;
        const bank = isOwnBank ? stakes.bank(units, hand) : states[row + BANK];
        if (isClearlyAbove(best, bank - farkle)) digest[at] = best;
      }
    }
  }
  return digest;
}

function clearBest(digest: Digest, position: FullPosition, moves: Move[]): Move | undefined {
  const { turnPoints } = position;
  const hands = digest.length / (ROWS + 1);
  let best: Move | undefined;
  let [most, bestAt, second] = [0, 0, 0];
  for (const move of moves) {
    const at = ((turnPoints + move.points) / UNIT) * hands + handAt(position, move) - 1;
    const entry = digest[at];
    if (Number.isNaN(entry)) return undefined;
    // Keeps that lead to the same state tie in every way, and the first of them is ranked first.
    if (entry < 0 !== (move.action === 'bank') || at === bestAt) continue;
    const gain = Math.abs(entry);
    second = Math.max(second, Math.min(gain, most));
    if (gain <= most) continue;
    best = move;
    most = gain;
    bestAt = at;
  }
  return isClearlyAbove(most, second) ? best : undefined;
}

/** Expert's move in each position of one match, whose rules do not change. Its `keep` may be shared. */
export function rememberingExpert(evaluator: Evaluator): (position: FullPosition) => Move {
  const digests = new Map<string, Digest>();
  let latest: { key: string; digest: Digest } | undefined;

  function digestAt(position: FullPosition, upTo: number): Digest {
    const key = turnKey(position);
    if (latest?.key === key) return latest.digest;
    let digest = digests.get(key);
    if (!digest) {
      digest = digestOf(evaluator, position, upTo);
      // Three or more scores seldom come up again.
      const isKept = position.scores.length < 3 && digests.size * digest.byteLength < MOST_BYTES;
      if (isKept) digests.set(key, digest);
    }
    latest = { key, digest };
    return digest;
  }

  return (position) => {
    const moves = sharedMoves(position);
    if (moves.length === 1) return moves[0];
    const richest = position.turnPoints + moves[0].points;
    const isDigested =
      !position.offer && richest <= ROWS * UNIT && afterTurn(position, richest).standing === 'open';
    const best = isDigested && clearBest(digestAt(position, richest / UNIT), position, moves);
    return best || rateMoves(evaluator, position)[0];
  };
}
