/**
 * The most points that a player alone can expect under `rounds`, in units of 50. With k turns left
 * and f farkles in a row, V(k, f) is the value of the turn in which
 *
 *   banking t is worth    t + V(k − 1, 0)
 *   a farkle is worth     V(k − 1, f + 1), or V(k − 1, 0) − the penalty
 *
 * Whether the player has opened is part of the state. The score is too, but only under
 * `floorAtZero`, and only up to where the floor has stopped making a difference.
 */

import { UNIT } from '../../game/checks.js';
import { unreachableGain } from '../../game/reach.js';
import { leastBank, penaltyFarkle, perRules, type Rules } from '../../game/rules.js';
import { solveTurn, type Stakes } from '../../game/solve-turn.js';
import { afterTurn } from '../../game/turn-end.js';
import { modelOf } from '../../game/turn-model.js';
import { LOWEST_SOLO } from './fewest-turns.js';

/** The start of a turn. */
export interface SoloTurn {
  turnsLeft: number;
  score: number;
  farkles: number;
  opened: boolean;
}

/** The values of turns that differ only in the score: from 0 up, and far from the floor. */
interface ByScore {
  near: number[];
  far: number;
  /** At index n, for a score that was adjusted to n units below the floor. Solved when asked for. */
  below: number[];
}

/** The worth of the floor, in units, below which it is left out. */
const NEGLIGIBLE = 1e-6;

const knownValues = /* @__PURE__ */ perRules(() => new Map<string, ByScore>());

/** An instant win is worth 1 in any turn, and adds no points. So values are 1 more than the units to come. */
export function unitsFrom(value: number): number {
  return value - 1;
}

/** What a turn is played for: the points from its start to the game's end. */
export function soloStakes(rules: Rules, turn: SoloTurn, upTo = 0): Stakes {
  const { score, farkles, opened } = turn;
  const turnsLeft = turn.turnsLeft - 1;
  const least = leastBank(rules, opened) / UNIT;
  const alone = { scores: [score * UNIT], farkles: [farkles], opened: [opened] };
  const lost = afterTurn({ ...alone, rules, turnPoints: 0, dice: [] }, 0);
  const penalty = lost.penalty / UNIT;
  const afterFarkle = { turnsLeft, score: score - penalty, farkles: lost.farkles, opened };
  const afterBank = valuesOf(rules, { turnsLeft, score: Infinity, farkles: 0, opened: true });
  return {
    bank: (units) => 1 + units + afterBank(score + units),
    farkle: 1 + valuesOf(rules, afterFarkle)(afterFarkle.score) - penalty,
    least,
    horizon: Math.max(least, upTo) + unreachableGain(modelOf(rules)),
  };
}

function solve(rules: Rules, turn: SoloTurn): number {
  if (!turn.turnsLeft) return 0;
  return unitsFrom(solveTurn(modelOf(rules), soloStakes(rules, turn))(0, rules.dice).value);
}

function keyOf(rules: Rules, { turnsLeft, farkles, opened }: SoloTurn): string {
  return [turnsLeft, rules.farklePenalty && farkles, leastBank(rules, opened)].join();
}

/** Solves a turn for each score that matters, pausing after each. */
function* solveByScore(rules: Rules, turn: SoloTurn): Generator<void, ByScore> {
  const known = knownValues(rules).get(keyOf(rules, turn));
  if (known) return known;
  const values: ByScore = { near: [], below: [], far: solve(rules, { ...turn, score: Infinity }) };
  // The floor is worth less the higher the score.
  for (let worth = rules.floorAtZero ? Infinity : 0; worth > NEGLIGIBLE;) {
    yield;
    const value = solve(rules, { ...turn, score: values.near.length });
    values.near.push(value);
    worth = value - values.far;
  }
  knownValues(rules).set(keyOf(rules, turn), values);
  return values;
}

function byScore(rules: Rules, turn: SoloTurn): ByScore {
  for (const work = solveByScore(rules, turn); ;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The value of a turn like this one, at any score. */
function valuesOf(rules: Rules, turn: SoloTurn): (score: number) => number {
  const { near, far, below } = byScore(rules, turn);
  return (score) => {
    if (score >= 0 || !rules.floorAtZero) return near[score] ?? far;
    const deepest = Math.max(score, LOWEST_SOLO);
    return (below[-deepest] ??= solve(rules, { ...turn, score: deepest }));
  };
}

/** Solves the turns after this one, from the last back, in steps that can be paused. */
export function* prepareSolo(rules: Rules, turn: SoloTurn): Generator {
  for (let turnsLeft = 1; turnsLeft < turn.turnsLeft; turnsLeft++) {
    for (let farkles = 0; farkles < penaltyFarkle(rules); farkles++) {
      for (const opened of [true, turn.opened]) {
        yield yield* solveByScore(rules, { turnsLeft, score: 0, farkles, opened });
        const valueAt = valuesOf(rules, { turnsLeft, score: 0, farkles, opened });
        for (let score = Math.max(turn.score, LOWEST_SOLO); score < 0; score++) {
          valueAt(score);
          yield;
        }
      }
    }
  }
}
